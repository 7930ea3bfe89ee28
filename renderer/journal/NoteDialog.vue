<script setup lang="ts">
import { ref } from 'vue'
import { addNote, deleteNote, editNote } from '@shared/api/commands/notes'
import type { JournalLine } from '@shared/engine/journal'
import { plain } from '@shared/engine/text/phrase'
import { useSubmit } from '../campaign/submit'
import { useUnsent } from '../campaign/unsent'
import { trySend } from '../campaign/writes'
import AppDialog from '../ui/AppDialog.vue'

/** With a `line`, it edits that note. */
const { line } = defineProps<{ line?: JournalLine }>()
const emit = defineEmits<{ close: [] }>()
const written = plain(line?.text ?? [])
const unsent = useUnsent(`note ${line?.id ?? 'new'}`, written)
const text = unsent.typed
const shared = ref(line?.seen !== undefined)
const { problem, submit } = useSubmit(() => emit('close'), unsent)

function save() {
  const input = { text: text.value, shared: shared.value }
  const intent = unsent.intent()
  return submit(() =>
    line ? trySend(editNote, { ...input, line: line.id }, {}, intent) : trySend(addNote, input, {}, intent),
  )
}

const remove = ({ id }: JournalLine) => submit(() => trySend(deleteNote, { line: id }))
</script>

<template>
  <AppDialog :title="line ? 'Edit the note' : 'Write a note'" :sticky="Boolean(text)" @close="emit('close')">
    <div class="stack">
      <textarea
        v-model="text"
        class="input"
        rows="5"
        dir="auto"
        aria-label="Note"
        autofocus
        @keydown.enter.exact.prevent="save"
      />
      <label class="tick"><input v-model="shared" type="checkbox" />The players may read it, in a recap</label>
    </div>
    <template #footer>
      <button v-if="line" class="btn" @click="remove(line)">Delete</button>
      <button v-if="text !== written" class="btn ghost" @click="(unsent.forget(), emit('close'))">Discard</button>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <span v-else class="small quiet">Shift Enter starts a new line. Esc keeps it for later.</span>
      <button class="btn primary push" @click="save">Save<kbd>Enter</kbd></button>
    </template>
  </AppDialog>
</template>
