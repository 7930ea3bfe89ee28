import zlib from 'node:zlib'
import { LIMITS } from '@shared/engine/limits'
import type { Tape } from '@shared/engine/real-table'
import type { CampaignFile } from './campaign-file'
import { netChanges, reversal, type Change } from './changes'
import { FileFault } from './faults'
import { dropLongTexts, withLongTexts, withoutLongTexts } from './step-texts'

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

/** The same step, with each image of a row put through `convert`. */
function withImages(step: Step, convert: (image: string) => string): Step {
  const converted = (changes: Change[]) =>
    changes.map(({ before, after, ...row }) => ({
      ...row,
      before: before && convert(before),
      after: after && convert(after),
    }))
  const moves = step.moves.map((move) => ({ ...move, changes: converted(move.changes) }))
  return { ...step, takenBack: converted(step.takenBack), moves }
}

/** The JSON text of the steps in one direction, nearest first. Each is stored deflated, at about a fifth of its size. */
export function* stepsAsText(file: CampaignFile, direction: Direction): Generator<string> {
  for (const data of file.sql(`SELECT data ${IN_ORDER[direction]}`).pluck().iterate()) {
    if (!Buffer.isBuffer(data)) throw new FileFault('damaged', file.path)
    yield String(zlib.inflateSync(data))
  }
}

/** The steps that lie in one direction, nearest first. Each is read only when it is reached. */
export function* stepsOf(file: CampaignFile, direction: Direction): Generator<Step> {
  for (const text of stepsAsText(file, direction)) {
    yield withImages(JSON.parse(text), (image) => withLongTexts(file, image))
  }
}

export function recordStep(file: CampaignFile, label: string, step: Step): void {
  file.sql('DELETE FROM steps WHERE undone = 1').run()
  const [id = 1] = file.ids('SELECT coalesce(max(id), 0) + 1 FROM steps')
  const text = JSON.stringify(withImages(step, (image) => withoutLongTexts(file, image, id)))
  const data = zlib.deflateSync(text, { level: 3 })
  file.sql('INSERT INTO steps (id, undone, label, data) VALUES (?, 0, ?, ?)').run(id, label, data)
  file.sql('DELETE FROM steps WHERE id <= ?').run(id - LIMITS.undoSteps)
  dropLongTexts(file, id - LIMITS.undoSteps)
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
