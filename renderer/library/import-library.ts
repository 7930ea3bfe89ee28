import { readLibrary } from '@shared/api/calls/library'
import { importLibrary } from '@shared/api/commands/library'
import { entryName, newAmong, type LibraryEntry } from '@shared/engine/actions/library'
import { counted, listed } from '@shared/engine/text/phrase'
import { whyTooLarge } from '@shared/files/preview'
import { ask, orComplain } from '../campaign/client'
import { useCampaign } from '../campaign/store'
import { send } from '../campaign/writes'
import { upload } from '../files/upload'

/** Brings in another campaign's library, and gives what came of it in sentences. It gives none if it is refused. */
export async function importLibraryFrom(file: File): Promise<string[]> {
  const tooLarge = whyTooLarge([file])
  const sent = orComplain(tooLarge ? { ok: false, error: tooLarge } : await upload(file))
  const read = sent && (await ask(readLibrary, sent))
  if (!read) return []

  const mine = useCampaign().records.library?.entries ?? []
  const entries = newAmong(mine, read.entries)
  if (entries.length && !(await send(importLibrary, { entries }))) return []
  const known = new Set(mine.map((entry) => JSON.stringify(entry)))
  const differs = (entry: LibraryEntry) => !entries.includes(entry) && !known.has(JSON.stringify(entry))
  const kept = read.entries.filter(differs).map(entryName)
  return [
    entries.length
      ? `Added ${counted(entries.length, 'entry', 'entries')} from ${file.name}.`
      : `${file.name} has nothing new.`,
    ...(kept.length ? [`It has another version of ${listed(kept, 8)}. Yours is kept.`] : []),
    ...read.problems,
  ]
}
