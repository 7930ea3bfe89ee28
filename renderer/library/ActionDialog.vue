<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, useId } from 'vue'
import type { Reply } from '@shared/api/call'
import { itemSchema, MOST_ROLLS, type Action, type Item } from '@shared/engine/actions/schema'
import { actionWords } from '@shared/engine/actions/words'
import { firstProblem } from '@shared/engine/records/fields'
import { useCampaign } from '../campaign/store'
import { useSubmit } from '../campaign/submit'
import AppDialog from '../ui/AppDialog.vue'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'
import NumberStepper from '../ui/NumberStepper.vue'
import PhraseText from '../ui/PhraseText'
import CheckField from './fields/CheckField.vue'
import { newCheck } from './fields/new-parts'
import PartRow from './fields/PartRow.vue'
import StepsField from './fields/StepsField.vue'
import { useUnsentForm } from './unsent-form'

/** The form for an item or an action. The slot goes beside the button that saves it. */
const {
  kind,
  saved,
  name = '',
  owner = 'library',
  save,
} = defineProps<{
  kind: 'item' | 'action'
  /** The one that is being changed. Without it a new one is made, which starts with `name`. */
  saved?: Action | Item
  name?: string
  /** Whose it is, so that what is typed for one is not shown for another. */
  owner?: string | number
  save: (item: Item) => Promise<Reply>
}>()
const emit = defineEmits<{ close: [] }>()
defineSlots<{ default?(made: { called: string }): unknown }>()
const { actions } = useCampaign().rules

const TARGETS = [
  ['self', 'Oneself'],
  ['one', 'One target'],
  ['area', 'Several', 'A blast: its dice are rolled once for all of them'],
] as const

const id = useId()
const start = saved ? itemSchema.parse(saved) : { ...itemSchema.omit({ name: true }).parse({}), name }
const { form, forget } = useUnsentForm(`${kind} of ${owner} ${saved?.name ?? `new ${name}`}`, start)
const { problem, submit } = useSubmit(() => emit('close'), { forget })

const summary = computed(() => {
  const action = itemSchema.safeParse({ ...form, name: kind }).data
  return action?.steps.length ? actionWords(actions, action).join(' · ') : ''
})

function send() {
  const { data, error } = itemSchema.safeParse(form)
  if (error) problem.value = firstProblem(error)
  else void submit(() => save(data))
}
</script>

<template>
  <AppDialog :title="saved?.name ?? `An ${kind} of your own`" :width="680" @close="emit('close')">
    <form :id class="stack" @submit.prevent="send">
      <label class="field">
        <span>Name</span>
        <input
          v-model="form.name"
          class="input"
          :placeholder="kind === 'item' ? 'Flare' : 'Shove'"
          dir="auto"
          autofocus
        />
      </label>
      <div class="line terms">
        <div class="field">
          <span>For</span><ChoiceSwitch v-model="form.targets" :choices="TARGETS" aria-label="For" />
        </div>
        <div class="field"><span>AP</span><NumberStepper v-model="form.ap" label="AP" /></div>
        <div v-if="kind === 'item'" class="field">
          <span>Uses</span>
          <div class="line">
            <NumberStepper v-if="!form.reusable" v-model="form.uses" label="uses" /><label class="tick"
              ><input v-model="form.reusable" type="checkbox" @change="form.uses ||= 1" />No limit</label
            >
          </div>
        </div>
      </div>
      <div class="field">
        <span>What it does</span>
        <PartRow
          v-for="(roll, i) in form.rolls"
          :key="`${i} of ${form.rolls.length}`"
          :label="i ? 'Then' : 'Roll'"
          :what="`Roll ${i + 1}`"
          @remove="form.rolls.splice(i, 1)"
        >
          <CheckField :model-value="roll" :opposed="form.targets !== 'self'" />
        </PartRow>
        <StepsField v-model="form.steps" :rolled="form.rolls.length > 0">
          <button
            v-if="form.rolls.length < MOST_ROLLS"
            type="button"
            class="btn compact"
            @click="form.rolls.push(newCheck(actions))"
          >
            <Plus />Add a roll
          </button>
        </StepsField>
      </div>
      <PhraseText v-if="summary" class="soft summary" :of="summary" />
    </form>
    <template #footer>
      <slot :called="form.name" />
      <p class="problem" role="alert">{{ problem }}</p>
      <button class="btn primary push" :form="id">Save {{ kind }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.terms {
  flex-wrap: wrap;
  gap: var(--sp-5);
  align-items: start;
  .stepper,
  .tick {
    height: var(--control-h);
  }
}
.summary {
  overflow-wrap: anywhere;
}
</style>
