<script setup lang="ts">
import { Scale } from '@lucide/vue'
import { actionsOf, runAction, type Action } from '../actions/actions'
import PhonesButton from '../phones/PhonesButton.vue'
import PlayerDisplayButton from '../players/PlayerDisplayButton.vue'
import AppLogo from '../ui/AppLogo.vue'
import AppMenu from '../ui/AppMenu.vue'
import { SCREENS } from './screens'

const screen = defineModel<string>({ required: true })

const SECTIONS = ['campaign', 'files', 'evening', 'about']
const placeOf = ({ section = 'campaign' }: Action) => SECTIONS.indexOf(section)
const campaignMenu = () => actionsOf('Campaign').toSorted((a, b) => placeOf(a) - placeOf(b))
</script>

<template>
  <nav class="rail" aria-label="Screens">
    <AppMenu label="Campaign" :items="campaignMenu">
      <button class="rail-logo" aria-label="Campaign menu" data-explain="Campaign menu"><AppLogo /></button>
    </AppMenu>
    <template v-for="{ id, label, icon } in SCREENS" :key="id">
      <template v-if="id === 'settings'">
        <div class="rail-foot"><PhonesButton /><PlayerDisplayButton /></div>
        <button class="rail-stop" aria-haspopup="dialog" @click="runAction('help.rules')">
          <span><Scale /></span>Rules
        </button>
      </template>
      <button class="rail-stop" :aria-current="id === screen ? 'page' : undefined" @click="screen = id">
        <span><component :is="icon" /></span>{{ label }}
      </button>
    </template>
  </nav>
</template>

<style scoped>
.rail {
  background: var(--surface-1);
  border-right: 1px solid var(--line);
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: var(--sp-2);
  padding-bottom: var(--sp-2);
  overflow: hidden auto;
  @media (max-height: 700px) {
    gap: 2px;
  }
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
  display: grid;
  gap: inherit;
  margin-top: auto;
}
</style>
