import type { Id } from '@shared/engine/records'
import type { ImportRecord } from '@shared/engine/records/import-record'
import type { Known } from '@shared/files/matching'
import type { CampaignFile } from '../storage/campaign-file'

/** Everyone on the roster, oldest first. */
export const knownIn = ({ db }: CampaignFile): Known[] =>
  db.prepare<[], Known>(`SELECT id, name, origin, side, player FROM characters WHERE kind <> 'extra' ORDER BY id`).all()

export function importRecordsIn({ db }: CampaignFile): Map<Id, ImportRecord> {
  const rows = db.prepare<[], { id: Id; data: string }>('SELECT id, data FROM imports').all()
  return new Map(rows.map(({ id, data }) => [id, JSON.parse(data)]))
}
