<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import { isDown } from '@shared/rules/saga-machine/sheet/scores'
import { isVehicle } from '@shared/engine/bodies'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { useTracker } from '../../encounter/tracker/tracker'
import WeaponRack from '../../encounter/drag/WeaponRack.vue'
import ImpairmentList from '../deck/ImpairmentList.vue'
import QuickTests from '../dice/QuickTests.vue'
import { explainHealth } from '../combat/explanations'
import { rackOf } from '../combat/weapon-payload'
import ConditionList from '../conditions/ConditionList.vue'
import InjuryList from './InjuryList.vue'
import { useSagaActions } from './saga-actions'
import ScoreList from './ScoreList.vue'
import StandingAlert from '../conditions/StandingAlert.vue'

const PilotingPanel = defineAsyncComponent(() => import('../bodies/PilotingPanel.vue'))
const OwnConditionDialog = defineAsyncComponent(() => import('../conditions/OwnConditionDialog.vue'))

defineProps<{ character: SagaCharacter }>()
const tracker = useTracker()
const writing = ref(false)
useSagaActions(() => (writing.value = true))
</script>

<template>
  <p class="line small quiet inspector-sum">{{ explainHealth(character) }}<span class="push">Wound Total</span></p>
  <StandingAlert :character />
  <InjuryList :character />
  <ImpairmentList :character />
  <ConditionList :character />
  <slot />
  <PilotingPanel v-if="isVehicle(character) && !isDown(character)" :vehicle="character" />
  <QuickTests :character />
  <ScoreList :character />
  <section
    v-if="tracker.turn !== null && tracker.turn !== character.id && character.sheet.weapons.length"
    class="panel"
  >
    <h3 class="label">Weapons<i class="push">Out of turn</i></h3>
    <WeaponRack :weapons="rackOf(character)" />
  </section>
  <OwnConditionDialog v-if="writing" :who="tracker.subjects" @close="writing = false" />
</template>

<style scoped>
.inspector-sum {
  padding: 0 var(--sp-4);
}
</style>
