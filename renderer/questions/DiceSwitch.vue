<script setup lang="ts">
import { Dices, Hand } from '@lucide/vue'
import { computed } from 'vue'
import { changeSettings } from '@shared/api/commands/campaign'
import { useActions } from '../actions/actions'
import { useCampaign } from '../campaign/store'
import { send } from '../campaign/writes'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'

const MODES = [
  ['app', 'App rolls', 'The app rolls every die.'],
  ['players', 'Players roll', 'The app asks for the players’ own dice.'],
] as const
const ICONS = { app: Dices, players: Hand }

const store = useCampaign()
const mode = computed(() => store.campaign.dice.mode)

const choose = (to: typeof mode.value) => to !== mode.value && send(changeSettings, { dice: { mode: to } })

useActions(() =>
  MODES.map(([id, label, explain]) => ({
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
  <ChoiceSwitch
    v-slot="{ value, label }"
    class="dice-switch"
    :model-value="mode"
    :choices="MODES"
    aria-label="Who rolls"
    @update:model-value="choose"
  >
    <component :is="ICONS[value]" />
    <span class="wide-only" aria-hidden="true">{{ label }}</span>
    <span class="unseen">{{ label }}</span>
  </ChoiceSwitch>
</template>

<style scoped>
.dice-switch {
  @media (min-width: 1200px) {
    [aria-pressed='false'] svg {
      display: none;
    }
  }
}
</style>
