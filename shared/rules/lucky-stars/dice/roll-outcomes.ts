import { sum, type Key, type RollBrief } from '../../../engine/dice/table'
import { outcome, type ShownDice } from '../../../engine/outcome'
import { partyNews } from '../../../engine/party-news'
import type { Id } from '../../../engine/records'
import { joined, plain, say, signed, toned, type Phrase } from '../../../engine/text/phrase'
import { supplyName, type SupplyDie } from '../names'
import type { Term } from '../sheet/scores'
import { chanceToReach } from './odds'
import { advantageName, type Pool } from './pool'
import type { RollPurpose, RollOverride } from './rolls'

export interface Roll {
  who: Id
  key: Key
  purpose: RollPurpose
  title: string
  other?: Id
  pool: Pool
  override: RollOverride
  /** Empty when a player called the total. */
  faces: number[]
  /** What Luck added. */
  luck: number
  total: number
  target: number | null
  success: boolean
}

export const figure = (n: number) => (n < 0 ? signed(n) : String(n))

/** " + FORT 2 − Shaken 1" */
export const termWords = (terms: readonly Term[]) =>
  terms
    .map(({ source, value, worked }) => ` ${value < 0 ? '−' : '+'} ${source}${worked ? '' : ` ${Math.abs(value)}`}`)
    .join('')

/** "AGI bonus 2 + Armor 1" */
export const sumOf = (terms: readonly Term[]) => termWords(terms).replace(/^ \+? ?/, '')

/** "2d6 + FORT 2 − Shaken 1" */
export const poolWords = ({ dice, terms }: Pool) => `${dice}d6${termWords(terms)}`

export const shownDice = (sides: number, faces: number[]): ShownDice => ({ sides, faces, kept: faces.map((_, i) => i) })

/** "Add FORT 2", or "Add 3: KNO 1 + Medic Training 2" */
function addedWords({ terms, bonus }: Pool): string {
  if (!terms.length) return 'The dice alone'
  return terms.length === 1 && bonus >= 0 ? `Add ${sumOf(terms)}` : `Add ${figure(bonus)}: ${sumOf(terms)}`
}

export function briefOf(title: string, pool: Pool, target?: number, luck = false, other?: Id): RollBrief {
  const notes = ['each 6 adds a die', luck && 'leave out Luck’s d4, which comes next']
  return {
    title: target === undefined ? title : `${title}, against ${target}`,
    detail: joined([addedWords(pool), ...notes]),
    seen: { aptitude: pool.terms[0]?.source, how: plain(joined([`Add ${figure(pool.bonus)}`, ...notes])), other },
    odds: target === undefined ? undefined : chanceToReach({ ...pool, luck }, target),
    total: { least: pool.bonus + pool.dice, most: pool.bonus + 200 },
  }
}

/** "9 + FORT 2 − Shaken 1 = 10" */
export function sumWords({ faces, pool, luck, total }: Roll): Phrase {
  const lucky = luck ? ` + Luck ${luck}` : ''
  const start = faces.length ? `${sum(faces)}${termWords(pool.terms)}` : luck ? `Called ${figure(total - luck)}` : ''
  const added = Boolean(luck) || (faces.length > 0 && pool.terms.length > 0)
  const dice = pool.dice === 2 ? '' : ` (${advantageName(pool.advantage).toLowerCase()})`
  return say`${added ? `${start}${lucky} = ` : !faces.length && 'Called '}${toned('strong', figure(total))}${dice}`
}

const VERBS: Partial<Record<RollPurpose, [failure: string, success: string]>> = {
  dying: ['fails a Dying check', 'holds on'],
  breath: ['runs out of air', 'lasts without air'],
  sick: ['cannot keep it down', 'keeps it down'],
  setting: ['cannot bear the setting', 'bears the setting'],
}

export const rolled = outcome<Roll>('rolled', (roll, people) => {
  const { who, other, purpose, title, total, target, success } = roll
  const name = people.name(who)
  const patient = other && other !== who ? ` for ${people.name(other)}` : ''
  const verb = VERBS[purpose]?.[Number(success)] ?? `${success ? 'passes' : 'fails'} the ${title}${patient}`
  const sentence = target === null ? say`${name} rolls ${figure(total)} for ${title}` : say`${name} ${verb}`
  return {
    kind: 'roll',
    text: target === null ? sentence : say`${sentence}: ${figure(total)} against ${target}`,
    detail: sumWords(roll),
    dice: shownDice(6, roll.faces),
    seen: people.isFriendly(who) && purpose !== 'initiative' ? plain(sentence) : undefined,
    quiet: purpose === 'initiative' || purpose === 'repair',
  }
})

export const contested = outcome<{ rolls: [Roll, Roll] }>('contested', ({ rolls }, people) => {
  const [winner, loser] = rolls[0].total >= rolls[1].total ? rolls : [rolls[1], rolls[0]]
  const tie = winner.total === loser.total
  const sentence = say`${people.name(winner.who)} ${tie ? 'ties with' : 'wins a contest with'} ${people.name(loser.who)}`
  return {
    kind: 'roll',
    text: say`${sentence}: ${figure(winner.total)} against ${figure(loser.total)}`,
    detail: joined([sumWords(winner), sumWords(loser)], ' against '),
    dice: shownDice(6, winner.faces),
    seen: !tie && rolls.some(({ who }) => people.isFriendly(who)) ? plain(sentence) : undefined,
  }
})

export const supplyRolled = outcome<{
  who: Id
  name: string
  face: number
  before: SupplyDie
  after: SupplyDie
  quiet: boolean
}>('supplyRolled', ({ who, name, face, before, after, quiet }, people) => {
  const result = after === before ? `stays a d${before}` : after ? `drops to a ${supplyName(after)}` : 'is now empty'
  const detail = [`${face > 3 ? 'Above 3' : '3 or less'} on the d${before} supply die`]
  return {
    ...partyNews(people, [who], 'roll', say`${people.name(who)}’s ${name} ${result}`, detail),
    ...(quiet && { seen: undefined }),
    dice: shownDice(before, [face]),
    quiet,
  }
})
