import type { Key, RollBrief } from '../../../engine/dice/table'
import { outcome, type NameResolver } from '../../../engine/outcome'
import type { Id } from '../../../engine/records'
import { capitalised, counted, joined, plain, say, signed, toned, type Phrase } from '../../../engine/text/phrase'
import { doingWords } from '../../../engine/text/sentences'
import { COMMON_ACTIONS } from '../actions/common-actions'
import { costWords, type Cost } from '../combat/costs'
import type { DefenseMet } from '../combat/defense'
import type { Result } from './dice'
import { aptitudeWords, notationOf } from './notation'
import { chanceToPass } from './odds'
import type { Modifier, Pool, TestSpec } from './pool'
import type { TestPurpose, TestResult, TestOverride } from './tests'

export interface Tested extends TestResult {
  who: Id
  key: Key
  purpose: TestPurpose
  spec: TestSpec
  pool: Pool
  override?: TestOverride
  /** The Edge that could still be spent on it: a critical failure's own Edge comes too late. */
  edgeLeft: number
  other?: Id
  /** As they were then, for a page that does not hold these two. */
  names: { who: string; other?: string }
  what?: string
  blow?: boolean
  met?: DefenseMet
  cost?: Cost
}

/** "⊕⊕", or "⊖×6" when there are too many to count at a glance. */
export function boonMarks(count: number): string {
  const mark = count > 0 ? '⊕' : '⊖'
  return Math.abs(count) > 4 ? `${mark}×${Math.abs(count)}` : mark.repeat(Math.abs(count))
}

export const modifierWords = ({ source, count }: Modifier) => `${boonMarks(count)} ${source}`

/** "Dex 5 + Stealth 3" */
export function bonusWords({ stat, skill, modifier }: TestSpec, pool: Pool): string {
  const trained = pool.rank === null ? ` (halved: no ${skill})` : skill ? ` + ${skill} ${pool.rank}` : ''
  const own = pool.crewed ? `Crew Rating ${pool.stat}` : `${capitalised(stat)} ${pool.stat}${trained}`
  return `${own}${modifier ? ` ${signed(modifier)}` : ''}`
}

const TASKS: Partial<Record<TestPurpose, string>> = {
  dying: 'Dying test',
  collapse: 'Collapse test',
  breather: 'Breather',
  care: 'Medical care',
}

/** What a test is called, where it has a name. */
export const taskOf = ({ purpose, what }: Pick<Tested, 'purpose' | 'what'>) => what ?? TASKS[purpose]

/** What a called total would not tell. */
export const ticksOf = (pool: Pool, stress: number) => [
  ...(pool.net < 0 ? [{ id: 'doubleOnes', label: 'Double 1s' } as const] : []),
  ...(pool.stressDice && stress ? [{ id: 'mentalBreak', label: 'Mental break' } as const] : []),
]

const TOWARDS: Partial<Record<TestPurpose, string>> = { attack: 'at', test: 'versus' }

/** " for Odo" */
const towards = (purpose: TestPurpose, other?: string) => (other ? ` ${TOWARDS[purpose] ?? 'for'} ${other}` : '')

export function briefOf(
  test: Pick<Tested, 'purpose' | 'spec' | 'pool' | 'what' | 'names' | 'other'>,
  stress: number,
): RollBrief {
  const { purpose, spec, pool, names } = test
  const task = taskOf(test)
  const whom = towards(purpose, names.other)
  const terms = spec.setsTn ? `${aptitudeWords(spec)}, to set the TN` : notationOf(spec)
  const risky = pool.stressDice > 1 ? `any of the last ${pool.stressDice} dice` : 'the last die'
  const kept = `${pool.net > 0 ? 'Best die or pair' : pool.net < 0 ? 'Lowest die' : 'The die'} ${signed(pool.bonus)}`
  const risk = pool.stressDice > 0 && stress > 0 && `a mental break if ${risky} is ${stress} or less`
  return {
    title: task ? `${task}${whom}, ${terms}` : `${terms}${whom}`,
    detail: joined([kept, bonusWords(spec, pool), ...pool.modifiers.map(modifierWords), risk]),
    odds: spec.setsTn ? undefined : chanceToPass(pool, spec.tn),
    total: { least: pool.bonus + 1, most: pool.bonus + (pool.net > 0 ? 20 : 10) },
    ticks: ticksOf(pool, stress),
    seen: { aptitude: aptitudeWords(spec), how: plain(joined([kept, risk])), other: test.other },
  }
}

const VERBS: Record<'attack' | 'dying' | 'other', Record<Result, string>> = {
  attack: {
    'critical success': 'critically hits',
    success: 'hits',
    failure: 'misses',
    'critical failure': 'badly misses',
  },
  dying: {
    'critical success': 'rallies',
    success: 'holds on',
    failure: 'is fading',
    'critical failure': 'is fading fast',
  },
  other: {
    'critical success': 'critically passes',
    success: 'passes',
    failure: 'fails',
    'critical failure': 'critically fails',
  },
}

function arithmeticOf({ spec, pool, total, faces, margin, override, cost }: Tested): Phrase {
  if (total === null) return [`${pool.failsBy}: no roll`]
  const sum = faces.length ? `${total - pool.bonus} + ${bonusWords(spec, pool)} = ` : 'Called '
  return joined([
    say`${sum}${toned('strong', total)}${!spec.setsTn && ` against ${spec.tn}`}`,
    !spec.setsTn && `margin ${margin}`,
    ...pool.modifiers.map(modifierWords),
    Boolean(override?.edge) && `${override?.edge} Edge spent`,
    cost && costWords(cost),
  ])
}

const isBlow = ({ purpose, blow }: Tested) => purpose === 'attack' || blow

/** The game's own actions are named by verbs: "grapples", "fails to grapple". */
const deedWords = (name: string, result: Result) =>
  result.endsWith('success')
    ? doingWords(name, { mayFail: false, hasObject: true })
    : `${VERBS.other[result]} to ${name.toLowerCase()}`

function summaryOf(test: Tested, people: NameResolver): Phrase {
  const { who, other, purpose, result, spec } = test
  const name = people.name(who)
  const task = taskOf(test)
  const deed = test.blow && COMMON_ACTIONS.find((action) => action.name === task)
  if (deed) return say`${name} ${deedWords(deed.name, result)} ${people.name(other ?? who)}`
  if (isBlow(test)) return say`${name} ${VERBS.attack[result]} ${people.name(other ?? who)} with ${task}`
  if (purpose === 'dying') return say`${name} ${VERBS.dying[result]}`
  if (spec.setsTn) return say`${name} ${result === 'critical failure' ? 'critically fails, and sets' : 'sets'} the TN`
  const whom = other && other !== who ? towards(purpose, people.name(other)) : ''
  return say`${name} ${VERBS.other[result]}${task ? ` ${task.replace(/^(?!an? ).* test$/, 'the $&')}` : ''}${whom}`
}

function scoreOf(test: Tested): string {
  const { spec, total } = test
  if (isBlow(test)) return ''
  return `: ${total ?? 'no roll'} ${spec.setsTn ? `on ${aptitudeWords(spec)}` : `against ${notationOf(spec)}`}`
}

/** Anyone can see a blow land. Other rolls of NPCs are the GM's, as are every TN, and what or whom a test is about. */
function seenOf(test: Tested, people: NameResolver): string | undefined {
  const { who, purpose, spec } = test
  if (isBlow(test)) return plain(summaryOf(test, people))
  if (!people.isFriendly(who)) return undefined
  if (purpose !== 'test') return plain(summaryOf(test, people))
  return plain(summaryOf({ ...test, other: undefined, what: spec.panic ? 'a Panic test' : 'a test' }, people))
}

export const tested = outcome<Tested>('tested', (test, people) => {
  const { purpose, faces, kept, pool, mentalBreak } = test
  return {
    kind: 'roll',
    text: say`${summaryOf(test, people)}${scoreOf(test)}${mentalBreak && say`, with a ${toned('wound', 'mental break')}`}`,
    detail: arithmeticOf(test),
    dice: { sides: 10, faces, kept, marked: faces.map((_, i) => i).slice(faces.length - pool.stressDice) },
    seen: seenOf(test, people),
    quiet: purpose === 'care',
  }
})

interface Progressed {
  who: Id
  name: string
  gained: number
  progress: number
  tally: number
  tries: number
  interval: string
}

export const progressed = outcome<Progressed>('progressed', (step, people) => {
  const { who, name, gained, progress, tally, tries, interval } = step
  const finished = progress >= tally
  const progression = finished ? `finishes${name && ` ${name}`}` : gained ? `gains ${gained}` : 'gets no further'
  return {
    kind: 'roll',
    text: say`${people.name(who)} ${progression}: ${toned('strong', progress)} of ${tally}`,
    detail: [`${counted(tries, 'try', 'tries')}${interval && `, each taking ${interval}`}`],
    seen: finished && people.isFriendly(who) ? `${people.name(who)} finishes an extended test` : undefined,
  }
})
