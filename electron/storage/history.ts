import { LIMITS } from '@shared/engine/limits'
import type { Tape } from '@shared/engine/real-table'
import { reversed, type CampaignFile, type Change } from './campaign-file'

/** A command, with all that it takes to run it again. */
export interface Move {
  serial: number
  name: string
  input: unknown
  tape: Tape
}

export interface PlayedMove extends Move {
  label: string
  changes: Change[]
}

/** One Undo. It is usually one move; an amendment takes back every move from `from` on, and plays them anew. */
export interface Step {
  from: number
  takenBack: Change[]
  moves: PlayedMove[]
}

export const changesOf = (step: Step) => [...step.takenBack, ...step.moves.flatMap((move) => move.changes)]

const TOP = { undo: 'SELECT max(id) FROM steps WHERE undone = 0', redo: 'SELECT min(id) FROM steps WHERE undone = 1' }

export type Direction = keyof typeof TOP

export const labelOf = (file: CampaignFile, direction: Direction) =>
  file.text(`SELECT label FROM steps WHERE id = (${TOP[direction]})`)

export function topStep(file: CampaignFile, direction: Direction): Step | null {
  const data = file.text(`SELECT data FROM steps WHERE id = (${TOP[direction]})`)
  return data === null ? null : JSON.parse(data)
}

export function recordStep(file: CampaignFile, label: string, step: Step): void {
  file.sql('DELETE FROM steps WHERE undone = 1').run()
  const added = file.sql('INSERT INTO steps (undone, label, data) VALUES (0, ?, ?)').run(label, JSON.stringify(step))
  file.sql('DELETE FROM steps WHERE id <= ?').run(Number(added.lastInsertRowid) - LIMITS.undoSteps)
}

/** Undoes or redoes one step from its stored rows, rolling nothing. Null if there is none. */
export function travel(file: CampaignFile, direction: Direction): Change[] | null {
  const step = topStep(file, direction)
  if (!step) return null
  const changes = direction === 'undo' ? reversed(changesOf(step)) : changesOf(step)
  file.apply(changes)
  file.sql(`UPDATE steps SET undone = 1 - undone WHERE id = (${TOP[direction]})`).run()
  return changes
}

/** The moves that stand, from the one with this serial on, oldest first. Empty if that one is out of reach. */
export function movesSince(file: CampaignFile, serial: number): PlayedMove[] {
  const moves: PlayedMove[] = []
  let replacedFrom = Infinity
  for (const data of file.sql('SELECT data FROM steps WHERE undone = 0 ORDER BY id DESC').pluck().iterate()) {
    const step: Step = JSON.parse(String(data))
    moves.unshift(...step.moves.filter((move) => move.serial >= serial && move.serial < replacedFrom))
    replacedFrom = Math.min(replacedFrom, step.from)
    if (replacedFrom <= serial) break
  }
  return moves[0]?.serial === serial ? moves : []
}
