import { sameText } from '../engine/text/typed-text'

/** "Gangers", "bosses", "sentries" and "wolves", each with what it may be the plural of. */
const PLURALS: [RegExp, string][] = [
  [/s$/i, ''],
  [/es$/i, ''],
  [/ies$/i, 'y'],
  [/ves$/i, 'f'],
  [/men$/i, 'man'],
]
export const singularsOf = (typed: string) =>
  PLURALS.filter(([ending]) => ending.test(typed)).map(([ending, singular]) => typed.replace(ending, singular))

/** The name, and what it may be the plural of. Gus is not several of something that starts with "Gu". */
export const spellingsOf = (name: string) => [name, ...singularsOf(name).filter((one) => /\S{3}$/.test(one))]

/** A number that is part of one of these names is not a count. */
export function nameAndCount(typed: string, entries: readonly { name: string }[]) {
  const found = (
    /^(?<count>\d+)(?: ?[x×*])?(?: (?<name>.*))?$/i.exec(typed) ??
    /^(?<name>.+?)(?: [x×*] ?|[×*]| )(?<count>\d+)$/i.exec(typed)
  )?.groups
  const isAName = () => entries.some(({ name }) => sameText(name, typed))
  if (!found || isAName()) return { name: typed, count: 1 }
  return { name: found.name ?? '', count: Number(found.count) }
}
