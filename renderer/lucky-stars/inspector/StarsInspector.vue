<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue'
import { capitalised } from '@shared/engine/text/phrase'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { useTracker } from '../../encounter/tracker/tracker'
import ScoreTiles from '../../encounter/inspector/ScoreTiles.vue'
import WeaponRack from '../../encounter/drag/WeaponRack.vue'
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
  roll: defineAsyncComponent(() => import('../dice/RollDialog.vue')),
  effect: defineAsyncComponent(() => import('../conditions/OwnConditionDialog.vue')),
}

const { character } = defineProps<{ character: StarsCharacter }>()
const tracker = useTracker()
const dialog = ref<StarsDialog | null>(null)
useStarsActions((name) => (dialog.value = name))

const summary = computed(() => {
  const { level, archetype, body, size, partial, full, weak } = character.sheet
  const susceptibilities = { Resists: partial, Ignores: full, 'Weak to': weak }
  return [
    `Level ${level} ${archetype}`.trim(),
    ...(body === 'person' ? [] : [capitalised(body)]),
    ...(size === 'medium' ? [] : [capitalised(size)]),
    ...Object.entries(susceptibilities).flatMap(([verb, types]) => (types.length ? `${verb} ${types.join(', ')}` : [])),
  ].join(' · ')
})
</script>

<template>
  <p class="line small quiet stars-summary">
    <span dir="auto">{{ summary }}</span><span class="push">VIT</span>
  </p>
  <StandingAlerts :character />
  <WoundList :character />
  <ConditionList :character />
  <slot />
  <VehiclePanel v-if="character.sheet.body === 'vehicle'" :vehicle="character" />
  <ScoreTiles :tiles="tilesOf(character)" />
  <SupplyList :character />
  <section v-if="tracker.turn !== null && tracker.turn !== character.id" class="panel">
    <h3 class="label">Weapons<i class="push">Out of turn</i></h3>
    <WeaponRack :weapons="rackOf(character)" />
  </section>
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
