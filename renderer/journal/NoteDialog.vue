<script setup lang="ts">
import { ref } from 'vue'
import { addNote, deleteNote, editNote } from '@shared/api/commands/notes'
import type { JournalLine } from '@shared/engine/journal'
import { plain } from '@shared/engine/phrase'
import { send } from '../campaign/writes'
import AppDialog from '../ui/AppDialog.vue'

/** With a `line`, it edits that note. */
const { line } = defineProps<{ line?: JournalLine }>()
const emit = defineEmits<{ close: [] }>()
const text = ref(plain(line?.text ?? []))
const shared = ref(line?.seen !== undefined)

async function save() {
  const input = { text: text.value, shared: shared.value }
  if (await (line ? send(editNote, { ...input, line: line.id }) : send(addNote, input))) emit('close')
}

async function remove({ id }: JournalLine) {
  if (await send(deleteNote, { line: id })) emit('close')
}

function saveOnEnter(event: KeyboardEvent) {
  if (event.isComposing) return
  event.preventDefault()
  if (!event.repeat) void save()
}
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
        @keydown.enter.exact="saveOnEnter"
      />
      <label class="tick"><input v-model="shared" type="checkbox" />The players may read it, in a recap</label>
    </div>
    <template #footer>
      <button v-if="line" class="btn" @click="remove(line)">Delete</button>
      <span class="small quiet">Shift Enter starts a new line.</span>
      <button class="btn primary push" @click="save">Save<kbd>Enter</kbd></button>
    </template>
  </AppDialog>
</template>
