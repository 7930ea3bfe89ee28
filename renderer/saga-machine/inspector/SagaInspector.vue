<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue'
import { isDown } from '@shared/rules/saga-machine/sheet/scores'
import { isVehicle } from '@shared/engine/bodies'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { DAMAGE_NAMES } from '@shared/rules/saga-machine/names'
import { lazyDialog } from '../../actions/lazy-dialog'
import { useTracker } from '../../encounter/tracker/tracker'
import TraitsAndGear from '../../encounter/inspector/TraitsAndGear.vue'
import WeaponList from '../../encounter/inspector/WeaponList.vue'
import ImpairmentList from '../deck/ImpairmentList.vue'
import QuickTests from '../dice/QuickTests.vue'
import { explainHealth } from '../combat/explanations'
import { rackOf } from '../combat/weapon-payload'
import ConditionList from '../conditions/ConditionList.vue'
import InjuryList from './InjuryList.vue'
import { useSagaActions } from './saga-actions'
import ScoreList from './ScoreList.vue'
import SkillList from './SkillList.vue'
import StandingAlert from '../conditions/StandingAlert.vue'

const PilotingPanel = defineAsyncComponent(() => import('../bodies/PilotingPanel.vue'))
const OwnConditionDialog = lazyDialog(() => import('../conditions/OwnConditionDialog.vue'))

const { character } = defineProps<{ character: SagaCharacter }>()
const tracker = useTracker()
const writing = ref(false)
useSagaActions(() => (writing.value = true))

const traits = computed(() => {
  const { immune, resistant, vulnerable } = character.sheet
  return Object.entries({ 'Immune to': immune, Resists: resistant, 'Vulnerable to': vulnerable }).flatMap(
    ([verb, types]) => (types.length ? `${verb} ${types.map((type) => DAMAGE_NAMES[type]).join(', ')}` : []),
  )
})
</script>

<template>
  <p class="line small quiet inspector-sum">{{ explainHealth(character) }}<span class="push">Wound Total</span></p>
  <StandingAlert :character />
  <WeaponList :weapons="rackOf(character)" />
  <slot name="actions" />
  <SkillList :character />
  <TraitsAndGear :character :traits :armor="character.sheet.armor.name" />
  <ConditionList :character />
  <slot />
  <PilotingPanel v-if="isVehicle(character) && !isDown(character)" :vehicle="character" />
  <QuickTests :character />
  <InjuryList :character />
  <ImpairmentList :character />
  <ScoreList :character />
  <OwnConditionDialog v-if="writing" :who="tracker.subjects" @close="writing = false" />
</template>

<style scoped>
.inspector-sum {
  padding: 0 var(--sp-4);
}
</style>
