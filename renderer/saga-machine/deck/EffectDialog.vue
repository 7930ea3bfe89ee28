<script setup lang="ts">
import { computed, onUnmounted, ref, shallowRef, useId } from 'vue'
import { REPAIR_NAMES } from '@shared/rules/saga-machine/deck/card-words'
import { isMechanical, type Body } from '@shared/engine/bodies'
import { isPaired, partsOf } from '@shared/art/places'
import { firstProblem } from '@shared/engine/records/fields'
import { capitalised } from '@shared/engine/text/phrase'
import { effectSchema, type Trait } from '@shared/rules/saga-machine/conditions/effects'
import { printed, type Face } from '@shared/rules/saga-machine/deck/card-face'
import { useUnsent } from '../../campaign/unsent'
import AppDialog from '../../ui/AppDialog.vue'
import ChoiceSwitch from '../../ui/ChoiceSwitch.vue'
import GraveCard from './GraveCard.vue'
import TraitList from './TraitList.vue'

/** Writes a card, or changes the one that it `start`s from, beside a picture of it. `save` is given only a sound one. */
const { title, start, nameOnly, body } = defineProps<{
  title: string
  verb: string
  body?: Body
  start?: Face
  nameOnly?: boolean
}>()
const emit = defineEmits<{ save: [Face]; close: [] }>()

const ENDINGS = [
  ['turn', 'Next turn'],
  ['encounter', 'This fight'],
  ['minor', 'Minor surgery'],
  ['major', 'Major surgery'],
  ['regrowth', 'Regrowth'],
  ['removed', 'Removal'],
] as const
const SIDES = [
  [null, 'Either'],
  ['left', 'Left'],
  ['right', 'Right'],
] as const

const endings = ENDINGS.map(
  ([id, label]) => [id, capitalised((isMechanical(body) && REPAIR_NAMES[id]) || label)] as const,
)

const form = useId()
const first = printed(start ?? { card: null })
const name = useUnsent(`${title} name`, first.title)
const note = useUnsent(`${title} note`, start?.note ?? '')
const part = ref(first.part)
const side = ref(first.side)
const until = ref(first.lasting?.until ?? 'minor')
const traits = shallowRef<Trait[]>(first.lasting?.traits ?? [{ kind: 'bane', stats: [], count: 1 }])
const problem = ref('')

const face = computed((): Face => {
  const named = {
    card: start?.card ?? null,
    body,
    title: name.typed.value.trim(),
    part: part.value,
    side: isPaired({ part: part.value, body }) ? side.value : null,
  }
  // A row of stats with none chosen does nothing, so it is left out.
  const doing = traits.value.filter((trait) => !('stats' in trait) || trait.stats.length)
  return nameOnly ? named : { ...named, note: note.typed.value.trim(), traits: doing, until: until.value }
})

let saved = false
onUnmounted(() => saved && [name, note].forEach((field) => field.forget()))

function save() {
  const { error } = effectSchema.safeParse({ until: until.value, ...face.value })
  saved = !error
  if (error) problem.value = firstProblem(error)
  else emit('save', face.value)
}
</script>

<template>
  <AppDialog :title :width="nameOnly ? 720 : 900" sticky @close="emit('close')">
    <div class="effect-dialog">
      <form :id="form" class="stack" @submit.prevent="save">
        <label class="field">
          <span>Title</span>
          <input v-model="name.typed.value" class="input" placeholder="Torn Wing" dir="auto" autofocus />
        </label>
        <div class="line effect-place">
          <label class="field">
            <span>Where</span>
            <select v-model="part" class="input">
              <option :value="null">Nowhere on the figure</option>
              <option v-for="{ id, name: partName } in partsOf(body, part)" :key="id" :value="id">
                {{ capitalised(partName) }}
              </option>
            </select>
          </label>
          <ChoiceSwitch v-if="isPaired({ part, body })" v-model="side" :choices="SIDES" aria-label="Side" />
        </div>
        <template v-if="!nameOnly">
          <TraitList v-model="traits" />
          <label class="field">
            <span>Anything else, in words</span>
            <input v-model="note.typed.value" class="input" placeholder="Cannot fly." dir="auto" />
          </label>
          <div class="field">
            <span>Ends with</span>
            <ChoiceSwitch v-model="until" class="effect-endings" :choices="endings" aria-label="Ends with" />
          </div>
        </template>
      </form>
      <GraveCard :face="{ ...face, title: face.title || 'Untitled' }" />
    </div>
    <template #footer>
      <p class="problem" role="alert">{{ problem }}</p>
      <button class="btn primary push" :form>{{ verb }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.effect-dialog {
  --card-width: min(270px, 28vw);
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  gap: var(--sp-6);
  option {
    background: var(--surface-2);
  }
}
.effect-place {
  align-items: end;
}
.switch.effect-endings {
  height: auto;
  flex-wrap: wrap;
  & :deep(button) {
    flex: auto;
    justify-content: center;
    height: 26px;
  }
}
</style>
