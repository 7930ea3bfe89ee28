import type { Backup, Contents } from '@shared/api/calls/backups'
import { clockText } from '@shared/engine/clock'
import { counted } from '@shared/engine/text/phrase'

export const REASONS: Record<Backup['reason'], string> = {
  opened: 'On opening',
  playing: 'During play',
  closed: 'On closing',
  asked: 'By request',
  restore: 'Before a restore',
  migration: 'Before an upgrade',
  replaced: 'File moved or replaced',
}

export const dateOf = ({ time }: Backup) =>
  new Date(time).toLocaleDateString(undefined, { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' })

export const timeOf = ({ time }: Backup) => new Date(time).toLocaleTimeString(undefined, { timeStyle: 'short' })

export const sizeOf = ({ bytes }: Backup) => `${Math.max(bytes / 2 ** 20, 0.1).toFixed(1)} MB`

/** Where the story stood. */
export const sceneOf = ({ minute, firstDate, fight, round }: Contents) =>
  clockText(minute, firstDate) + (fight === null ? '' : ` · ${fight}, round ${round}`)

export const contentsOf = ({ characters, journalLines, lastStep }: Contents) =>
  [counted(characters, 'character'), counted(journalLines, 'journal line'), lastStep && `last: ${lastStep}`]
    .filter(Boolean)
    .join(' · ')
