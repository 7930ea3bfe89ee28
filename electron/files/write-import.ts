import { asBuffer } from '../jobs/messages'
import type { PlayContext } from '../service/play'
import { command } from '../service/write-path'
import type { Change } from '../storage/changes'
import { keepPortrait } from '../storage/portraits'
import type { ImportPlan } from './import'

/** One command, and so one undo step. */
export function writeImport(context: PlayContext, { characters, unchanged, portraits }: ImportPlan): Change[] {
  for (const { draft } of characters) {
    const portrait = portraits.get(String(draft.portrait))
    if (portrait) draft.portrait = keepPortrait(context.file, { ...portrait, bytes: asBuffer(portrait.bytes) })
  }
  return command(context, { name: 'importCharacters', input: { characters, unchanged }, overrides: {} })
}
