import { createHash } from 'node:crypto'
import { checkPortraitSize } from '@shared/roster/portrait-size'
import type { CampaignFile } from './campaign-file'

export interface Portrait {
  type: string
  bytes: Buffer
}

/** Stores a picture once, and gives its hash. Undo never touches it, so a row that comes back still finds it. */
export function keepPortrait(file: CampaignFile, { type, bytes }: Portrait): string {
  checkPortraitSize(bytes.length)
  const hash = createHash('sha256').update(bytes).digest('hex')
  file.sql('INSERT OR IGNORE INTO portraits (hash, type, bytes) VALUES (?, ?, ?)').run(hash, type, bytes)
  return hash
}

export function portraitIn(file: CampaignFile, hash: string): Portrait | null {
  const type = file.text('SELECT type FROM portraits WHERE hash = ?', hash)
  const bytes = file.sql('SELECT bytes FROM portraits WHERE hash = ?').pluck().get(hash)
  return type !== null && Buffer.isBuffer(bytes) ? { type, bytes } : null
}

export const dataUrlOf = ({ type, bytes }: Portrait) => `data:${type};base64,${bytes.toString('base64')}`
