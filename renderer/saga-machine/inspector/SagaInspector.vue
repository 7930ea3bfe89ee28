<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { useLedger } from '../../encounter/ledger'
import WeaponRack from '../../encounter/WeaponRack.vue'
import ImpairmentList from '../deck/ImpairmentList.vue'
import QuickTests from '../tests/QuickTests.vue'
import { explainHealth } from '../tracker/explanations'
import { rackOf } from '../tracker/weapon-missile'
import ConditionList from './ConditionList.vue'
import InjuryList from './InjuryList.vue'
import { useSagaActions } from './saga-actions'
import ScoreList from './ScoreList.vue'
import StandingAlert from './StandingAlert.vue'

const OwnConditionDialog = defineAsyncComponent(() => import('./OwnConditionDialog.vue'))

defineProps<{ character: SagaCharacter }>()
const ledger = useLedger()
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
  <QuickTests :character />
  <ScoreList :character />
  <section v-if="ledger.turn !== null && ledger.turn !== character.id && character.sheet.weapons.length" class="panel">
    <h3 class="label">Weapons<i class="push">Out of turn</i></h3>
    <WeaponRack :weapons="rackOf(character)" />
  </section>
  <OwnConditionDialog v-if="writing" :who="ledger.subjects" @close="writing = false" />
</template>

<style>
.inspector-sum {
  padding: 0 var(--sp-4);
}
</style>
