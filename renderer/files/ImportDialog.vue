<script setup lang="ts">
import { FileInput, Info, TriangleAlert } from '@lucide/vue'
import { computedAsync, useFileDialog } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { runImport } from '@shared/api/calls/files'
import { counted } from '@shared/engine/text/phrase'
import { doneWords, ROLE_CHOICES, type Role } from '@shared/files/preview'
import { ask } from '../campaign/client'
import { useCampaign } from '../campaign/store'
import AppDialog from '../ui/AppDialog.vue'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'
import { notify } from '../ui/notices'
import { useImportPreview } from './import-preview'
import ImportEntry from './ImportEntry.vue'
import WorkProgress from './WorkProgress.vue'

const files = defineModel<File[]>({ required: true })
const emit = defineEmits<{ close: [] }>()
const { rules } = useCampaign()
const { preview, decisions, refusal, reading } = useImportPreview(files)

const fromTool = computedAsync(async () => (await rules.files()).tool.what, `a ${rules.name} character`)

const picker = useFileDialog({ reset: true })
picker.onChange((picked) => picked?.length && (files.value = [...files.value, ...picked]))

const AT_A_TIME = 100
const shown = ref(AT_A_TIME)
const hidden = computed(
  () => Math.max(preview.value?.entries.length ?? 0, preview.value?.problems.length ?? 0) > shown.value,
)

const added = computed(() => decisions.value.filter(({ choice }) => choice === 'add'))
const roleOfAll = computed({
  get: () => ROLE_CHOICES.find(([id]) => added.value.every(({ role }) => role === id))?.[0] ?? null,
  set: (role: Role | null) => added.value.forEach((decision) => role && (decision.role = role)),
})

const total = computed(() => decisions.value.filter(({ choice }) => choice !== 'skip').length)
const writing = ref(false)

const confirm = useTemplateRef('confirm')
watch(confirm, (button) => button?.focus())

async function bringIn() {
  if (!preview.value || writing.value) return
  writing.value = true
  const done = await ask(runImport, {
    ticket: preview.value.ticket,
    choices: decisions.value.map(({ choice }) => choice),
    // A new NPC who is left as one keeps the side that the file gives. A copy's role is not from the file.
    roles: decisions.value.map(({ entry: { role: shown, match }, role }) =>
      role === shown && (!match || match.doubt) ? null : role,
    ),
    taken: decisions.value.map(({ taken }) => [...taken]),
  })
  writing.value = false
  if (!done) return
  notify(doneWords(done))
  emit('close')
}
</script>

<template>
  <AppDialog title="Import characters" :width="760" sticky @close="emit('close')">
    <div v-if="preview" class="stack">
      <section v-if="preview.problems.length" class="import-problems" role="alert">
        <h3 class="line"><TriangleAlert /><b>Left out of this import</b></h3>
        <p v-for="(problem, i) in preview.problems.slice(0, shown)" :key="i">{{ problem }}</p>
      </section>
      <p v-for="(note, i) in preview.notes" :key="i" class="small soft import-note"><Info />{{ note }}</p>
      <ul>
        <ImportEntry
          v-for="(decision, i) in decisions.slice(0, shown)"
          :key="i"
          v-model:choice="decision.choice"
          v-model:role="decision.role"
          v-model:taken="decision.taken"
          :entry="decision.entry"
        />
      </ul>
      <button v-if="hidden" class="btn" @click="shown += 5 * AT_A_TIME">Show more</button>
    </div>
    <div v-else class="stack">
      <p v-if="refusal" class="import-problems" role="alert">{{ refusal }}</p>
      <div class="empty-state import-well">
        <h3 class="serif">Drop files here, or paste spreadsheet rows</h3>
        <p>
          It can be {{ fromTool }}, a CSV or Excel workbook with a Name column, Tourniquet’s JSON, or another campaign’s
          file. You see what they hold before anything changes.
        </p>
        <WorkProgress v-if="reading" label="Reading files" />
        <button v-else class="btn primary" autofocus @click="picker.open()"><FileInput />Choose files</button>
      </div>
    </div>
    <template v-if="preview" #footer>
      <button class="btn" @click="picker.open()">More files</button>
      <template v-if="added.length > 1 || added[0]?.entry.match">
        <span class="soft import-all">Add all as</span>
        <ChoiceSwitch v-model="roleOfAll" :choices="ROLE_CHOICES" aria-label="Add all as" />
      </template>
      <WorkProgress v-if="writing" label="Importing" />
      <button class="btn ghost push" @click="emit('close')">Cancel</button>
      <button ref="confirm" class="btn primary" :disabled="!total" @click="bringIn">
        {{ total ? `Import ${counted(total, 'character')}` : 'Nothing to import' }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.import-well {
  min-height: 240px;
  border: 1.5px dashed var(--line-3);
  border-radius: var(--r-card);
  h3 {
    font-size: var(--fs-name);
    color: var(--text);
  }
}
.import-all {
  margin-left: var(--sp-2);
}
.import-problems {
  display: grid;
  gap: var(--sp-1);
  padding: 10px 14px;
  border-radius: var(--r-row);
  background: var(--surface-2);
  box-shadow: inset 0 0 0 1px var(--line-3);
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
