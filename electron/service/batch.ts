import { passTurn } from '@shared/api/commands/turns'
import { NeedsPeople, type Question, type Review } from '@shared/engine/dice/question'
import { journalLines } from '@shared/engine/journal'
import { Refusal } from '@shared/engine/refusal'
import type { CampaignFile } from '../storage/campaign-file'
import { reversal, type Change } from '../storage/changes'
import { changesOf, commandsSince, recordStep, type RecordedCommand, type PlayedCommand } from '../storage/history'
import { playCommand, standInFor, worldFor, type PlayContext } from './play'
import { reviewOf } from './review'

/** What is to be played as one undo step. It is stored whole while it waits at a question. */
export interface Batch {
  /** Set when the commands from `commandId` on are taken back first. A review is needed if any can no longer be played. */
  amendment: { commandId: number; label: string; review: 'wanted' | 'if needed' | 'accepted' } | null
  commands: (RecordedCommand & { label?: string })[]
  appRollsTheRest: boolean
  /** Set while nothing has happened since this revision but players answering their own rolls. */
  playersSince?: number
}

interface PendingBatch extends Batch {
  question: Question
  /** The place in `commands` of the one that asked. */
  asker: number
}

export function pendingIn(file: CampaignFile): PendingBatch | null {
  const text = file.pending
  return text === null ? null : JSON.parse(text)
}

/** Thrown to roll back whatever was played before a question came up. */
class Waiting extends Error {
  constructor(
    readonly question: Question,
    readonly asker: number,
  ) {
    super('Waiting for an answer.')
  }
}

function play(context: PlayContext, { amendment, commands, appRollsTheRest }: Batch): Change[] {
  const { file } = context
  const takenBack = amendment
    ? reversal(commandsSince(file, amendment.commandId).flatMap((recorded) => recorded.changes))
    : []
  file.apply(takenBack)

  const played: PlayedCommand[] = []
  const dropped: Review['dropped'] = []
  function playOne(recorded: Batch['commands'][number], i: number): void {
    const world = worldFor(context, recorded, appRollsTheRest)
    try {
      const done = playCommand(file, world, recorded)
      if (done.changes.length || !amendment) played.push(done)
    } catch (stop) {
      if (stop instanceof NeedsPeople) {
        const involved = new Set([...world.characters.changed.keys(), ...stop.asks.map((ask) => ask.who)])
        const characters = [...involved].flatMap((id) => world.characters.find(id) ?? [])
        throw new Waiting({ asks: stop.asks, lines: journalLines(world), characters, review: null }, i)
      }
      if (!(
        stop instanceof Refusal &&
        amendment &&
        recorded.commandId > amendment.commandId &&
        recorded.name !== passTurn.name
      ))
        throw stop
      dropped.push({ label: recorded.label ?? recorded.name, reason: stop.message })
      playOne(standInFor(recorded), i)
    }
  }
  commands.forEach(playOne)

  const step = { from: amendment?.commandId ?? played[0]?.commandId ?? 0, takenBack, commands: played }
  if (amendment?.review === 'wanted' || (amendment?.review === 'if needed' && dropped.length)) {
    throw new Waiting(reviewOf(changesOf(step), dropped), 0)
  }
  recordStep(file, amendment?.label ?? played[0]?.label ?? '', step)
  return changesOf(step)
}

/** Plays a batch to its end, or stores it with its question and the dice rolled so far, and changes nothing else. */
export function attempt(context: PlayContext, batch: Batch): Change[] {
  try {
    const changes = context.file.transaction(() => play(context, batch))
    context.file.advance(null)
    return changes
  } catch (stop) {
    if (!(stop instanceof Waiting)) throw stop
    const pending: PendingBatch = { ...batch, question: stop.question, asker: stop.asker }
    context.file.advance(JSON.stringify(pending))
    return []
  }
}
