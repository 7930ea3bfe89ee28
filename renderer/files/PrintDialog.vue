<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import { computed, onUnmounted, ref } from 'vue'
import { dropFileJob, PAPERS, printSheets, type Paper } from '@shared/api/calls/files'
import { isInParty, type Id } from '@shared/engine/records'
import { listed } from '@shared/engine/text/phrase'
import { request } from '../campaign/client'
import { useCampaign } from '../campaign/store'
import AppDialog from '../ui/AppDialog.vue'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'
import { complain, notify } from '../ui/notices'
import WorkProgress from './WorkProgress.vue'

const { selected } = defineProps<{ selected: Id[] }>()
const emit = defineEmits<{ close: [] }>()
const { records, rules } = useCampaign()

const privateNotes = ref(false)
const options = computed(() => {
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

const who = ref(options.value[0]?.id ?? 'blank')
const paper = useLocalStorage<Paper>('paper', /-(US|CA|MX|PH)$/.test(navigator.language) ? 'Letter' : 'A4')
const working = ref(false)
const problem = ref('')

onUnmounted(() => working.value && request(dropFileJob, { job: 'print' }))

async function save() {
  if (working.value) return
  working.value = true
  const reply = await request(printSheets, {
    who: who.value === 'selected' ? selected : who.value,
    paper: paper.value,
    privateNotes: privateNotes.value,
  })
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
  <AppDialog title="Print character sheets" :width="480" @close="emit('close')">
    <form id="print-sheets" class="stack" @submit.prevent="save">
      <div role="radiogroup" aria-label="Whose sheets">
        <label v-for="option in options" :key="option.id" class="offer print-option">
          <input v-model="who" type="radio" name="who" :value="option.id" :autofocus="option.id === who" />
          <b>{{ option.label }}</b>
          <span class="quiet clipped push">{{ option.detail }}</span>
        </label>
      </div>
      <div class="line">
        <label
          class="tick"
          data-explain="Private notes, secret conditions, what is feared or desired, and anyone hidden."
        >
          <input v-model="privateNotes" type="checkbox" :disabled="who === 'blank'" />Include my secrets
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
      <WorkProgress v-if="working" label="Printing sheets" />
      <button class="btn ghost push" @click="emit('close')">Cancel</button>
      <button class="btn primary" form="print-sheets">Save as PDF</button>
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
</style>
