import type { InputLog } from '@shared/engine/dice/real-table'
import type { Id } from '@shared/engine/records'
import { LIMITS } from '@shared/engine/records/limits'
import type { CampaignFile } from './campaign-file'
import { netChanges, reversal, type Change, type States } from './changes'
import { deflated, inflated } from './deflated'
import { FileFault } from './faults'
import { dropLongTexts, withLongTexts, withoutLongTexts } from './step-texts'

/** A command, with all that it takes to run it again. */
export interface RecordedCommand {
  commandId: number
  name: string
  input: unknown
  inputLog: InputLog
}

export interface PlayedCommand<Row = Change> extends RecordedCommand {
  label: string
  changes: Row[]
}

/** One Undo. It is usually one command; an amendment takes back every command from `from` on, and plays them anew. */
export interface UndoStep<Row = Change> {
  from: number
  takenBack: Row[]
  commands: PlayedCommand<Row>[]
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

/** A change to a character's state alone is stored without the rest of the row, which is most of it. */
type StoredChange = Change | { id: Id; states: States }

/** The same step, with each change put through `convert`: in the order in which they were made, or `backwards`. */
function converted<From, To>(step: UndoStep<From>, convert: (change: From) => To, backwards = false): UndoStep<To> {
  const ordered = <T>(list: T[]) => (backwards ? list.toReversed() : list)
  const lists = [step.takenBack, ...step.commands.map(({ changes }) => changes)]
  const [takenBack = [], ...rest] = ordered(ordered(lists).map((changes) => ordered(ordered(changes).map(convert))))
  return { ...step, takenBack, commands: step.commands.map((played, i) => ({ ...played, changes: rest[i] ?? [] })) }
}

function withImages(change: StoredChange, convert: (image: string) => string): StoredChange {
  if (!('table' in change)) return { id: change.id, states: [convert(change.states[0]), convert(change.states[1])] }
  const { table, id, before, after } = change
  return { table, id, before: before && convert(before), after: after && convert(after) }
}

/** The JSON text of the steps in one direction, nearest first. */
export function* stepsAsText(file: CampaignFile, direction: Direction): Generator<string> {
  for (const data of file.sql(`SELECT data ${IN_ORDER[direction]}`).pluck().iterate()) {
    if (!Buffer.isBuffer(data)) throw new FileFault('damaged', file.path)
    yield inflated(data)
  }
}

/** The steps that lie in one direction, nearest first. Each is read only when it is reached. */
export function* stepsOf(file: CampaignFile, direction: Direction): Generator<UndoStep> {
  /** The characters' rows as the steps so far would leave them, but for their states. */
  const rows = new Map<Id, string | null>()
  function whole(stored: StoredChange): Change {
    const change = withImages(stored, (image) => withLongTexts(file, image))
    if ('table' in change) {
      if (change.table === 'characters') rows.set(change.id, direction === 'undo' ? change.before : change.after)
      return change
    }
    const { id, states } = change
    const row = rows.get(id) ?? file.image('characters', id)
    if (row === null) throw new FileFault('damaged', file.path)
    const character = JSON.parse(row)
    const imageWith = (state: string) => JSON.stringify({ ...character, state: JSON.parse(state) })
    return { table: 'characters', id, before: imageWith(states[0]), after: imageWith(states[1]), states }
  }
  for (const text of stepsAsText(file, direction)) yield converted(JSON.parse(text), whole, direction === 'undo')
}

export function recordStep(file: CampaignFile, label: string, step: UndoStep): void {
  file.sql('DELETE FROM steps WHERE undone = 1').run()
  const [id = 1] = file.ids('SELECT coalesce(max(id), 0) + 1 FROM steps')
  function stored(change: Change): StoredChange {
    // A line is written once, so it has no text to share with other steps.
    if (change.table === 'journal') return change
    const kept = change.states ? { id: change.id, states: change.states } : change
    return withImages(kept, (image) => withoutLongTexts(file, image, id))
  }
  const text = JSON.stringify(converted(step, stored))
  file.sql('INSERT INTO steps (id, undone, label, data) VALUES (?, 0, ?, ?)').run(id, label, deflated(text))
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
