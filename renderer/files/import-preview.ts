import { onScopeDispose, ref, shallowRef, watch, type Ref } from 'vue'
import type { Reply } from '@shared/api/call'
import { dropFileJob, prepareFileJob, previewImport } from '@shared/api/calls/files'
import { PART_BYTES } from '@shared/api/calls/uploads'
import {
  usualChoice,
  whyTooLarge,
  type Choice,
  type ImportPreview,
  type PreviewEntry,
  type Role,
} from '@shared/files/preview'
import { request } from '../campaign/client'
import { upload } from './upload'

type Ticketed = ImportPreview & { ticket: number }

/** What is to be done with one character. `role` is what they become if added. */
export interface Decision {
  entry: PreviewEntry
  choice: Choice
  role: Role
  /** The keys of the conflicts that the file wins. */
  taken: string[]
}

/** Files that are no longer wanted must not be read, since the newest preview replaces any other. */
async function previewOf(files: File[], isWanted: () => boolean): Promise<Reply<Ticketed>> {
  const tooLarge = whyTooLarge(files)
  if (tooLarge) return { ok: false, error: tooLarge }
  const sent = []
  let room = PART_BYTES
  for (const file of files) {
    const reply = await upload(file, room)
    if (!reply.ok) return reply
    if (!isWanted()) return { ok: false, error: '' }
    if (reply.value.base64) room -= file.size
    sent.push({ ...reply.value, name: file.name, modified: file.lastModified })
  }
  return request(previewImport, { files: sent })
}

const isSame = (a: PreviewEntry, b: PreviewEntry) => JSON.stringify(a) === JSON.stringify(b)

/** What importing these files would do, kept up as more are added. */
export function useImportPreview(files: Ref<File[]>) {
  const preview = shallowRef<Ticketed | null>(null)
  const decisions = ref<Decision[]>([])
  const refusal = ref('')
  const reading = ref(false)

  watch(
    files,
    async (given, _earlier, onCleanup) => {
      let isWanted = true
      onCleanup(() => (isWanted = false))
      preview.value = null
      reading.value = given.length > 0
      if (!given.length) return
      refusal.value = ''
      const reply = await previewOf(given, () => isWanted)
      if (!isWanted) return
      reading.value = false
      preview.value = reply.ok ? reply.value : null
      const entries = preview.value?.entries ?? []
      // More files add to the end of the list, and what the GM has decided of those before them stands.
      decisions.value = entries.map((entry, i) => {
        const made = decisions.value[i]
        return made && isSame(made.entry, entry)
          ? made
          : { entry, choice: usualChoice(entry), role: entry.role, taken: [] }
      })
      if (reply.ok && reply.value.entries.length) return
      // With nothing to import, these files are let go, so that the next try starts afresh.
      refusal.value = reply.ok ? reply.value.problems.slice(0, 20).join('\n') : reply.error
      files.value = []
    },
    { immediate: true },
  )
  void request(prepareFileJob, { job: 'import' })
  onScopeDispose(() => void request(dropFileJob, { job: 'import' }))

  return { preview, decisions, refusal, reading }
}
