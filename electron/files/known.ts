import type { Known } from '@shared/files/matching'
import type { CampaignFile } from '../storage/campaign-file'

/** Everyone on the roster, oldest first. */
export const knownIn = ({ db }: CampaignFile): Known[] =>
  db.prepare<[], Known>(`SELECT id, name, origin FROM characters WHERE kind <> 'extra' ORDER BY id`).all()
