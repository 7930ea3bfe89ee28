<script setup lang="ts">
import { computed, ref } from 'vue'
import { capitalised } from '@shared/engine/text/phrase'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { lazyDialog } from '../../actions/lazy-dialog'
import { useTracker } from '../../encounter/tracker/tracker'
import ScoreTiles from '../../encounter/inspector/ScoreTiles.vue'
import TraitsAndGear from '../../encounter/inspector/TraitsAndGear.vue'
import WeaponList from '../../encounter/inspector/WeaponList.vue'
import { rackOf } from '../combat/weapon-payload'
import ConditionList from '../conditions/ConditionList.vue'
import ScarList from '../wounds/ScarList.vue'
import { tilesOf } from './score-tiles'
import StandingAlerts from '../conditions/StandingAlerts.vue'
import { useStarsActions, type StarsDialog } from './stars-actions'
import SupplyList from './SupplyList.vue'
import WoundList from '../wounds/WoundList.vue'
import VehiclePanel from '../bodies/VehiclePanel.vue'
import './stars-line.css'

const DIALOGS = {
  roll: lazyDialog(() => import('../dice/RollDialog.vue')),
  effect: lazyDialog(() => import('../conditions/OwnConditionDialog.vue')),
}

const { character } = defineProps<{ character: StarsCharacter }>()
const tracker = useTracker()
const dialog = ref<StarsDialog | null>(null)
useStarsActions((name) => (dialog.value = name))

const summary = computed(() => {
  const { level, archetype, body, size } = character.sheet
  return [
    `Level ${level} ${archetype}`.trim(),
    ...(body === 'person' ? [] : [capitalised(body)]),
    ...(size === 'medium' ? [] : [capitalised(size)]),
  ].join(' · ')
})
const traits = computed(() => {
  const { partial, full, weak } = character.sheet
  return Object.entries({ Resists: partial, Ignores: full, 'Weak to': weak }).flatMap(([verb, types]) =>
    types.length ? `${verb} ${types.join(', ')}` : [],
  )
})
</script>

<template>
  <p class="line small quiet stars-summary">
    <span dir="auto">{{ summary }}</span><span class="push">VIT</span>
  </p>
  <StandingAlerts :character />
  <WeaponList :weapons="rackOf(character)" />
  <slot name="actions" />
  <ConditionList :character />
  <slot />
  <VehiclePanel v-if="character.sheet.body === 'vehicle'" :vehicle="character" />
  <WoundList :character />
  <TraitsAndGear :character :traits :armor="character.sheet.armor.name" />
  <ScoreTiles :tiles="tilesOf(character)" />
  <SupplyList :character />
  <ScarList v-if="character.state.scars.length" :character />
  <component :is="DIALOGS[dialog]" v-if="dialog" :who="tracker.subjects" @close="dialog = null" />
</template>

<style scoped>
.stars-summary {
  align-items: start;
  padding: 0 var(--sp-4);
  overflow-wrap: anywhere;
  > .push {
    flex: none;
  }
}
</style>
