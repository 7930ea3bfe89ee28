<script setup lang="ts">
import { actionsOf } from '../actions/actions'
import PlayerDisplayButton from '../players/PlayerDisplayButton.vue'
import AppLogo from '../ui/AppLogo.vue'
import AppMenu from '../ui/AppMenu.vue'
import { SCREENS } from './screens'

const screen = defineModel<string>({ required: true })
</script>

<template>
  <nav class="rail" aria-label="Screens">
    <AppMenu label="Campaign" :items="() => actionsOf('Campaign')">
      <button class="rail-logo" aria-label="Campaign menu" data-explain="Campaign menu"><AppLogo /></button>
    </AppMenu>
    <template v-for="{ id, label, icon } in SCREENS" :key="id">
      <div v-if="id === 'settings'" class="rail-foot"><PlayerDisplayButton /></div>
      <button class="rail-stop" :aria-current="id === screen ? 'page' : undefined" @click="screen = id">
        <span><component :is="icon" /></span>{{ label }}
      </button>
    </template>
  </nav>
</template>

<style>
.rail {
  background: var(--surface-1);
  border-right: 1px solid var(--line);
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: var(--sp-2);
  padding-bottom: var(--sp-2);
  overflow: hidden auto;
}
.rail-logo {
  flex: none;
  width: 48px;
  height: 44px;
  margin: 4px 0;
  display: grid;
  place-items: center;
  border-radius: var(--r-row);
  svg {
    width: 30px;
  }
  &:hover {
    background: var(--surface-2);
  }
}
.rail-foot {
  margin-top: auto;
}
.rail-stop {
  display: grid;
  justify-items: center;
  gap: 3px;
  width: calc(var(--rail-w) - 4px);
  padding: 4px 0;
  outline-offset: -1px;
  font-size: var(--fs-xs);
  color: var(--text-3);
  border-radius: var(--r-row);
  > span {
    width: 40px;
    height: 30px;
    display: grid;
    place-items: center;
    border-radius: var(--r-row);
  }
  svg.lucide {
    width: 18px;
    height: 18px;
  }
  &:hover,
  &[aria-current] {
    color: var(--text);
  }
  &[aria-current] > span {
    background: var(--surface-3);
    box-shadow: inset 0 0 0 1px var(--line-2);
  }
}
/* Zoomed far in, the icons stand alone. */
@media (max-width: 959px) {
  :root {
    --rail-w: 52px;
  }
  .rail-stop {
    gap: 0;
    font-size: 0;
  }
}
</style>
