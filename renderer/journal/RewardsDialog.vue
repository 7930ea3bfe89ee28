<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref, useId, watch } from 'vue'
import { giveRewards } from '@shared/api/commands/rewards'
import { allItems } from '@shared/engine/actions/library'
import { runCommand } from '@shared/engine/command'
import type { Character, Id } from '@shared/engine/records'
import { LIMITS } from '@shared/engine/records/limits'
import { typedWhole } from '@shared/engine/text/typed-text'
import { previewRules, useCampaign, worldOf } from '../campaign/store'
import { useSubmit } from '../campaign/submit'
import { useUnsent } from '../campaign/unsent'
import { trySend } from '../campaign/writes'
import AppDialog from '../ui/AppDialog.vue'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'
import NumberStepper from '../ui/NumberStepper.vue'
import PhraseText from '../ui/PhraseText'

interface TypedItem {
  name: string
  count: number
  to: Id | null
}

const emit = defineEmits<{ close: [] }>()
const { rules } = useCampaign()
const form = useId()
const world = worldOf(rules)
const party = world.party().filter((member) => !rules.isDead(member))
const knownItems = allItems(world).map(({ name }) => name)

const SHARINGS = [
  [false, 'Each'],
  [true, 'Shared out'],
] as const
const NO_ITEM: TypedItem = { name: '', count: 1, to: null }

const ticked = ref(party.flatMap(({ id, side, away }) => (side === 'party' && !away ? id : [])))
const chosen = computed(() => party.filter(({ id }) => ticked.value.includes(id)))
const unsent = useUnsent<{ experience: string; money: string; split: boolean; items: TypedItem[] }>('rewards', {
  experience: '',
  money: '',
  split: false,
  items: [],
})
const { typed } = unsent
const field = <Name extends keyof typeof typed.value>(name: Name) =>
  computed({ get: () => typed.value[name], set: (value) => (typed.value = { ...typed.value, [name]: value }) })
const [experience, money, split, items] = [field('experience'), field('money'), field('split'), field('items')]

/** There is always an empty line to type the next item in. */
const lines = computed(() => (items.value.at(-1)?.name === '' ? items.value : [...items.value, NO_ITEM]))
const changeItem = (at: number, change: Partial<TypedItem>) =>
  (items.value = lines.value.map((item, i) => (i === at ? { ...item, ...change } : item)))
const valueOf = ({ target }: Event) =>
  target instanceof HTMLInputElement || target instanceof HTMLSelectElement ? target.value : ''

const amountOf = (text: string) => (text.trim() ? typedWhole(text.replace(/,(?=\d{3}\b)/g, '')) : 0)
const input = computed(() => ({
  who: chosen.value.map(({ id }) => id),
  experience: amountOf(experience.value),
  money: amountOf(money.value),
  split: split.value,
  items: items.value.filter(({ name }) => name.trim()),
}))
const preview = computed(() => previewRules(rules, (after) => runCommand(after, giveRewards, input.value)))

/** A member's amount, and what it would become. */
function outcomeFor(member: Character, amount: 'experience' | 'money'): string {
  const { world, refusal } = preview.value
  const after = refusal ? member[amount] : world.character(member.id)[amount]
  return after === member[amount] ? after || '–' : `${member[amount] || 0} → ${after}`
}

const { problem, submit } = useSubmit(() => emit('close'), unsent)
watch(input, () => (problem.value = ''))
const give = () =>
  preview.value.refusal
    ? (problem.value = preview.value.refusal)
    : submit(() => trySend(giveRewards, input.value, {}, unsent.intent()))
</script>

<template>
  <AppDialog title="Give rewards" :width="640" @close="emit('close')">
    <form :id="form" class="stack" @submit.prevent="give">
      <div class="line amounts">
        <label class="field">
          <span>Experience, each</span>
          <input v-model="experience" class="input" inputmode="numeric" autocomplete="off" autofocus />
        </label>
        <label class="field">
          <span>Money</span>
          <input v-model="money" class="input" inputmode="numeric" autocomplete="off" />
        </label>
        <ChoiceSwitch v-model="split" :choices="SHARINGS" aria-label="How the money is given" />
      </div>
      <div class="field">
        <span>Items: known ones come ready to use, and others are written under Gear</span>
        <div v-for="(item, i) in lines" :key="i" class="line item">
          <input
            class="input"
            dir="auto"
            :value="item.name"
            :list="`${form}-items`"
            :maxlength="LIMITS.name"
            :aria-label="`Item ${i + 1}`"
            placeholder="Add an item"
            @input="changeItem(i, { name: valueOf($event) })"
          />
          <template v-if="item.name">
            <NumberStepper
              :model-value="item.count"
              :label="item.name"
              :least="1"
              @update:model-value="changeItem(i, { count: $event })"
            />
            <select
              class="input"
              :value="item.to ?? ''"
              :aria-label="`Who gets ${item.name}`"
              @change="changeItem(i, { to: Number(valueOf($event)) || null })"
            >
              <option value="">For each</option>
              <option v-for="{ id, name } in chosen" :key="id" :value="id">{{ name }}</option>
            </select>
            <button
              type="button"
              class="btn ghost icon compact"
              :aria-label="`Remove ${item.name}`"
              @click="items = items.toSpliced(i, 1)"
            >
              <X />
            </button>
          </template>
        </div>
        <datalist :id="`${form}-items`"><option v-for="name in knownItems" :key="name" :value="name" /></datalist>
      </div>
      <table v-if="party.length">
        <thead class="small quiet">
          <tr>
            <th>Who gets it</th>
            <th>Experience</th>
            <th>Money</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="member in party" :key="member.id" :class="{ quiet: !ticked.includes(member.id) }">
            <td>
              <label class="tick"
                ><input v-model="ticked" type="checkbox" :value="member.id" /><bdi class="serif clipped">{{
                  member.name
                }}</bdi></label
              >
            </td>
            <td><PhraseText :of="outcomeFor(member, 'experience')" /></td>
            <td><PhraseText :of="outcomeFor(member, 'money')" /></td>
          </tr>
        </tbody>
      </table>
      <p v-else class="soft">There is no party yet. Add the characters on the Roster screen first.</p>
    </form>
    <template #footer>
      <p class="problem" role="alert">{{ problem }}</p>
      <button class="btn primary push" :form :disabled="!party.length">Give<kbd>Enter</kbd></button>
    </template>
  </AppDialog>
</template>

<style scoped>
.amounts {
  align-items: end;
  > .field {
    flex: 1;
  }
}
.item {
  > input {
    flex: 1;
  }
  > select {
    width: 9em;
  }
}
table {
  width: 100%;
  table-layout: fixed;
  border-collapse: collapse;
}
th,
td {
  height: 32px;
  padding-right: var(--sp-2);
  border-bottom: 1px solid var(--line);
  font-weight: inherit;
  text-align: left;
  overflow-wrap: anywhere;
}
.serif {
  font-size: var(--fs-lg);
}
</style>
