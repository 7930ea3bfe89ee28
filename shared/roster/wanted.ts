import type { Draft } from '../engine/characters'
import { profileSchema } from '../engine/records'
import { LIMITS } from '../engine/records/limits'
import { plainDigits } from '../engine/text/typed-text'
import { namedBy } from './name-matching'
import { nameAndCount, spellingsOf } from './plurals'
import type { PreparedGroup } from '../engine/records/prepared-encounter'
import type { RosterEntry } from './roster-entry'
import { searchRoster } from './search'

/** Whom the GM has asked to come to a fight. */
export interface Wanted {
  name: string
  count: number
  /** From the players. */
  hidden: boolean
}

/** Someone who could come to a fight. A starter creature that is not on the roster carries its own sheet. */
export type Candidate = RosterEntry & Pick<Draft, 'sheet'>

const HIDDEN_AFTER = /(?:^|, ?| )\(?hidden\)?(?=(?: [x×*]? ?\d+)?$)/i
const HIDDEN_BEFORE = /(?<=^|^\d+ ?[x×*]? )hidden /i

/** "5 ganger", "ganger x5", "2 gangers, hidden" or "2 hidden gangers". A Hidden Blade on the roster keeps its name. */
export function readWanted(typed: string, entries: RosterEntry[]): Wanted {
  const whole = plainDigits(typed).trim().replace(/\s+/g, ' ')
  const asTyped = nameAndCount(whole, entries)
  const word = [HIDDEN_AFTER, HIDDEN_BEFORE].find((place) => place.test(whole))
  const isAName = () => spellingsOf(asTyped.name).some((spelling) => namedBy(spelling, entries).length > 0)
  if (!word || isAName()) return { ...asTyped, hidden: false }
  return { ...nameAndCount(whole.replace(word, '').trim(), entries), hidden: true }
}

export const whyNotWanted = ({ name, count }: Wanted): string | null => {
  if (count < 1 || count > LIMITS.combatants) return `The number of creatures must be from 1 to ${LIMITS.combatants}.`
  return name.length > LIMITS.name ? `A name can be at most ${LIMITS.name} characters long.` : null
}

/** The starter creatures whose names the roster has not taken. */
export function spareStarters(starters: Draft[], roster: RosterEntry[]): Candidate[] {
  const taken = new Set(roster.map(({ name }) => name))
  return starters
    .map((draft, i) => ({ ...profileSchema.parse(draft), id: -1 - i, sheet: draft.sheet }))
    .filter(({ name }) => !taken.has(name))
}

export const starterGroup = ({ name, side, minion, sheet }: Candidate) => ({ name, side, minion, sheet })

/** Only a template can come several times over. */
export const canCome = ({ kind }: RosterEntry, { count }: Wanted) => kind === 'template' || count === 1

/** Those whom the words name: from the roster if it has any, and otherwise from the starter creatures. */
export function namedAmong(wanted: Wanted, free: RosterEntry[], spares: Candidate[]): Candidate[] {
  for (const shelf of [free.filter((entry) => canCome(entry, wanted)), spares]) {
    for (const spelling of spellingsOf(wanted.name)) {
      const named = namedBy(spelling, shelf)
      if (named.length) return named
    }
  }
  return []
}

/** Those whom the words name come first, and then those on the roster who only resemble them. */
export function foundFor(wanted: Wanted, free: RosterEntry[], spares: Candidate[]): Candidate[] {
  const named = new Set(namedAmong(wanted, free, spares))
  const alike = searchRoster(free, wanted.name)
  return [...new Set([...alike.filter((entry) => named.has(entry)), ...named, ...alike])]
}

export const asWanted = ({ count, hidden }: Wanted) => ({ count, concealed: hidden || undefined })

/** The line of a line-up that brings a candidate. */
export function groupFor(candidate: Candidate, wanted: Wanted): Partial<PreparedGroup> {
  const { id, name, kind, side, minion, concealed, sheet } = candidate
  if (sheet) return { ...starterGroup(candidate), ...asWanted(wanted) }
  if (kind === 'template') return { label: name, side, template: id, minion, ...asWanted(wanted) }
  return { label: name, side, who: id, concealed: wanted.hidden || concealed }
}
