<script setup lang="ts">
import { useLocalStorage, whenever } from '@vueuse/core'
import { computed, onUnmounted, ref, useTemplateRef, watch } from 'vue'
import { dropFileJob, PAPERS, prepareFileJob, printPages, printSheets, type Paper } from '@shared/api/calls/files'
import { listPrepared } from '@shared/api/calls/roster'
import { isInParty } from '@shared/engine/records'
import { listed } from '@shared/engine/text/phrase'
import { request } from '../campaign/client'
import { useLiveAnswer } from '../campaign/live-answer'
import { useCampaign } from '../campaign/store'
import { useGameView } from '../games'
import AppDialog from '../ui/AppDialog.vue'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'
import { complain, notify } from '../ui/notices'
import type { Printable } from './file-dialogs'
import FightToPrint from './FightToPrint.vue'
import WorkProgress from './WorkProgress.vue'

/** `wanted` is chosen at first. */
const { wanted } = defineProps<{ wanted: Printable }>()
const emit = defineEmits<{ close: [] }>()
const { records, rules } = useCampaign()

const selected = wanted.kind === 'sheets' ? wanted.selected : []
const chapter = wanted.kind === 'recap' ? wanted.chapter : null
const { answer: fights } = useLiveAnswer(listPrepared, {})
const picked = ref(wanted.kind === 'fight' ? wanted.id : null)
const fight = computed({ get: () => picked.value ?? fights.value?.[0]?.id, set: (id) => (picked.value = id ?? null) })
const prepared = computed(() => fights.value?.find(({ id }) => id === fight.value))
const fightToPrint = useTemplateRef('fightToPrint')
const { deckName } = useGameView()

const privateNotes = ref(false)
const sheets = computed(() => {
  const party = [...records.characters.values()]
    .filter((character) => isInParty(character) && (privateNotes.value || !character.concealed))
    .map(({ name }) => name)
  const only = selected.length === 1 ? records.characters.get(selected[0] ?? 0)?.name : undefined
  const selection = selected.length > 1 ? `The ${selected.length} selected` : 'The selected character'
  return [
    ...(selected.length ? [{ id: 'selected', label: selection, detail: only } as const] : []),
    ...(party.length ? [{ id: 'party', label: 'The party', detail: listed(party, 6) } as const] : []),
    { id: 'roster', label: 'The whole roster', detail: 'The party and the named NPCs' } as const,
    { id: 'blank', label: 'A blank sheet', detail: `For ${rules.name}` } as const,
  ]
})
const others = computed(() => [
  { id: 'recap', label: 'The recap', detail: 'A page for each player' } as const,
  { id: 'fight', label: 'A prepared fight', detail: 'Stat blocks, notes and forecast' } as const,
  ...(deckName ? [{ id: 'deck', label: `The ${deckName}`, detail: 'Nine cards to a page' } as const] : []),
])
const groups = computed(() => ({ 'Character sheets': sheets.value, 'For the table': others.value }))

const firstSheets = (partyFirst = false) =>
  sheets.value.find(({ id }) => id !== 'selected' || !partyFirst)?.id ?? 'blank'
const what = ref(wanted.kind === 'sheets' ? firstSheets(wanted.partyFirst) : wanted.kind)
const canHaveSecrets = computed(() => ['selected', 'party', 'roster'].includes(what.value))
const paper = useLocalStorage<Paper>('paper', /-(US|CA|MX|PH)$/.test(navigator.language) ? 'Letter' : 'A4')
/** Save has been pressed, and a fight's forecast is not done yet. */
const waiting = ref(false)
const working = ref(false)
const problem = ref('')

void request(prepareFileJob, { job: 'print' })
onUnmounted(() => working.value && request(dropFileJob, { job: 'print' }))

function print(kind: typeof what.value, paper: Paper) {
  if (kind === 'deck') return request(printPages, { what: { kind }, paper })
  if (kind === 'recap') return request(printPages, { what: { kind, chapter }, paper })
  if (kind !== 'fight') {
    return request(printSheets, { who: kind === 'selected' ? selected : kind, paper, privateNotes: privateNotes.value })
  }
  const job = fightToPrint.value?.job
  if (!job) return { ok: false, error: 'No fight is prepared. Prepare one on the Fights screen.' } as const
  return request(printPages, { what: job, paper })
}

const isReady = computed(() => what.value !== 'fight' || (fights.value && (!prepared.value || fightToPrint.value?.job)))
whenever(() => waiting.value && isReady.value, save, { flush: 'post' })
// A change of mind takes back the press of Save.
watch([what, picked], () => (waiting.value = false), { flush: 'sync' })

async function save() {
  waiting.value = !isReady.value
  if (working.value || waiting.value) return
  working.value = true
  const reply = await print(what.value, paper.value)
  working.value = false
  problem.value = reply.ok ? '' : reply.error
  if (!reply.ok || !reply.value) return
  const { name, warnings } = reply.value
  const tell = warnings.length ? complain : notify
  tell([`Saved ${name}.`, ...warnings].join(' '))
  emit('close')
}
</script>

<template>
  <AppDialog title="Print" :width="500" @close="emit('close')">
    <form id="print-form" class="stack" @submit.prevent="save" @change="problem = ''">
      <div v-for="(options, heading) in groups" :key="heading" role="radiogroup" :aria-label="heading">
        <h3 class="label">{{ heading }}</h3>
        <label v-for="option in options" :key="option.id" class="offer print-option">
          <input v-model="what" type="radio" name="what" :value="option.id" :autofocus="option.id === what" />
          <b>{{ option.label }}</b>
          <span class="quiet clipped push">{{ option.detail }}</span>
        </label>
      </div>
      <div class="line print-terms">
        <select v-if="what === 'fight' && fights?.length" v-model="fight" class="input" aria-label="Which fight">
          <option v-for="{ id, name } in fights" :key="id" :value="id">{{ name }}</option>
        </select>
        <label
          v-else-if="canHaveSecrets"
          class="tick"
          data-explain="Private notes, secret conditions, what is feared or desired, and anyone hidden."
        >
          <input v-model="privateNotes" type="checkbox" />Include my secrets
        </label>
        <ChoiceSwitch
          v-model="paper"
          :choices="PAPERS.map((size) => [size, size] as const)"
          class="push"
          aria-label="Paper"
        />
      </div>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    </form>
    <template #footer>
      <FightToPrint v-if="what === 'fight' && prepared" ref="fightToPrint" :prepared :waiting />
      <WorkProgress v-if="working" label="Printing" />
      <button class="btn ghost push" @click="emit('close')">Cancel</button>
      <button class="btn primary" form="print-form">Save as PDF</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.offer.print-option {
  min-height: 38px;
  gap: 10px;
  padding: 0 12px;
  cursor: pointer;
  &:has(:checked) {
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
}
h3 {
  margin-bottom: 6px;
}
.print-terms {
  min-height: 34px;
  > select {
    flex: 1;
    min-width: 0;
    text-overflow: ellipsis;
  }
}
</style>
