<script setup lang="ts">
import { reactive, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { JournalLine } from '@shared/engine/journal'
import { readWhole } from '@shared/engine/records/fields'
import { LIMITS } from '@shared/engine/records/limits'
import { Refusal, refuse } from '@shared/engine/refusal'
import { armorAt, corrected, struckOut, type Hit, type HitField, type HitRules } from '@shared/journal/hits'
import { amend } from '../campaign/writes'
import AppDialog from '../ui/AppDialog.vue'
import JournalEntry from './JournalEntry.vue'

const { hit, rules } = defineProps<{ hit: Hit; rules: HitRules; line: JournalLine }>()
const emit = defineEmits<{ close: [] }>()
const { fields, targets } = hit.form

const candidates = hit.command.characters.filter(({ id }) => id === hit.target.id || !targets.includes(id))
const target = shallowRef(hit.target)
const armor = ref('')
const armorField = useTemplateRef('armorField')
watch(target, (now) => (armor.value = String(armorAt(rules, hit, now))), { immediate: true })

const shownAs = ({ kind, value }: HitField) => (kind === 'tick' ? value : String(value ?? ''))
const entered = reactive(Object.fromEntries(fields.map((field) => [field.id, shownAs(field)])))
const problem = ref('')

function correction() {
  const changed = fields
    .filter((field) => entered[field.id] !== shownAs(field))
    .map((field) => {
      const value = entered[field.id]
      return [field.id, field.kind === 'number' ? readWhole(String(value), field.label, 0, field.most) : value]
    })
  const worn = readWhole(armor.value, 'Armor', 0, LIMITS.score)
  const same = !changed.length && target.value === hit.target && worn === armorAt(rules, hit, hit.target)
  if (same) refuse('Change something first, or strike the hit out.')
  return corrected(rules, hit, { target: target.value, armor: worn, changed: Object.fromEntries(changed) })
}

async function review(amendment: () => Parameters<typeof amend>[0]) {
  try {
    if (await amend({ ...amendment(), review: true })) emit('close')
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal
    problem.value = refusal.message
  }
}
</script>

<template>
  <AppDialog title="Change a hit" :width="560" @close="emit('close')">
    <form id="hit-editor" class="stack" @submit.prevent="review(correction)">
      <JournalEntry class="hit-as-it-was" :line />
      <div class="hit-fields">
        <label class="field hit-target">
          <span>Target</span>
          <select v-model="target" class="input">
            <option v-for="character in candidates" :key="character.id" :value="character">{{ character.name }}</option>
          </select>
        </label>
        <label class="field">
          <span>Armor at the time</span>
          <input
            ref="armorField"
            v-model="armor"
            class="input"
            inputmode="numeric"
            autocomplete="off"
            autofocus
            @focus="armorField?.select()"
          />
        </label>
        <label v-for="field in fields.filter(({ kind }) => kind !== 'tick')" :key="field.id" class="field">
          <span>{{ field.label }}</span>
          <select v-if="field.kind === 'choice'" v-model="entered[field.id]" class="input">
            <option v-for="{ value, label } in field.options" :key="value" :value>{{ label }}</option>
          </select>
          <input
            v-else
            v-model="entered[field.id]"
            class="input"
            inputmode="numeric"
            autocomplete="off"
            :placeholder="field.value === null ? 'As rolled' : undefined"
          />
        </label>
      </div>
      <div class="line hit-ticks">
        <label v-for="{ id, label } in fields.filter(({ kind }) => kind === 'tick')" :key="id" class="tick">
          <input v-model="entered[id]" type="checkbox" />{{ label }}
        </label>
      </div>
      <p class="small quiet">
        Everything since is played again with the same dice, and with this armor.
        <template v-if="targets.length > 1"
          >It hit {{ targets.length }} at once: its type and its ticks change for all.</template
        >
      </p>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    </form>
    <template #footer>
      <button class="btn" @click="review(() => struckOut(hit))">Strike it out…</button>
      <button class="btn primary push" form="hit-editor">See what changes<kbd>Enter</kbd></button>
    </template>
  </AppDialog>
</template>

<style scoped>
.hit-as-it-was {
  padding: var(--sp-3);
  border-radius: var(--r-row);
  background: var(--surface-2);
  font-size: var(--fs-md);
}
.hit-fields {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--sp-3);
  .hit-target {
    grid-column: span 2;
  }
  .input {
    width: 100%;
  }
}
.hit-ticks {
  flex-wrap: wrap;
  gap: var(--sp-5);
  min-height: 24px;
}
</style>
