import type { Written } from '@shared/api/calls/writes'
import type { CampaignFile } from './campaign-file'

/** A page has one write in flight, so this many outlast a reconnect while other pages go on writing. */
const KEPT = 200

/** What came of the write with this intent id, if the file holds it already. */
export function resultOf(file: CampaignFile, intent: string): Written | null {
  return JSON.parse(file.text('SELECT written FROM intents WHERE intent = ?', intent) ?? 'null')
}

/** Call it in the write's own transaction. */
export function recordIntent(file: CampaignFile, intent: string, written: Written): void {
  const added = file.sql('INSERT INTO intents (intent, written) VALUES (?, ?)').run(intent, JSON.stringify(written))
  file.sql('DELETE FROM intents WHERE id <= ?').run(Number(added.lastInsertRowid) - KEPT)
}

export const appliedIntents = (file: CampaignFile): string[] =>
  file.sql('SELECT intent FROM intents').pluck().all().map(String)
