<script setup lang="ts">
import { Dices, Hand } from '@lucide/vue'
import { computed } from 'vue'
import { changeSettings } from '@shared/api/commands/campaign'
import { useActions } from '../actions/actions'
import { useCampaign } from '../campaign/store'
import { send } from '../campaign/writes'

const MODES = [
  { id: 'app', label: 'App rolls', icon: Dices, explain: 'The app rolls every die.' },
  { id: 'players', label: 'Players roll', icon: Hand, explain: 'The app asks for the players’ own dice.' },
] as const

const store = useCampaign()
const mode = computed(() => store.campaign.dice.mode)

const choose = (to: typeof mode.value) => to !== mode.value && send(changeSettings, { dice: { mode: to } })

useActions(() =>
  MODES.map(({ id, label, explain }) => ({
    id: `dice.${id}`,
    label,
    explain,
    group: 'Dice',
    checked: id === mode.value,
    run: () => choose(id),
  })),
)
</script>

<template>
  <div class="switch dice-switch" role="group" aria-label="Who rolls">
    <button
      v-for="{ id, label, icon, explain } in MODES"
      :key="id"
      :aria-pressed="id === mode"
      :aria-label="label"
      :data-explain="explain"
      @click="choose(id)"
    >
      <component :is="icon" /><span class="wide-only">{{ label }}</span>
    </button>
  </div>
</template>

<style>
.dice-switch {
  @media (min-width: 1200px) {
    [aria-pressed='false'] svg {
      display: none;
    }
  }
}
</style>
