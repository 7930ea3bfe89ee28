<script setup lang="ts">
import { computed, ref } from 'vue'
import type { DecisionAsk, Question } from '@shared/engine/dice/question'
import { sameSide, type Id } from '@shared/engine/records'
import { DAMAGE_NAMES } from '@shared/rules/saga-machine/names'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import { isDown, isMelee, weaponDamage } from '@shared/rules/saga-machine/sheet/scores'
import { answer, cancelQuestion } from '../../campaign/writes'
import { askedAbout } from '../../questions/asked-about'
import FlippingCard from '../../deck/FlippingCard.vue'
import { useTracker } from '../../encounter/tracker/tracker'
import AppDialog from '../../ui/AppDialog.vue'
import { useSaga } from '../records'
import GraveCard from './GraveCard.vue'

const { ask, question } = defineProps<{ ask: DecisionAsk; question: Question }>()
const records = useSaga()
const tracker = useTracker()

const holder = computed(() => askedAbout(sagaMachine, question, ask.who))
const allies = computed(() =>
  tracker.rows
    .filter((id) => records.encounter?.withdrawn[id] !== 'fled')
    .flatMap((id) => askedAbout(sagaMachine, question, id) ?? [])
    .filter((other) => holder.value && other.id !== ask.who && sameSide(other, holder.value) && !isDown(other)),
)

const weapon = ref<number | null>(0)
const target = ref<Id | null>(allies.value[0]?.id ?? null)
const fires = computed(() => {
  const held = weapon.value === null ? undefined : holder.value?.sheet.weapons[weapon.value]
  return held !== undefined && !isMelee(held)
})

const settle = () => answer({ [ask.key]: { weapon: weapon.value, target: fires.value ? target.value : null } })
</script>

<template>
  <AppDialog
    :title="`What was ${holder?.name ?? 'the character'} holding?`"
    :width="680"
    sticky
    @close="cancelQuestion"
  >
    <div class="discharge">
      <FlippingCard><GraveCard :face="{ card: '6♣' }" /></FlippingCard>
      <form v-if="holder" id="discharge" class="stack" @submit.prevent="settle">
        <fieldset>
          <legend class="label">In hand</legend>
          <label v-for="(held, i) in holder.sheet.weapons" :key="i" class="tick">
            <input v-model="weapon" type="radio" name="weapon" :value="i" :autofocus="i === 0" />
            <span class="clipped" dir="auto">{{ held.name }}</span>
            <span class="push small quiet">
              {{ weaponDamage(holder, held) }} {{ DAMAGE_NAMES[held.type] }},
              {{ isMelee(held) ? 'to its holder' : 'at an ally' }}
            </span>
          </label>
          <label class="tick"><input v-model="weapon" type="radio" name="weapon" :value="null" />No weapon</label>
        </fieldset>
        <fieldset v-if="fires">
          <legend class="label">The nearest ally</legend>
          <label v-for="ally in allies" :key="ally.id" class="tick">
            <input v-model="target" type="radio" name="target" :value="ally.id" />
            <span class="clipped" dir="auto">{{ ally.name }}</span>
          </label>
          <label class="tick"><input v-model="target" type="radio" name="target" :value="null" />Nobody is near</label>
        </fieldset>
      </form>
    </div>
    <template #footer>
      <button class="btn ghost push" @click="cancelQuestion">Cancel<kbd>Esc</kbd></button>
      <button class="btn primary" form="discharge">Go on<kbd>Enter</kbd></button>
    </template>
  </AppDialog>
</template>

<style scoped>
.discharge {
  --card-width: min(250px, 30vw);
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: start;
  gap: var(--sp-6);
  .tick {
    min-height: 28px;
    white-space: nowrap;
  }
}
</style>
