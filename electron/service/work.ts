import { passTurn } from '@shared/api/commands/turns'
import { journalLines } from '@shared/engine/journal'
import { NeedsPeople, type Question, type Review } from '@shared/engine/question'
import { Refusal } from '@shared/engine/refusal'
import type { CampaignFile } from '../storage/campaign-file'
import { reversal, type Change } from '../storage/changes'
import { changesOf, movesSince, recordStep, type Move, type PlayedMove } from '../storage/history'
import { playMove, standInFor, worldFor, type Game } from './moves'
import { reviewOf } from './review'

/** What is to be played as one undo step. It is stored whole while it waits at a question. */
export interface Work {
  /** Set when the moves from `serial` on are taken back first. A review is needed if any can no longer be played. */
  amendment: { serial: number; label: string; review: 'wanted' | 'if needed' | 'accepted' } | null
  moves: (Move & { label?: string })[]
  appRollsTheRest: boolean
}

interface Pending extends Work {
  question: Question
  /** The place in `moves` of the one that asked. */
  asker: number
}

export function pendingIn(file: CampaignFile): Pending | null {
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

function play(game: Game, { amendment, moves, appRollsTheRest }: Work): Change[] {
  const { file } = game
  const takenBack = amendment ? reversal(movesSince(file, amendment.serial).flatMap((move) => move.changes)) : []
  file.apply(takenBack)

  const played: PlayedMove[] = []
  const dropped: Review['dropped'] = []
  function playOne(move: Work['moves'][number], i: number): void {
    const world = worldFor(game, move, appRollsTheRest)
    try {
      const done = playMove(file, world, move)
      if (done.changes.length || !amendment) played.push(done)
    } catch (stop) {
      if (stop instanceof NeedsPeople) {
        const involved = new Set([...world.characters.changed.keys(), ...stop.asks.map((ask) => ask.who)])
        const characters = [...involved].flatMap((id) => world.characters.find(id) ?? [])
        throw new Waiting({ asks: stop.asks, lines: journalLines(world), characters, review: null }, i)
      }
      if (!(stop instanceof Refusal && amendment && move.serial > amendment.serial && move.name !== passTurn.name))
        throw stop
      dropped.push({ label: move.label ?? move.name, reason: stop.message })
      playOne(standInFor(move), i)
    }
  }
  moves.forEach(playOne)

  const step = { from: amendment?.serial ?? played[0]?.serial ?? 0, takenBack, moves: played }
  if (amendment?.review === 'wanted' || (amendment?.review === 'if needed' && dropped.length)) {
    throw new Waiting(reviewOf(changesOf(step), dropped), 0)
  }
  recordStep(file, amendment?.label ?? played[0]?.label ?? '', step)
  return changesOf(step)
}

/** Plays the work to its end, or stores it with its question and the dice rolled so far, and changes nothing else. */
export function attempt(game: Game, work: Work): Change[] {
  try {
    const changes = game.file.transaction(() => play(game, work))
    game.file.advance(null)
    return changes
  } catch (stop) {
    if (!(stop instanceof Waiting)) throw stop
    const pending: Pending = { ...work, question: stop.question, asker: stop.asker }
    game.file.advance(JSON.stringify(pending))
    return []
  }
}
