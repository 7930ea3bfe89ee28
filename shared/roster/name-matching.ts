import fuzzysort from 'fuzzysort'
import { isFriendly, type Character } from '../engine/records'
import { fold, sameText } from '../engine/text/typed-text'
import { singularsOf } from './plurals'

/** Runs of letters and runs of digits, so that "g2" is two words. */
export const wordsOf = (text: string): string[] => text.normalize().match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? []

const isNumber = (word = '') => /^\p{N}+$/u.test(word)

/** Whether `typed` is the start of `word`. A number has to be typed whole: 1 is not the start of 12. */
export const begins = (typed: string, word: string) =>
  isNumber(typed) ? sameText(typed, word) : fold(word).startsWith(fold(typed))

/** Whether each typed word begins one of the name's words, in order. */
export function abbreviates(typed: string[], name: string[]): boolean {
  let next = 0
  for (const word of name) if (next < typed.length && begins(typed[next] ?? '', word)) next++
  return next === typed.length
}

interface Named {
  name: string
  concealed?: boolean
}

/** A name without its number, or the letters that stand for one while the creature is hidden. */
export function groupNameOf({ name, concealed }: Named): string {
  const words = wordsOf(name)
  const ending = words.at(-1) ?? ''
  const isMarked = words.length > 1 && (isNumber(ending) || (concealed && /^[A-Z]{1,2}$/.test(ending)))
  return (isMarked ? words.slice(0, -1) : words).join(' ')
}

/** Those whom `typed` names: by their whole name, or else by its beginnings. */
export function namedBy<T extends Named>(typed: string, candidates: readonly T[]): T[] {
  const words = wordsOf(typed)
  if (!words.length) return candidates.filter(({ name }) => name === typed)
  const whole = words.join(' ')
  const named = candidates.map((candidate) => ({ candidate, name: wordsOf(candidate.name) }))
  const exact = named.filter(
    ({ candidate, name }) => sameText(whole, name.join(' ')) || sameText(whole, groupNameOf(candidate)),
  )
  const found = exact.length ? exact : named.filter(({ name }) => !words.every(isNumber) && abbreviates(words, name))
  return found.map(({ candidate }) => candidate)
}

/** Those who answer to `typed` best: whom it names, or else whom it resembles. */
export function answeringTo<T extends Named>(typed: string, candidates: readonly T[]): T[] {
  const named = namedBy(typed, candidates)
  const words = wordsOf(typed)
  if (named.length || !words.length || words.some(isNumber)) return named
  return fuzzysort
    .go(fold(words.join(' ')), candidates, { key: ({ name }) => fold(name), threshold: 0.3, limit: 0 })
    .map(({ obj }) => obj)
}

/**
 * Those at the table who answer to `typed`. A whole word of a name is not taken for the start of another: "doc" is Doc
 * Imre, even in "doc 3" with Dock Tough 3 there. One letter or two are more likely an abbreviation.
 */
export function presentAnsweringTo<T extends Named>(typed: string, present: readonly T[]): T[] {
  const spelt = wordsOf(typed).filter((word) => !isNumber(word))
  const bearers = present.filter(({ name }) =>
    spelt.every((word) => word.length > 2 && wordsOf(name).some((own) => sameText(word, own))),
  )
  return answeringTo(typed, bearers.length ? bearers : present)
}

const SIDES: [words: RegExp, belongs: (character: Character) => boolean][] = [
  [/^(the )?party$/i, isFriendly],
  [/^(all |the )?(enemies|foes)$/i, ({ side }) => side === 'enemy'],
  [/^(all|everyone|everybody)$/i, () => true],
]

/** Numbered creatures of one kind, for "gangers" or "all ganger". */
function packsCalled<T extends Character>(typed: string, present: readonly T[]): T[][] {
  const kind = typed.replace(/^(all|the) /i, '')
  const stems = [...singularsOf(kind), ...(/^all /i.test(typed) ? [kind] : [])].map(wordsOf)
  const packs = Map.groupBy(present, (one) =>
    one.kind === 'extra' && one.copyOf ? wordsOf(one.copyOf).join(' ') : groupNameOf(one),
  )
  const isCalled = (pack: string[]) =>
    stems.some((stem) => stem.length > 0 && sameText(stem.join(' '), pack.slice(-stem.length).join(' ')))
  return [...packs].filter(([pack]) => isCalled(pack.split(' '))).map(([, members]) => members)
}

/** Numbered creatures of one kind, for "thug 1-4" or "thugs 5 to 8". */
function rangesCalled<T extends Character>(typed: string, present: readonly T[]): T[][] | null {
  const [, kind, from, to] = /^(.*?\D) ?(\d+)(?:[-–—]| to )(\d+)$/i.exec(typed) ?? []
  if (!kind) return null
  const [least, most] = [Math.min(Number(from), Number(to)), Math.max(Number(from), Number(to))]
  const numberOf = ({ name }: T) => Number(/ (\d+)$/.exec(name)?.[1])
  const numbered = present.filter((one) => numberOf(one) >= least && numberOf(one) <= most)
  const copies = [kind, ...singularsOf(kind.trim())].map((name) => namedBy(name, numbered)).find(({ length }) => length)
  return copies ? [...Map.groupBy(copies, groupNameOf).values()] : null
}

/** Each set of characters that one name could stand for. `standing` are those whom a word for several takes in. */
export function whoIs<T extends Character>(typed: string, present: readonly T[], standing: readonly T[]): T[][] {
  const ranges = rangesCalled(typed, standing)
  if (ranges) return ranges
  const sides = SIDES.filter(([words]) => words.test(typed)).map(([, belongs]) => standing.filter(belongs))
  const groups = [...sides, ...packsCalled(typed, standing)].filter((group) => group.length > 0)
  const singles = presentAnsweringTo(typed, present).filter(
    ({ name }) => !groups.length || abbreviates(wordsOf(typed), wordsOf(name)),
  )
  return [...groups, ...singles.map((character) => [character])]
}
