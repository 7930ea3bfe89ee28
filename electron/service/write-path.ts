import type { z } from 'zod'
import { findCommand } from '@shared/api/all-commands'
import type { amendCommand, answerQuestion, sendCommand } from '@shared/api/calls/writes'
import { checkAnswer } from '@shared/engine/answers'
import type { Tape } from '@shared/engine/real-table'
import { refuse } from '@shared/engine/refusal'
import { HINDSIGHT } from '@shared/journal/hindsight'
import type { CampaignFile } from '../storage/campaign-file'
import type { Change } from '../storage/changes'
import { movesSince, stepsOf, travel, type Direction, type Step } from '../storage/history'
import { standInFor, type Game } from './moves'
import { attempt, pendingIn } from './work'

// Each of these runs inside the transaction that `OpenCampaign.write` holds, and returns the rows that it changed.

function checkFresh(file: CampaignFile, revision: number | undefined): void {
  if (revision === undefined || revision === file.revision) return
  refuse('The campaign changed just before that. Look again, then retry.')
}

function checkNoQuestion(file: CampaignFile): void {
  if (file.pending !== null) refuse('Answer the open question first, or cancel it.')
}

const withRulings = (tape: Tape, rulings: Tape): Tape =>
  Object.fromEntries(Object.entries({ ...tape, ...rulings }).filter(([, value]) => value !== null))

export function command(game: Game, { name, input, rulings, revision }: z.output<typeof sendCommand.input>): Change[] {
  checkNoQuestion(game.file)
  if (findCommand(game.rules, name).fresh) checkFresh(game.file, revision)
  const move = { serial: game.file.revision + 1, name, input, tape: withRulings({}, rulings) }
  return attempt(game, { amendment: null, moves: [move], appRollsTheRest: false })
}

export function answer(
  game: Game,
  { answers, appRollsTheRest, revision }: z.output<typeof answerQuestion.input>,
): Change[] {
  checkFresh(game.file, revision)
  const { question, asker, ...work } = pendingIn(game.file) ?? refuse('There is no question to answer.')
  for (const [key, given] of Object.entries(answers)) {
    checkAnswer(question.asks.find((ask) => ask.key === key) ?? refuse('That was not asked.'), given)
  }
  return attempt(game, {
    amendment: work.amendment && question.review ? { ...work.amendment, review: 'accepted' } : work.amendment,
    moves: work.moves.map((move, i) => (i === asker ? { ...move, tape: withRulings(move.tape, answers) } : move)),
    appRollsTheRest: work.appRollsTheRest || appRollsTheRest,
  })
}

export function amend(game: Game, change: z.output<typeof amendCommand.input>): Change[] {
  checkNoQuestion(game.file)
  checkFresh(game.file, change.revision)
  const [first, ...later] = movesSince(game.file, change.serial).map(({ changes, ...move }) => move)
  if (!first) refuse('That is too far back to change.')

  const input = typeof first.input === 'object' ? { ...first.input, ...change.input } : first.input
  const amended = { ...first, input, tape: withRulings(first.tape, change.rulings) }
  const struck = standInFor({ ...first, tape: withRulings(first.tape, { [HINDSIGHT]: null }) })
  const last = standInFor({ serial: game.file.revision + 1, tape: {} })
  const moves = [change.strike ? struck : amended, ...later, last]
  const label = change.label ?? `${change.strike ? 'Strike out' : 'Change'} ${first.label}`
  const amendment = { serial: change.serial, label, review: change.review ? 'wanted' : 'if needed' } as const
  return attempt(game, { amendment, moves, appRollsTheRest: false })
}

export function cancel({ file }: Game): Change[] {
  if (file.pending === null) refuse('There is no question to cancel.')
  file.advance(null)
  return []
}

/** An amendment made since may hold that command too: it goes, and the command as it first was stays. */
function stepsAfter(file: CampaignFile, serial: number): Step[] {
  const steps: Step[] = []
  for (const step of stepsOf(file, 'undo')) {
    if (step.moves.at(-1)?.serial === serial) return steps.length ? steps : refuse('Nothing has happened since then.')
    steps.push(step)
  }
  return refuse('That is further back than Undo reaches.')
}

function nearest(file: CampaignFile, direction: Direction): Step {
  const [step = refuse(`There is nothing to ${direction}.`)] = stepsOf(file, direction)
  return step
}

/** While a question is open, Undo cancels it. With `to`, it goes on until that command is the newest. */
export function undo(game: Game, to?: number): Change[] {
  const { file } = game
  if (file.pending !== null) return cancel(game)
  file.advance(null)
  return travel(file, 'undo', to === undefined ? [nearest(file, 'undo')] : stepsAfter(file, to))
}

export function redo({ file }: Game, all: boolean): Change[] {
  checkNoQuestion(file)
  file.advance(null)
  const next = nearest(file, 'redo')
  return travel(file, 'redo', all ? [...stepsOf(file, 'redo')] : [next])
}
