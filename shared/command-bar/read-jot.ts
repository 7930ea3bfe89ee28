import type { Character, Game, Id } from '../engine/records'
import { Refusal } from '../engine/refusal'
import type { World } from '../engine/world'
import { nobodyCalled } from './deed-words'
import type { Jots, Reading } from './jots'
import { stemOf, whoIs } from './names'

/** Past these, it is not something that was jotted. */
const MOST_WORDS = 40
const MOST_READINGS = 24

export interface Jotted {
  /** With more than one, the GM has to choose. */
  readings: Reading[]
  /** Why there are none, if the words came close to meaning something. */
  problem: string | null
  /** What could follow the name, if a name is all that was understood. */
  hint?: string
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

/** One way to part a jot into who and what. */
interface Parting<G extends Game> {
  name: string
  who: Character<G>[]
  deed: string[]
}

const opensWithNumber = ([first = '']: string[]) => /^\d+[,:]?$/.test(first)

/**
 * A name can end in a number, so every place between two words is tried as the end of it, longest name first. A number
 * that a creature of that kind bears belongs to the name: "thug 2 burn" is never 2 damage to a thug.
 */
function partingsOf<G extends Game>(words: string[], casts: (name: string) => Character<G>[][]): Parting<G>[] {
  const lastKind = (who: Character<G>[]) => who.slice(-1).map(stemOf).join()
  return words.slice(1).flatMap((_, i) => {
    const name = words
      .slice(0, -1 - i)
      .join(' ')
      .replace(/:$/, '')
    const deed = words.slice(-1 - i)
    const numbered = opensWithNumber(deed) ? casts(`${name} ${deed[0]}`).map(lastKind) : []
    return casts(name)
      .filter((who) => !numbered.includes(lastKind(who)))
      .map((who) => ({ name, who, deed }))
  })
}

function hintAfter({ deed }: Parting<Game>, { examples }: Jots): string {
  const tries = examples.map(({ words }) => `“${words}”`).join(', ')
  return `“${deed.join(' ')}” is not understood. After a name, try ${tries}, “attacks” and a name, “dead” or “flees”.`
}

/** Reads "who, then what", or "kill" and who. A jot with a number in it and no name is for the `selected`. */
export function readJot<G extends Game>(typed: string, world: World<G>, jots: Jots<G>, selected: Id[] = []): Jotted {
  const words = typed.split(/\s+/).filter(Boolean)
  if (words.length > MOST_WORDS) return gather([])
  const present = presentIn(world)
  const casts = (name: string) => castsOf(name, world, present)
  // "Ganger 2" is somebody, and not 2 damage to a ganger.
  if (casts(words.join(' ')).length) return gather([])

  const waysFor = (who: Character<G>[], deed: string[]) =>
    jots.readers.map((reader) => () => reader.read(deed, who, world))

  /** With no Thug 9, "thug 9 dead" has the wrong number, and not the wrong damage type. */
  function checkNumber({ name, who, deed }: Parting<G>): Reading[] {
    const [number, ...rest] = deed
    const isOneOfMany = who.length === 1 && who.some((one) => / \d+$/.test(one.name)) && !/\d$/.test(name)
    const wouldRead = () => rest.length > 0 && gather(waysFor(who, rest)).readings.length > 0
    return isOneOfMany && opensWithNumber(deed) && wouldRead() ? nobodyCalled(`${name} ${number}`) : []
  }

  const [, victim] = /^kill (.+)$/i.exec(words.join(' ')) ?? []
  const killed = victim ? casts(victim) : []
  const partings = partingsOf(words, casts)
  const named = gather([
    ...killed.flatMap((who) => waysFor(who, ['dead'])),
    ...partings.flatMap((parting) => [() => checkNumber(parting), ...waysFor(parting.who, parting.deed)]),
    () => (victim ? nobodyCalled(victim) : []),
  ])
  if (named.readings.length || named.problem) return named

  const subjects = present.filter(({ id }) => selected.includes(id))
  const unnamed = gather(subjects.length && /\d/.test(typed) ? waysFor(subjects, words) : [])
  const [likeliest] = partings
  return unnamed.readings.length || unnamed.problem || !likeliest
    ? unnamed
    : { ...unnamed, hint: hintAfter(likeliest, jots) }
}
