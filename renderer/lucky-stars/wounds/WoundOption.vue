<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { limbName, type Body } from '@shared/engine/bodies'
import { isSpared, woundTypeName } from '@shared/rules/lucky-stars/bodies/machines'
import { capitalised } from '@shared/engine/text/phrase'
import { conditionName } from '@shared/rules/lucky-stars/conditions/condition-rules'
import { LIMBS, type GivenCondition, type Limb, type Severity, type WoundType } from '@shared/rules/lucky-stars/names'
import { newWound, usualConditions, WOUND_RULES, type WoundChoice } from '@shared/rules/lucky-stars/wounds/wound-types'
import FlippingCard from '../../deck/FlippingCard.vue'
import ChoiceSwitch from '../../ui/ChoiceSwitch.vue'
import { explainCondition } from '../conditions/chips'
import WoundCard from './WoundCard.vue'

/** One card, with what it would bring. A click on the card takes the first of `severities`. */
const { type, severities, body } = defineProps<{ type: WoundType; body?: Body; severities: Severity[] }>()
const emit = defineEmits<{ choose: [WoundChoice] }>()

const LIMB_CHOICES = LIMBS.map((id) => [id, capitalised(limbName(id, body).replace(/ ?leg$/, '') || id)] as const)

const limb = ref<Limb | null>(WOUND_RULES[type].ofLimb ? 'leg' : null)
/** Where the GM has changed what is usual. */
const ticked = reactive(new Map<GivenCondition, boolean>())
const hasStress = !isSpared(body, 'stressed')
const keepsStress = ref(hasStress)
const name = woundTypeName({ type, body })

const usual = (severity: Severity) => usualConditions(type, severity, limb.value)
const { stressUntilDressed, stressUntilHealed } = newWound({ type })

const ticks = computed(() =>
  [...new Set([...severities.flatMap(usual), ...WOUND_RULES[type].offers])]
    .filter((kind) => !isSpared(body, kind))
    .map((kind) => {
      const comesWith = severities.filter((severity) => usual(severity).includes(kind))
      const only = !ticked.has(kind) && comesWith.length === 1 && severities.length > 1
      return {
        kind,
        on: ticked.get(kind) ?? comesWith.length > 0,
        label: `${conditionName(kind)}${only ? ' if major' : ''}`,
      }
    }),
)

function choose(severity: Severity) {
  const conditions = ticks.value
    .map(({ kind }) => kind)
    .filter((kind) => ticked.get(kind) ?? usual(severity).includes(kind))
  const stress = keepsStress.value
    ? { stressUntilDressed, stressUntilHealed }
    : { stressUntilDressed: 0, stressUntilHealed: 0 }
  emit('choose', { type, severity, limb: limb.value, conditions, ...stress })
}

defineExpose({ type, choose })
</script>

<template>
  <div class="wound-option" role="group" :aria-label="capitalised(name)">
    <FlippingCard @click="severities[0] && choose(severities[0])"
      ><WoundCard :face="{ type, limb, body }"
    /></FlippingCard>
    <div class="wound-severities">
      <button
        v-for="severity in severities"
        :key="severity"
        class="btn"
        :class="severity"
        :aria-label="`${capitalised(severity)} ${name}`"
        @click="choose(severity)"
      >
        {{ capitalised(severity) }}
      </button>
    </div>
    <div class="wound-ticks small soft">
      <ChoiceSwitch v-if="limb" v-model="limb" aria-label="Limb" :choices="LIMB_CHOICES" />
      <label v-for="{ kind, on, label } in ticks" :key="kind" class="tick" :data-explain="explainCondition(kind)">
        <input type="checkbox" :checked="on" @change="ticked.set(kind, !on)" />{{ label }}
      </label>
      <label
        v-if="hasStress && (stressUntilDressed || stressUntilHealed)"
        class="tick"
        :data-explain="`Until it is ${stressUntilDressed ? 'dressed' : 'healed'}.`"
      >
        <input v-model="keepsStress" type="checkbox" />1 Stress
      </label>
    </div>
  </div>
</template>

<style scoped>
.wound-option {
  --card-width: 100%;
  --card-shadow: var(--shadow-lift);
  display: grid;
  grid-row: span 3;
  grid-template: subgrid / 100%;
  > .flipping-card {
    width: 100%;
    align-self: end;
    cursor: pointer;
  }
  /* The cards are dealt small, so their words are set large. */
  &:deep(.card-words) {
    font-size: 21px;
    line-height: 25px;
    max-width: 236px;
    max-height: none;
  }
  &:deep(.card-text) {
    grid-template-rows: 44px 1fr;
  }
  &:deep(.card-title) {
    font-size: 36px !important;
  }
  &:deep(.plate-caption) {
    font-size: 18px;
  }
  &:is(:hover, :has(:focus-visible)) :deep(.card-frame) {
    outline: 2px solid var(--accent);
    outline-offset: 3px;
  }
}
.wound-severities {
  display: flex;
  flex-wrap: wrap;
  gap: var(--sp-1);
  .btn {
    flex: 1;
    padding: 0 var(--sp-1);
  }
  .major {
    color: var(--grave-text);
  }
}
.wound-ticks {
  display: grid;
  align-content: start;
  .tick {
    min-height: 24px;
    line-height: 14px;
  }
  .switch {
    height: 30px;
    margin-bottom: 2px;
    &:deep(button) {
      flex: 1;
      justify-content: center;
    }
  }
}
</style>
