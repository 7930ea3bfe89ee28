<script setup lang="ts">
import { BookPlus, EyeOff, WandSparkles } from '@lucide/vue'
import { until, useAsyncState } from '@vueuse/core'
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { readCharacters } from '@shared/api/calls/characters'
import type { Id } from '@shared/engine/records'
import type { PreparedGroup } from '@shared/engine/records/prepared-encounter'
import { noteOn, type RosterEntry } from '@shared/roster/roster-entry'
import { searchRoster } from '@shared/roster/search'
import { foundFor, readWanted, spareStarters, whyNotWanted, type Candidate } from '@shared/roster/wanted'
import { useLiveAnswer } from '../../campaign/live-answer'
import { useCampaign } from '../../campaign/store'
import { useGameView } from '../../games'
import { useCombobox } from '../../ui/combobox'
import PhraseText from '../../ui/PhraseText'
import { allReadable } from '../fields/reading'
import PortraitImage from '../PortraitImage.vue'
import SearchBox from '../SearchBox.vue'
import { addStarterBestiary, wantsStarters } from '../starter-bestiary'
import { groupOf, madeUp, madeUpName } from './groups'

const SHOWN = 40

/**
 * Finds who is to come, or makes them up. Those in `taken` are not offered. With `canSubmit`, Enter with nothing typed
 * or chosen emits `submit`.
 */
const { roster, taken, canSubmit } = defineProps<{
  roster?: RosterEntry[]
  taken: Id[]
  canSubmit?: boolean
  autofocus?: boolean
}>()
const emit = defineEmits<{ pick: [group: PreparedGroup, byEnter: boolean]; submit: [] }>()

const { rules } = useCampaign()
const view = useGameView()
const root = useTemplateRef('root')
const typed = ref('')
const sheet = shallowRef<Record<string, unknown>>({})

const offered = computed(() => {
  const gone = new Set(taken)
  return roster?.filter(({ id, archived }) => !archived && !gone.has(id)) ?? []
})
const wanted = computed(() => readWanted(typed.value, offered.value))
const problem = computed(() => whyNotWanted(wanted.value))
const offersStarters = computed(() => roster !== undefined && wantsStarters(roster))
const { state: starters, isLoading } = useAsyncState(rules.bestiary(), [])
const spares = computed(() => (roster ? spareStarters(starters.value, roster) : []))
const likely = computed(() => foundFor(wanted.value, offered.value, spares.value).slice(0, SHOWN))
const found = computed((): Candidate[] => {
  const others = offersStarters.value ? searchRoster(spares.value, wanted.value.name) : []
  return [...new Set([...likely.value, ...others])]
})
const { answer: characters } = useLiveAnswer(readCharacters, () => ({
  ids: found.value.flatMap(({ id, sheet }) => (sheet ? [] : id)),
}))
function summaryOf(entry: Candidate): string {
  const sheet = entry.sheet
    ? rules.sheet.parse(entry.sheet)
    : characters.value?.find(({ id }) => id === entry.id)?.sheet
  return sheet ? view.summaryOf(sheet) : ''
}
const times = computed(() => (wanted.value.count > 1 ? `× ${wanted.value.count}` : ''))

const begun = computed(() => Boolean(typed.value.trim() || Object.keys(sheet.value).length))

/** Row 0 makes someone up, and the rest are those found. Null while Enter would submit. */
const moved = ref<number | null>(null)
const row = computed(() => {
  if (moved.value !== null) return moved.value
  if (wanted.value.name && likely.value.length) return 1
  return canSubmit && !begun.value ? null : 0
})
const move = (by: 1 | -1) => (moved.value = Math.max(0, Math.min(found.value.length, (row.value ?? -1) + by)))
watch(typed, () => (moved.value = null))
const combobox = useCombobox(
  () => row.value ?? -1,
  () => true,
)

const focus = () => root.value?.querySelector('input')?.focus()

function pick(at: number, byEnter: boolean): boolean {
  const entry = found.value[at - 1]
  if (problem.value || (!entry && !allReadable(root.value))) return false
  const group = entry ? groupOf(entry, wanted.value) : madeUp(wanted.value, sheet.value)
  typed.value = ''
  moved.value = null
  if (!entry) sheet.value = {}
  focus()
  emit('pick', group, byEnter)
  return true
}

const take = (byEnter: boolean) => (row.value === null ? emit('submit') : pick(row.value, byEnter))

const isReady = computed(() => roster !== undefined && !isLoading.value)
let backlog = Promise.resolve()

/** A quick typist can be ahead of the list. The typed line waits for the list, and leaves the box free for the next. */
function takeWhenReady(byEnter: boolean) {
  const line = typed.value
  typed.value = ''
  backlog = backlog.then(async () => {
    await until(isReady).toBe(true)
    const since = typed.value
    typed.value = line
    take(byEnter)
    typed.value += since
    // The line-up has to show this pick before it can add the next to it.
    await nextTick()
  })
}

function enter(event: KeyboardEvent) {
  if (event.target instanceof HTMLButtonElement) return
  event.preventDefault()
  if (isReady.value) take(!event.shiftKey)
  else takeWhenReady(!event.shiftKey)
}

/** Picks what has been typed but not yet picked, so that a dialog's button does not drop it. False if it cannot. */
const finish = (evenUntouched: boolean) =>
  row.value === null || !(begun.value || evenUntouched) || pick(row.value, false)
defineExpose({ finish, focus: () => root.value?.querySelector('input')?.focus() })
</script>

<template>
  <div ref="root" class="creature-finder" @keydown.enter="enter">
    <SearchBox
      v-model="typed"
      v-bind="combobox.field()"
      aria-label="Who comes"
      placeholder="A name, and how many: 3 thug"
      :autofocus
      :aria-invalid="Boolean(problem)"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
    />
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <ul v-bind="combobox.list()" aria-label="Characters and templates" tabindex="-1" @mousedown.prevent>
      <li v-bind="combobox.option(0)" @click="row === 0 ? pick(0, false) : (moved = 0)">
        <WandSparkles />
        <bdi class="serif clipped">{{ madeUpName(wanted.name) || 'A nameless NPC' }}</bdi>
        <b>{{ times }}</b>
        <span v-if="wanted.hidden" class="line small soft"><EyeOff />Hidden</span>
        <span class="push small quiet clipped">Made up</span>
      </li>
      <li
        v-for="(entry, i) in found"
        :key="entry.id"
        v-bind="combobox.option(i + 1)"
        class="found"
        @click="pick(i + 1, false)"
      >
        <PortraitImage :of="entry" :size="32" />
        <bdi class="serif clipped">{{ entry.name }}</bdi>
        <b v-if="entry.kind === 'template'">{{ times }}</b>
        <span v-if="wanted.hidden" class="line small soft"><EyeOff />Hidden</span>
        <span class="push small quiet clipped">{{ entry.sheet ? 'Starter' : noteOn(entry) }}</span>
        <PhraseText class="small soft clipped summary" :of="summaryOf(entry)" />
      </li>
    </ul>
    <div v-show="row === 0" class="made-up">
      <component :is="view.QuickSheet" v-model="sheet" />
    </div>
    <button v-if="offersStarters" class="btn" @click="addStarterBestiary().then(focus)">
      <BookPlus />Add the starter bestiary
    </button>
  </div>
</template>

<style scoped>
.creature-finder {
  display: flex;
  flex-direction: column;
  gap: var(--sp-2);
  min-width: 0;
  min-height: 0;
  /* In a low window it scrolls, with room for a focus ring. */
  margin: -3px;
  padding: 3px;
  overflow: hidden auto;
  > .btn,
  > .roster-search {
    flex: none;
  }
  [role='listbox'] {
    flex: 1 1 0;
    min-height: 80px;
    overflow: hidden auto;
  }
  [role='option'] {
    display: flex;
    align-items: center;
    gap: var(--sp-2);
    height: 34px;
    padding: 0 var(--sp-2) 0 5px;
    border-radius: var(--r-control);
    white-space: nowrap;
    cursor: pointer;
    &:hover {
      background: var(--surface-2);
    }
    &[aria-selected='true'] {
      background: var(--surface-3);
      box-shadow: inset 0 0 0 1px var(--line-3);
    }
    > .lucide {
      margin: 0 8px;
      color: var(--text-3);
    }
    > bdi {
      font-size: var(--fs-lg);
    }
    > .line {
      flex: none;
      gap: var(--sp-1);
    }
    > .push {
      flex: 1 1 0;
      text-align: right;
      min-width: 3.5em;
    }
  }
  [role='option'].found {
    position: relative;
    height: 46px;
    padding-bottom: 17px;
    & > :first-child {
      margin-bottom: -17px;
    }
    > .summary {
      position: absolute;
      inset: auto var(--sp-2) 4px calc(37px + var(--sp-2));
    }
  }
  .made-up {
    padding-top: var(--sp-2);
    border-top: 1px solid var(--line);
  }
}
</style>
