import type { Character } from '../engine/records'
import type { AnyColumn } from './csv-table'
import { ownOrigin } from './own-characters'

// The last cell of an exported row says whose row it is, and holds a short checksum of each other cell. When the row
// comes back, that tells what was edited in the spreadsheet from what has changed in the campaign since.

const WIDTH = 4

function checksum(cell: string | number): string {
  let sum = 0
  for (const letter of String(cell).replace(/\r\n?/g, '\n').trim())
    sum = (sum * 65_599 + (letter.codePointAt(0) ?? 0) + 1) % (36 ** WIDTH - 7)
  return sum.toString(36).padStart(WIDTH, '0')
}

export const stampFor = (campaign: string, { id }: Character, cells: (string | number)[]) =>
  `${campaign}:${id}:${cells.map(checksum).join('')}`

export interface Stamp {
  origin: string
  /** Whether a column held this when it was exported. */
  held(column: AnyColumn, cell: string | number): boolean
}

export function readStamp(stamp: string, columns: readonly AnyColumn[]): Stamp | null {
  const [campaign = '', id = '', sums = ''] = stamp.split(':')
  if (sums.length !== WIDTH * columns.length) return null
  return {
    origin: ownOrigin(campaign, id),
    held: (column, cell) => sums.startsWith(checksum(cell), WIDTH * columns.indexOf(column)),
  }
}
