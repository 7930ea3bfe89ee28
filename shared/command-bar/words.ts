import { creatureOf, groupName } from '../engine/fight/groups'
import type { Character } from '../engine/records'
import { readWhole } from '../engine/records/fields'
import { LIMITS } from '../engine/records/limits'
import { refuse } from '../engine/refusal'
import { listed } from '../engine/text/phrase'
import type { World } from '../engine/world'
import { begins } from '../roster/name-matching'

export const namesFor = (who: Character[]) => listed(who.map(({ name }) => name))

export const idsOf = (who: Character[]) => who.map(({ id }) => id)

/** "12 Thugs", or their names if they are not copies of one creature. */
export const nameOfAll = (world: World, people: Character[]) =>
  new Set(people.map(creatureOf)).size > 1 ? namesFor(people) : groupName(world, idsOf(people))

/** Whether it is meant as a number, even one that will be refused, such as -3 or 2.5. */
export const looksNumeric = (word: string) => /^[-−+]?[.,]?\d[\d.,]*(e\d+)?$/i.test(word)

/** The choices of which `word` is the start, if it is three letters or more. */
export const startedBy = <T extends string>(word: string, choices: readonly T[]): T[] =>
  word.length < 3 ? [] : choices.filter((choice) => begins(word, choice))

/**
 * Splits "takes 11pi crit" into its amount and its other words, in lower case. Null unless the amount comes first, or
 * after one word that is `known`.
 */
export function damageIn(
  typedWords: string[],
  known: (word: string) => boolean,
): { amount: number; words: string[] } | null {
  const words = typedWords
    .flatMap((word) =>
      word
        .toLowerCase()
        .replace(/,$/, '')
        .replace(/^(\d+)(\p{L}{2,})$/u, '$1 $2')
        .split(' '),
    )
    .filter((word) => !['takes', 'take', 'damage', 'dmg'].includes(word))
  const place = words.findIndex(looksNumeric)
  if (place !== 0 && !(place === 1 && known(words[0] ?? ''))) return null
  return { amount: readWhole(words[place] ?? '', 'Damage', 0, LIMITS.damage), words: words.toSpliced(place, 1) }
}

export const notUnderstood = (word: string, expected: string): never => refuse(`“${word}” is not ${expected}.`)

export const oneAtATime = (): never => refuse('That is done by one at a time. Start with one name.')

/** What comes before the name of a condition or an effect that is to end, as part of a pattern. */
export const NO_LONGER = "(?:(?:is |are )?(?:not|no longer)|(?:is|are)n['’]?t)"

export const nobodyCalled = (name: string): never => refuse(`Nobody here is called “${name}”.`)

/** Splits "is dazed", "2 stunned" or "bleeding 2 cut" into a name, the words after it, and the number if it has one. */
export function conditionIn(typedWords: string[]): { name: string; rest: string[]; number: string | undefined } {
  const words = /^(is|are|gains?)$/i.test(typedWords[0] ?? '') ? typedWords.slice(1) : typedWords
  const place = words.slice(0, 2).findIndex(looksNumeric)
  const [name = '', ...rest] = place < 0 ? words : words.toSpliced(place, 1)
  return { name, rest, number: words[place] }
}
