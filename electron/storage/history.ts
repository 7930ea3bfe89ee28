import { LIMITS } from '@shared/engine/limits'
import type { Tape } from '@shared/engine/real-table'
import type { CampaignFile } from './campaign-file'
import { netChanges, reversal, type Change } from './changes'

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

const IN_ORDER = {
  undo: 'FROM steps WHERE undone = 0 ORDER BY id DESC',
  redo: 'FROM steps WHERE undone = 1 ORDER BY id',
}

export type Direction = keyof typeof IN_ORDER

export const labelOf = (file: CampaignFile, direction: Direction) =>
  file.text(`SELECT label ${IN_ORDER[direction]} LIMIT 1`)

/** The steps that lie in one direction, nearest first. Each is read only when it is reached. */
export function* stepsOf(file: CampaignFile, direction: Direction): Generator<Step> {
  for (const data of file.sql(`SELECT data ${IN_ORDER[direction]}`).pluck().iterate()) yield JSON.parse(String(data))
}

export function recordStep(file: CampaignFile, label: string, step: Step): void {
  file.sql('DELETE FROM steps WHERE undone = 1').run()
  const added = file.sql('INSERT INTO steps (undone, label, data) VALUES (0, ?, ?)').run(label, JSON.stringify(step))
  file.sql('DELETE FROM steps WHERE id <= ?').run(Number(added.lastInsertRowid) - LIMITS.undoSteps)
}

/** Undoes or redoes the nearest `steps` from their stored rows, rolling nothing. */
export function travel(file: CampaignFile, direction: Direction, steps: Step[]): Change[] {
  const changes =
    direction === 'undo' ? reversal(steps.toReversed().flatMap(changesOf)) : netChanges(steps.flatMap(changesOf))
  file.apply(changes)
  file
    .sql(`UPDATE steps SET undone = 1 - undone WHERE id IN (SELECT id ${IN_ORDER[direction]} LIMIT ?)`)
    .run(steps.length)
  return changes
}

/** The moves that stand, from the one with this serial on, oldest first. Empty if that one is out of reach. */
export function movesSince(file: CampaignFile, serial: number): PlayedMove[] {
  const moves: PlayedMove[] = []
  let replacedFrom = Infinity
  for (const step of stepsOf(file, 'undo')) {
    moves.unshift(...step.moves.filter((move) => move.serial >= serial && move.serial < replacedFrom))
    replacedFrom = Math.min(replacedFrom, step.from)
    if (replacedFrom <= serial) break
  }
  return moves[0]?.serial === serial ? moves : []
}
