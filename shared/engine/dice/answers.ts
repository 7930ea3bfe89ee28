import { z } from 'zod'
import { parseOrRefuse, whole } from '../records/fields'
import { LIMITS } from '../records/limits'
import { refuse } from '../refusal'
import { counted } from '../text/phrase'
import { plainDigits, typedWhole } from '../text/typed-text'
import { APP_ROLLS, type Ask, type RollAsk } from './question'
import type { Rolled } from './table'

/** The totals that a player could call, or undefined if the roll needs its faces. */
export const totalsOf = ({ dice, sides, explodes, brief }: RollAsk) =>
  brief ? brief.total : { least: dice, most: explodes ? LIMITS.score : dice * sides }

function checkFaces({ dice, sides, explodes }: RollAsk, given: unknown): void {
  const { faces } = parseOrRefuse(z.object({ faces: z.array(whole('A face', 1, sides)) }), given)
  const more = explodes ? faces.filter((face) => face === sides).length : 0
  const why = more ? `, with one more for each ${sides}` : ''
  if (faces.length !== dice + more) {
    refuse(`This roll has ${counted(dice + more, 'die', 'dice')}${why}, not ${faces.length}.`)
  }
}

/** Refuses dice that cannot have been rolled. Cards and decisions are checked by the table as it plays them. */
export function checkAnswer(ask: Ask, given: unknown): void {
  if (ask.kind !== 'roll' || given === APP_ROLLS) return
  if (typeof given !== 'object' || given === null || !('total' in given)) return checkFaces(ask, given)
  const { least, most } = totalsOf(ask) ?? refuse('This roll needs the faces of its dice.')
  if (ask.explodes && Number(given.total) < least) refuse(`This total must be at least ${least}.`)
  parseOrRefuse(whole('This total', least, most), given.total)
}

/** Several numbers are always faces. One is the total, unless `asFaces` says otherwise or the roll takes no total. */
export function readRoll(ask: RollAsk, typed: string, asFaces: boolean, ticks: string[]): Rolled {
  const words = plainDigits(typed)
    .split(/[\s,;、]+/)
    .filter(Boolean)
  const numbers = words.map((word) =>
    Number.isNaN(typedWhole(word)) ? refuse(`“${word}” is not a whole number.`) : typedWhole(word),
  )
  const [total = refuse('Type what was rolled.'), second] = numbers
  const rolled = asFaces || second !== undefined || !totalsOf(ask) ? { faces: numbers } : { total, ticks }
  checkAnswer(ask, rolled)
  return rolled
}
