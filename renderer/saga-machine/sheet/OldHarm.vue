<script setup lang="ts">
import { X } from '@lucide/vue'
import { endingWords } from '@shared/rules/saga-machine/deck/card-words'
import { INJURY_NAMES, injuryName, type State } from '@shared/rules/saga-machine/sheet/state'
import { readOldHarm, type OldHarm } from '@shared/rules/saga-machine/sheet/typed-injuries'
import AddingField from '../../roster/fields/AddingField.vue'
import InjurySegment from '../combat/InjurySegment.vue'

/** Injuries that the character already has. Adding one here causes no Dying, card or test. */
const { state } = defineProps<{ state: State }>()
const emit = defineEmits<{ change: [Partial<State>] }>()

const add = ({ injuries, effects }: OldHarm) =>
  emit('change', { injuries: [...state.injuries, ...injuries], effects: [...state.effects, ...effects] })
</script>

<template>
  <div class="field">
    <AddingField
      label="Add injuries and impairments"
      placeholder="Such as: Wound 5 Rope burn, Grave 4 Broken Rib, Fatigue 2"
      data-explain="Written down as they are: no Dying, card or test follows. A card’s name brings its impairment."
      :read="readOldHarm"
      @add="add"
    />
    <ul v-if="state.injuries.length || state.effects.length" class="read-back old-harm" aria-label="Has now">
      <li v-for="(injury, i) in state.injuries" :key="`injury ${i}`" class="chip">
        <InjurySegment :injury />
        <bdi class="clipped">{{ injury.subject || INJURY_NAMES[injury.kind] }}</bdi>
        <button
          :aria-label="`Remove ${injuryName(injury)}`"
          @click="emit('change', { injuries: state.injuries.toSpliced(i, 1) })"
        >
          <X />
        </button>
      </li>
      <li v-for="(effect, i) in state.effects" :key="`effect ${i}`" class="chip">
        <bdi class="clipped">{{ effect.title }}</bdi>
        <i>{{ endingWords(effect) }}</i>
        <button
          :aria-label="`Remove ${effect.title}`"
          @click="emit('change', { effects: state.effects.toSpliced(i, 1) })"
        >
          <X />
        </button>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.old-harm .seg {
  min-width: 26px;
  height: 18px;
}
</style>
