<script setup lang="ts">
import CommandButton from '../actions/CommandButton.vue'
import ClockButton from '../downtime/ClockButton.vue'
import DiceSwitch from '../questions/DiceSwitch.vue'
import UndoButtons from './UndoButtons.vue'

/** Every screen's top bar, body and side panel. `#title` replaces the heading's text, and `#status` follows it. */
defineProps<{ title: string; asideLabel?: string }>()
</script>

<template>
  <div class="screen" :class="{ 'with-aside': $slots.aside }">
    <header class="top-bar">
      <h1 class="serif clipped" dir="auto">
        <slot name="title">{{ title }}</slot>
      </h1>
      <slot name="status" />
      <i class="top-rule" />
      <ClockButton />
      <UndoButtons />
      <DiceSwitch />
      <CommandButton />
      <slot name="actions" />
    </header>
    <main tabindex="-1"><slot /></main>
    <aside v-if="$slots.aside" :aria-label="asideLabel"><slot name="aside" /></aside>
  </div>
</template>

<style scoped>
.screen {
  display: grid;
  grid-template: var(--top-h) minmax(0, 1fr) / minmax(0, 1fr);
  min-width: 0;
  &.with-aside {
    grid-template-columns: minmax(0, 1fr) var(--side-w);
  }
  > main {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  > aside {
    display: flex;
    flex-direction: column;
    min-height: 0;
    background: var(--surface-1);
    border-left: 1px solid var(--line);
    /* Things are dragged from here, and a press that misses one must not select half the page. */
    user-select: none;
    & :deep(p[dir]) {
      user-select: text;
    }
  }
}
.top-bar {
  grid-column: 1 / -1;
  display: flex;
  align-items: center;
  gap: var(--sp-2);
  padding: 0 var(--sp-4) 0 var(--sp-5);
  border-bottom: 1px solid var(--line);
  background: var(--surface-1);
  white-space: nowrap;
  h1 {
    font-size: 20px;
    min-width: 60px;
  }
}
.top-bar > :deep(:not(h1, .undo-buttons)) {
  flex: none;
}
.top-rule {
  flex: none;
  width: 1px;
  height: 18px;
  margin: 0 4px;
  background: var(--line-2);
}

@media (max-width: 1199px) {
  .top-bar :deep(.wide-only) {
    display: none;
  }
}
/* Zoomed far in, the parts stack and the screen scrolls. */
@media (max-width: 959px) {
  .screen,
  .screen.with-aside {
    grid-template: auto minmax(560px, 1fr) max-content / minmax(600px, 1fr);
    overflow: auto;
  }
  .screen > aside {
    display: block;
    border-top: 1px solid var(--line);
    border-left: 0;
  }
  .top-bar {
    flex-wrap: wrap;
    padding-block: var(--sp-2);
    justify-content: flex-end;
  }
  .top-bar > :deep(.clock-button.btn) {
    margin-right: auto;
  }
}
</style>
