<script setup lang="ts">
import { BookOpen, Dices, HeartPulse, ScrollText } from '@lucide/vue'
import { computed, ref, watch, watchEffect } from 'vue'
import type { PhoneView } from '@shared/players/phone-view'
import NowTab from './NowTab.vue'
import RollTab from './RollTab.vue'
import SheetTab from './SheetTab.vue'
import StoryTab from './StoryTab.vue'
import TurnBanner from './TurnBanner.vue'

const { view } = defineProps<{ view: PhoneView }>()

const roll = computed(() => view.rolls[0])
const tabs = computed(() => [
  ...(roll.value ? [{ id: 'roll', label: 'Roll', icon: Dices }] : []),
  { id: 'now', label: 'Now', icon: HeartPulse },
  { id: 'sheet', label: 'Sheet', icon: ScrollText },
  { id: 'story', label: view.turn ? 'Events' : 'Recap', icon: BookOpen },
])
const tab = ref('now')

// A roll comes to the front, and afterwards the player is back where they were.
watch(
  () => roll.value?.ticket,
  (ticket) => (tab.value = ticket ? 'roll' : tab.value === 'roll' ? 'now' : tab.value),
  { immediate: true },
)

watchEffect(() => (document.title = `${roll.value ? 'Roll! · ' : view.endTurn ? 'Your turn · ' : ''}${view.name}`))
</script>

<template>
  <TurnBanner v-if="view.turn && tab !== 'roll'" :turn="view.turn" :ticket="view.endTurn" />
  <main class="phone-page">
    <RollTab v-if="roll" v-show="tab === 'roll'" :key="roll.ticket" :roll :more="view.rolls.length - 1" />
    <div v-if="tab !== 'roll'" :key="tab" class="phone-scroll" tabindex="0">
      <NowTab v-if="tab === 'now'" :view />
      <SheetTab v-else-if="tab === 'sheet'" :view />
      <StoryTab v-else :view />
    </div>
  </main>
  <nav class="phone-tabs">
    <button v-for="{ id, label, icon } in tabs" :key="id" :class="id" :aria-current="id === tab" @click="tab = id">
      <span><component :is="icon" /></span>{{ label }}
    </button>
  </nav>
</template>

<style scoped>
.phone-page {
  flex: 1;
  min-height: 0;
  display: flex;
  flex-direction: column;
}
.phone-tabs {
  flex: none;
  display: flex;
  padding-bottom: env(safe-area-inset-bottom);
  border-top: 1px solid var(--line);
  background: var(--surface-1);
  button {
    flex: 1;
    height: 56px;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1px;
    font-size: 12px;
    color: var(--text-3);
    outline-offset: -2px;
  }
  span {
    padding: 4px 16px;
    border-radius: var(--r-pill);
  }
  svg.lucide {
    width: 20px;
    height: 20px;
  }
  [aria-current='true'] {
    color: var(--text);
    span {
      background: var(--surface-3);
    }
  }
  .roll span {
    background: var(--accent);
    color: var(--on-accent);
  }
}
</style>
