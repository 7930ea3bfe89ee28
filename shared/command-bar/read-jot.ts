import type { Character, Game, Id } from '../engine/records'
import { Refusal } from '../engine/refusal'
import type { World } from '../engine/world'
import type { Jots, Reading } from './jots'
import { whoIs } from './names'

/** Past these, it is not something that was jotted. */
const MOST_WORDS = 40
const MOST_READINGS = 24

export interface Jotted {
  /** With more than one, the GM has to choose. */
  readings: Reading[]
  /** Why there are none, if the words came close to meaning something. */
  problem: string | null
}

/** Those whom a jot can name: the combatants, then the rest of the party. */
export function presentIn<G extends Game>(world: World<G>): Character<G>[] {
  const ids = new Set([...(world.encounter?.order ?? []), ...world.party().map(({ id }) => id)])
  return [...ids].map((id) => world.character(id))
}

/** Each set of characters that "marek", "gangers" or "marek, azure and ganger 2" could stand for. */
function castsOf<G extends Game>(typed: string, world: World<G>, present: Character<G>[]): Character<G>[][] {
  const fight = world.encounter
  const standing = present
    .toSorted((a, b) => a.id - b.id)
    .filter(
      (character) =>
        !world.rules.isDead(character) &&
        (fight ? fight.order.includes(character.id) && !fight.withdrawn[character.id] : !character.away),
    )
  const whole = whoIs(typed, present, standing)
  const names = typed.split(/\s*(?:,(?: and )?|&|\+| and )\s*/i).filter(Boolean)
  if (names.length < 2 || whole.length) return whole
  return names.reduce<Character<G>[][]>(
    (casts, name) =>
      whoIs(name, present, standing)
        .flatMap((some) => casts.map((cast) => [...new Set([...cast, ...some])]))
        .slice(0, MOST_READINGS),
    [[]],
  )
}

/** Runs each way of reading a jot, and keeps what they come to and the first reason why one came to nothing. */
export function gather(ways: (() => Reading[])[]): Jotted {
  const readings = new Map<string, Reading>()
  let problem: string | null = null
  for (const way of ways) {
    try {
      for (const reading of way()) readings.set(JSON.stringify(reading.order), reading)
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal
      problem ??= refusal.message
    }
  }
  return { readings: [...readings.values()].slice(0, MOST_READINGS), problem: readings.size ? null : problem }
}

/**
 * Reads "who, then what". A name can end in a number, so every place between two words is tried as the end of it.
 * A jot with a number in it and no name is for the `selected`.
 */
export function readJot<G extends Game>(typed: string, world: World<G>, jots: Jots<G>, selected: Id[] = []): Jotted {
  const words = typed.split(/\s+/).filter(Boolean)
  if (words.length > MOST_WORDS) return gather([])
  const present = presentIn(world)
  const [only] = castsOf(words.join(' '), world, present)
  // "Ganger 2" is somebody, and not 2 damage to a ganger.
  if (only) return gather([])

  const waysFor = (who: Character<G>[], deed: string[]) =>
    jots.readers.map((reader) => () => reader.read(deed, who, world))
  const ways = words.slice(1).flatMap((_, i) => {
    const end = words.length - 1 - i
    const name = words.slice(0, end).join(' ').replace(/:$/, '')
    return castsOf(name, world, present).flatMap((who) => waysFor(who, words.slice(end)))
  })
  const named = gather(ways)
  const subjects = present.filter(({ id }) => selected.includes(id))
  if (named.readings.length || named.problem || !subjects.length || !/\d/.test(typed)) return named
  return gather(waysFor(subjects, words))
}
