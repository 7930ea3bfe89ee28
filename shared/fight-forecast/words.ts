import { LIMITS } from '../engine/records/limits'
import { counted, listed } from '../engine/text/phrase'
import { BREAKING_POINTS, MOST_ROUNDS, type Orders } from './fight'
import type { FightForecast, Spread } from './figures'
import type { Fate, Result } from './run'

/** In per cent. */
const STEPS = [0.1, 1, 2, 5, 10]

/** A chance, in steps no finer than its standard error. What was never seen is "under 0.1%", and not 0. */
export function chanceWords(chance: number, runs: number): string {
  const error = 100 * Math.max(Math.sqrt((chance * (1 - chance)) / runs), 2 / runs)
  const step = STEPS.find((one) => one >= error - 1e-9) ?? 20
  const figure = (percent: number) => `${Number(percent.toFixed(1))}%`
  if (100 * chance < step - 1e-9) return `under ${figure(step)}`
  if (100 * chance > 100 - step + 1e-9) return `over ${figure(100 - step)}`
  return figure(step * Math.round((100 * chance) / step))
}

export interface Verdict {
  word: string
  says: string
  /** From 0, for a fight that should harm nobody, to 3. */
  danger: number
}

export function verdictOf({ win, cutOff, wipe, anyDeath, anyDrop, anyImpairment }: FightForecast): Verdict {
  if (wipe >= 0.5) return { word: 'A massacre', says: 'They will probably all die.', danger: 3 }
  if (cutOff >= 0.5) return { word: 'A stalemate', says: 'Neither side can finish the other.', danger: 1 }
  if (win < 0.5) return { word: 'A defeat', says: 'They will probably lose.', danger: 3 }
  if (anyDeath >= 0.5) return { word: 'Deadly', says: 'Someone will probably die.', danger: 3 }
  if (anyDeath >= 0.2) return { word: 'Deadly', says: 'Someone may well die.', danger: 3 }
  if (anyDeath >= 0.02) return { word: 'Dangerous', says: 'They should win, but someone could die.', danger: 2 }
  if (win < 0.9) return { word: 'Hard', says: 'They may not win, but should all live.', danger: 1 }
  if (anyDeath >= 0.005 || Math.max(anyDrop, anyImpairment) >= 0.2) {
    return { word: 'Hard', says: 'They should win, and may be badly hurt.', danger: 1 }
  }
  return { word: 'Easy', says: 'They should win, with little harm.', danger: 0 }
}

/** The usual figure, and the range of eight runs in ten unless that is the same. */
export interface SpreadWords {
  usual: string
  range: string
}

export function roundsWords({ low, median, high }: Spread): SpreadWords {
  const figure = (rounds: number | null) => (rounds === MOST_ROUNDS ? `${rounds} or more` : rounds)
  return {
    usual: median === MOST_ROUNDS ? `${figure(median)} rounds` : counted(median ?? 0, 'round'),
    range: low === high ? '' : `${low} to ${figure(high)}`,
  }
}

export const NEVER_FIT = `Someone is not fit within ${LIMITS.days} days, with only the party to treat them.`

export function daysWords(days: Spread | null): SpreadWords {
  if (!days) return { usual: 'Nobody is left', range: '' }
  const { low, median, high } = days
  if (median === null) return { usual: 'Not without help', range: low === null ? '' : `${counted(low, 'day')} at best` }
  const usual = median ? counted(median, 'day') : 'At once'
  if (high === null) return { usual, range: `${low} to never` }
  return { usual, range: low === high ? '' : `${low} to ${high}${median ? '' : ' days'}` }
}

/** The chief chances, each with its label. */
export const chancesOf = ({ win, anyDeath, wipe, runs }: FightForecast): [label: string, words: string][] => [
  ['Win', chanceWords(win, runs)],
  ['Any death', chanceWords(anyDeath, runs)],
  ['All die', chanceWords(wipe, runs)],
]

const withRange = ({ usual, range }: SpreadWords) => (range ? `${usual} (${range})` : usual)

/** How long the fight and the recovery take, each with its label. */
export const spansOf = ({ rounds, days }: FightForecast): [label: string, words: string][] => [
  ['Lasts', withRange(roundsWords(rounds))],
  ['Fit again', withRange(daysWords(days))],
]

const cutOffWords = ({ cutOff, runs }: FightForecast) =>
  cutOff ? `Cut off with no winner after ${MOST_ROUNDS} rounds: ${chanceWords(cutOff, runs)} of runs.` : ''

export const unarmedWords = ({ unarmed }: FightForecast) =>
  `${listed(unarmed, 6)} ${unarmed.length > 1 ? 'have no weapon, and never attack' : 'has no weapon, and never attacks'}.`

/** What a reader of the figures should know besides, a sentence each. */
export const caveatsOf = (forecast: FightForecast): string[] => [
  ...(forecast.unarmed.length ? [unarmedWords(forecast)] : []),
  ...(forecast.cutOff ? [cutOffWords(forecast)] : []),
]

const AIM_WORDS = { focus: 'focuses', spread: 'spreads' }

export const ordersWords = ({ party, enemy, breaks }: Orders) =>
  `The party ${AIM_WORDS[party]} its attacks. The enemy ${AIM_WORDS[enemy]}, and ${BREAKING_POINTS[breaks].words}.`

export const NO_MAP = 'There is no map: everyone can reach everyone, and nobody takes cover.'

/** What is assumed in any game. */
export const ASSUMED = [
  'Nobody finishes off the fallen, the party never runs, and neutrals stand by. The enemy aids nobody.',
  'Nobody runs out of reloads. Afterwards, hazards end, and whoever can act tends those in danger. A death then counts.',
  'Recovery is triage, then the best rest, with the party’s best medic treating the worst hurt first.',
]

const ENDINGS = { won: 'Won in', lost: 'Lost in', cutOff: 'Cut off after' }

/** "Won in 4 rounds. Odo dies. Kestrel drops." */
export function storyWords({ ending, rounds, fates }: Result, party: readonly { name: string }[]): string {
  function news(holds: (fate: Fate) => boolean, one: string, many: string): string[] {
    const names = party.filter((_, i) => fates[i] && holds(fates[i])).map(({ name }) => name)
    return names.length ? [`${listed(names, 6)} ${names.length > 1 ? many : one}.`] : []
  }
  const harm = [
    ...news(({ died }) => died, 'dies', 'die'),
    ...news(({ died, dropped }) => dropped && !died, 'drops', 'drop'),
    ...news(({ impaired }) => impaired, 'is impaired', 'are impaired'),
  ]
  return `${ENDINGS[ending]} ${counted(rounds, 'round')}. ${harm.join(' ') || 'Nobody drops.'}`
}
