import type { z } from 'zod'
import { findCommand } from '@shared/api/all-commands'
import type { amendCommand, answerQuestion, sendCommand, Written } from '@shared/api/calls/writes'
import { checkAnswer } from '@shared/engine/dice/answers'
import type { InputLog } from '@shared/engine/dice/real-table'
import { refuse } from '@shared/engine/refusal'
import { AMENDED_CHARACTERS } from '@shared/journal/amendment'
import type { CampaignFile } from '../storage/campaign-file'
import type { Change } from '../storage/changes'
import { commandsSince, stepsOf, travel, type Direction, type UndoStep } from '../storage/history'
import { attempt, pendingIn, type Batch } from './batch'
import { standInFor, type PlayContext } from './play'
import { commandIdOf } from '@shared/engine/records'

// Each of these runs inside the transaction that `OpenCampaign.write` holds, and returns the rows that it changed.

function checkFresh(file: CampaignFile, revision: number | undefined): void {
  if (revision === undefined || revision === file.revision) return
  refuse('The campaign changed just before that. Look again, then retry.')
}

function checkNoQuestion(file: CampaignFile): void {
  if (file.pending !== null) refuse('Answer the open question first, or cancel it.')
}

const withOverrides = (inputLog: InputLog, overrides: InputLog): InputLog =>
  Object.fromEntries(Object.entries({ ...inputLog, ...overrides }).filter(([, value]) => value !== null))

export function command(
  context: PlayContext,
  { name, input, overrides, revision }: z.output<typeof sendCommand.input>,
): Change[] {
  checkNoQuestion(context.file)
  if (findCommand(context.rules, name).fresh) checkFresh(context.file, revision)
  const recorded = { commandId: context.file.revision + 1, name, input, inputLog: withOverrides({}, overrides) }
  return attempt(context, { amendment: null, commands: [recorded], appRollsTheRest: false })
}

/** The GM is not refused because a player answered first: that player's answer stands, and the GM's others count. */
export function answer(context: PlayContext, input: z.output<typeof answerQuestion.input>): Change[] {
  const { answers, appRollsTheRest, revision } = input
  const { playersSince = Infinity, question } = pendingIn(context.file) ?? {}
  const overtaken = playersSince <= revision && revision < context.file.revision
  if (!overtaken) checkFresh(context.file, revision)
  const wanted = Object.entries(answers).filter(([key]) => !overtaken || question?.asks.some((ask) => ask.key === key))
  return takeAnswers(context, Object.fromEntries(wanted), { appRollsTheRest })
}

/** The caller has checked that the roll is this player's, and is the one that they were shown. */
export function answerAsPlayer(context: PlayContext, key: string, given: unknown): Change[] {
  const playersSince = pendingIn(context.file)?.playersSince ?? context.file.revision
  return takeAnswers(context, { [key]: given }, { appRollsTheRest: false, playersSince })
}

function takeAnswers(
  context: PlayContext,
  answers: InputLog,
  { appRollsTheRest, playersSince }: Pick<Batch, 'appRollsTheRest' | 'playersSince'>,
): Change[] {
  const { question, asker, ...batch } = pendingIn(context.file) ?? refuse('There is no question to answer.')
  for (const [key, given] of Object.entries(answers)) {
    checkAnswer(question.asks.find((ask) => ask.key === key) ?? refuse('That was not asked.'), given)
  }
  return attempt(context, {
    amendment: batch.amendment && question.review ? { ...batch.amendment, review: 'accepted' } : batch.amendment,
    commands: batch.commands.map((recorded, i) =>
      i === asker ? { ...recorded, inputLog: withOverrides(recorded.inputLog, answers) } : recorded,
    ),
    appRollsTheRest: batch.appRollsTheRest || appRollsTheRest,
    playersSince,
  })
}

export function amend(context: PlayContext, change: z.output<typeof amendCommand.input>): Change[] {
  checkNoQuestion(context.file)
  checkFresh(context.file, change.revision)
  const [first, ...later] = commandsSince(context.file, change.commandId).map(({ changes, ...recorded }) => recorded)
  if (!first) refuse('That is too far back to change.')

  const input = typeof first.input === 'object' ? { ...first.input, ...change.input } : first.input
  const amended = { ...first, input, inputLog: withOverrides(first.inputLog, change.overrides) }
  const struck = standInFor({ ...first, inputLog: withOverrides(first.inputLog, { [AMENDED_CHARACTERS]: null }) })
  const last = standInFor({ commandId: context.file.revision + 1, inputLog: {} })
  const commands = [change.strike ? struck : amended, ...later, last]
  const label = change.label ?? `${change.strike ? 'Strike out' : 'Change'} ${first.label}`
  const amendment = { commandId: change.commandId, label, review: change.review ? 'wanted' : 'if needed' } as const
  return attempt(context, { amendment, commands, appRollsTheRest: false })
}

/** A second Esc finds no question, which is what was wanted. */
export function cancel({ file }: PlayContext): Change[] {
  if (file.pending !== null) file.advance(null)
  return []
}

/** An amendment made since may hold that command too: it goes, and the command as it first was stays. */
function stepsAfter(file: CampaignFile, commandId: number): UndoStep[] {
  const steps: UndoStep[] = []
  for (const step of stepsOf(file, 'undo')) {
    if (step.commands.at(-1)?.commandId === commandId)
      return steps.length ? steps : refuse('Nothing has happened since then.')
    steps.push(step)
  }
  return refuse('That is further back than Undo reaches.')
}

function nearest(file: CampaignFile, direction: Direction): UndoStep {
  const [step = refuse(`There is nothing to ${direction}.`)] = stepsOf(file, direction)
  return step
}

/** While a question is open, Undo cancels it. With `to`, it goes on until that command is the newest. */
export function undo(context: PlayContext, to?: number): Change[] {
  const { file } = context
  if (file.pending !== null) return cancel(context)
  file.advance(null)
  return travel(file, 'undo', to === undefined ? [nearest(file, 'undo')] : stepsAfter(file, to))
}

export function redo({ file }: PlayContext, all: boolean): Change[] {
  checkNoQuestion(file)
  file.advance(null)
  const next = nearest(file, 'redo')
  return travel(file, 'redo', all ? [...stepsOf(file, 'redo')] : [next])
}

/** What the page that sent a write is told of it. Every command writes a journal line, whose id gives the command's. */
export function replyTo(file: CampaignFile, changes: Change[]): Written {
  const made = (table: Change['table']) =>
    changes.flatMap((change) => (change.table === table && change.before === null ? change.id : []))
  const pending = pendingIn(file)
  const line = made('journal').at(-1)
  const commandId = pending?.commands[pending.asker]?.commandId ?? (line === undefined ? null : commandIdOf(line))
  return { done: !pending, commandId, created: made('characters') }
}
