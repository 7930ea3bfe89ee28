import zlib from 'node:zlib'
import type { InputLog } from '@shared/engine/dice/real-table'
import { LIMITS } from '@shared/engine/records/limits'
import type { CampaignFile } from './campaign-file'
import { netChanges, reversal, type Change } from './changes'
import { FileFault } from './faults'
import { dropLongTexts, withLongTexts, withoutLongTexts } from './step-texts'

/** A command, with all that it takes to run it again. */
export interface RecordedCommand {
  commandId: number
  name: string
  input: unknown
  inputLog: InputLog
}

export interface PlayedCommand extends RecordedCommand {
  label: string
  changes: Change[]
}

/** One Undo. It is usually one command; an amendment takes back every command from `from` on, and plays them anew. */
export interface UndoStep {
  from: number
  takenBack: Change[]
  commands: PlayedCommand[]
}

export const changesOf = (step: UndoStep) => [
  ...step.takenBack,
  ...step.commands.flatMap((recorded) => recorded.changes),
]

const IN_ORDER = {
  undo: 'FROM steps WHERE undone = 0 ORDER BY id DESC',
  redo: 'FROM steps WHERE undone = 1 ORDER BY id',
}

export type Direction = keyof typeof IN_ORDER

export const labelOf = (file: CampaignFile, direction: Direction) =>
  file.text(`SELECT label ${IN_ORDER[direction]} LIMIT 1`)

/** The same step, with each image of a row put through `convert`. */
function withImages(step: UndoStep, convert: (image: string) => string): UndoStep {
  const converted = (changes: Change[]) =>
    changes.map(({ before, after, ...row }) => ({
      ...row,
      before: before && convert(before),
      after: after && convert(after),
    }))
  const commands = step.commands.map((recorded) => ({ ...recorded, changes: converted(recorded.changes) }))
  return { ...step, takenBack: converted(step.takenBack), commands }
}

/** The JSON text of the steps in one direction, nearest first. Each is stored deflated, at about a fifth of its size. */
export function* stepsAsText(file: CampaignFile, direction: Direction): Generator<string> {
  for (const data of file.sql(`SELECT data ${IN_ORDER[direction]}`).pluck().iterate()) {
    if (!Buffer.isBuffer(data)) throw new FileFault('damaged', file.path)
    yield String(zlib.inflateSync(data))
  }
}

/** The steps that lie in one direction, nearest first. Each is read only when it is reached. */
export function* stepsOf(file: CampaignFile, direction: Direction): Generator<UndoStep> {
  for (const text of stepsAsText(file, direction)) {
    yield withImages(JSON.parse(text), (image) => withLongTexts(file, image))
  }
}

export function recordStep(file: CampaignFile, label: string, step: UndoStep): void {
  file.sql('DELETE FROM steps WHERE undone = 1').run()
  const [id = 1] = file.ids('SELECT coalesce(max(id), 0) + 1 FROM steps')
  const text = JSON.stringify(withImages(step, (image) => withoutLongTexts(file, image, id)))
  const data = zlib.deflateSync(text, { level: 3 })
  file.sql('INSERT INTO steps (id, undone, label, data) VALUES (?, 0, ?, ?)').run(id, label, data)
  file.sql('DELETE FROM steps WHERE id <= ?').run(id - LIMITS.undoSteps)
  dropLongTexts(file, id - LIMITS.undoSteps)
}

/** Undoes or redoes the nearest `steps` from their stored rows, rolling nothing. */
export function travel(file: CampaignFile, direction: Direction, steps: UndoStep[]): Change[] {
  const changes =
    direction === 'undo' ? reversal(steps.toReversed().flatMap(changesOf)) : netChanges(steps.flatMap(changesOf))
  file.apply(changes)
  file
    .sql(`UPDATE steps SET undone = 1 - undone WHERE id IN (SELECT id ${IN_ORDER[direction]} LIMIT ?)`)
    .run(steps.length)
  return changes
}

/** The commands that stand, from the one with this command id on, oldest first. Empty if that one is out of reach. */
export function commandsSince(file: CampaignFile, commandId: number): PlayedCommand[] {
  const commands: PlayedCommand[] = []
  let replacedFrom = Infinity
  for (const step of stepsOf(file, 'undo')) {
    commands.unshift(
      ...step.commands.filter((recorded) => recorded.commandId >= commandId && recorded.commandId < replacedFrom),
    )
    replacedFrom = Math.min(replacedFrom, step.from)
    if (replacedFrom <= commandId) break
  }
  return commands[0]?.commandId === commandId ? commands : []
}
