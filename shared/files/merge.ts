import { isRecord, same } from '../engine/replayed-edit'
import { plainName } from './cells'
import type { Likeness, Proposal } from './rules'

/** A field, or an entry of a list, in which the file disagrees with what the GM wrote. */
export interface Disagreement {
  path: string[]
  inList: boolean
  mine: unknown
  theirs: unknown
}

export interface MergeRules {
  /** Whether the file's value is to replace the GM's. */
  takes(disagreement: Disagreement): boolean
  /** The GM's changes are disagreements even in fields that the file has not changed. */
  reopens: boolean
  /** Whether nobody has ever filled in the field at this path. */
  isUntouched(path: string[]): boolean
}

type Versions<T = unknown> = Record<keyof Proposal | 'mine', T>

const each = <T, U>({ was, known, now, mine }: Versions<T>, part: (whole: T) => U): Versions<U> => ({
  was: part(was),
  known: part(known),
  now: part(now),
  mine: part(mine),
})

const isEmpty = (value: unknown) => (value ?? '') === ''

/** An entry of a list is known by its name, and a second of that name by its place among them. */
function partsOf(value: unknown): Map<string, unknown> {
  if (!Array.isArray(value)) return new Map(isRecord(value) ? Object.entries(value) : [])
  const named = Map.groupBy(value.keys(), (i) => {
    const entry: unknown = value[i]
    return plainName({ name: isRecord(entry) ? `${entry.name} ${entry.specialisation ?? ''}` : String(entry) })
  })
  const places = [...named].flatMap(([name, found]) => found.map((at, n) => ({ at, key: `${name} ${n}` })))
  return new Map(places.sort((a, b) => a.at - b.at).map(({ at, key }) => [key, value[at]]))
}

function mergeField({ was, known, now, mine }: Versions, path: string[], inList: boolean, rules: MergeRules): unknown {
  if (same(now, mine)) return mine
  const hasRecord = same(known, now)
  if (hasRecord && same(was, mine)) return now
  if (hasRecord && same(was, now) && (!rules.reopens || isEmpty(now))) return mine
  // With no record of what the file said before, anything that the roster has may be the GM's.
  if (!hasRecord && isEmpty(now)) return mine
  if (!hasRecord && (isEmpty(mine) || rules.isUntouched(path))) return now
  return rules.takes({ path, inList, mine, theirs: now }) ? now : mine
}

function mergeParts(versions: Versions, path: string[], rules: MergeRules): unknown {
  const inList = Array.isArray(versions.mine)
  if (!inList && !isRecord(versions.mine)) return mergeField(versions, path, false, rules)
  if (same(versions.now, versions.mine)) return versions.mine
  const parts = each(versions, partsOf)
  const merged = [...new Set([...parts.mine.keys(), ...parts.now.keys()])].flatMap((key) => {
    const part = each(parts, (whole) => whole.get(key))
    const value = inList ? mergeField(part, [...path, key], true, rules) : mergeParts(part, [...path, key], rules)
    return value === undefined ? [] : [[key, value] as const]
  })
  return inList ? merged.map(([, value]) => value) : Object.fromEntries(merged)
}

/** Three ways: what only the file has changed is taken, and what only the GM has changed stays. */
export const merge = (proposal: Proposal, mine: Likeness, rules: MergeRules): unknown =>
  mergeParts({ ...proposal, mine }, [], rules)
