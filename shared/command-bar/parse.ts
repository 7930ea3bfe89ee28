import type { Character, GameTypes, Id } from '../engine/records'
import { orRefusal, Refusal } from '../engine/refusal'
import type { World } from '../engine/world'
import { groupNameOf, whoIs } from '../roster/name-matching'
import { actionParser } from './actions'
import { EFFECT_PARSERS } from './effects'
import { readExperience } from './experience'
import type { Grammar, Parse } from './grammar'
import { nobodyCalled } from './words'

/** Past these, it is not something that was typed. */
const MOST_WORDS = 40
const MOST_PARSES = 24

export interface ParseResult {
  /** With more than one, the GM has to choose. */
  parses: Parse[]
  /** Why there are none, if the words came close to meaning something. */
  problem: string | null
  /** What could follow the name, if a name is all that was understood. */
  hint?: string
}

/** Those whom a typed command can name: the combatants, then the rest of the party. */
export function presentIn<G extends GameTypes>(world: World<G>): Character<G>[] {
  const ids = new Set([...(world.encounter?.order ?? []), ...world.party().map(({ id }) => id)])
  return [...ids].map((id) => world.character(id))
}

/** Each set of characters that "marek", "gangers", "ganger 1-4" or "marek, azure and ganger 2" could stand for. */
export function castsOf<G extends GameTypes>(
  typed: string,
  world: World<G>,
  present: Character<G>[],
): Character<G>[][] {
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
        .flatMap((some) => casts.map((people) => [...new Set([...people, ...some])]))
        .slice(0, MOST_PARSES),
    [[]],
  )
}

/** Runs each way of reading a typed command, and keeps what they come to and the first reason why one came to nothing. */
export function gather(ways: (() => Parse[])[]): ParseResult {
  const parses = new Map<string, Parse>()
  let problem: string | null = null
  for (const way of ways) {
    const found = orRefusal(way)
    if (found instanceof Refusal) problem ??= found.message
    else for (const parse of found) parses.set(JSON.stringify(parse.request), parse)
  }
  return { parses: [...parses.values()].slice(0, MOST_PARSES), problem: parses.size ? null : problem }
}

/** One way to part a typed command into who and what. */
interface Parting<G extends GameTypes> {
  name: string
  who: Character<G>[]
  what: string[]
}

const opensWithNumber = ([first = '']: string[]) => /^\d+[,:]?$/.test(first)

/**
 * A name can end in a number, so every place between two words is tried as the end of it, longest name first. A number
 * that a creature of that kind bears belongs to the name: "thug 2 burn" is never 2 damage to a thug.
 */
function partingsOf<G extends GameTypes>(words: string[], casts: (name: string) => Character<G>[][]): Parting<G>[] {
  const lastKind = (who: Character<G>[]) => who.slice(-1).map(groupNameOf).join()
  return words.slice(1).flatMap((_, i) => {
    const name = words
      .slice(0, -1 - i)
      .join(' ')
      .replace(/:$/, '')
    const what = words.slice(-1 - i)
    const numbered = opensWithNumber(what) ? casts(`${name} ${what[0]}`).map(lastKind) : []
    return casts(name)
      .filter((who) => !numbered.includes(lastKind(who)))
      .map((who) => ({ name, who, what }))
  })
}

function hintAfter({ what }: Parting<GameTypes>, { examples }: Grammar): string {
  const tries = examples.map(({ words }) => `“${words}”`).join(', ')
  return `“${what.join(' ')}” is not understood. After a name, try ${tries}, “attacks” and a name, “dead” or “flees”.`
}

/** Reads "who, then what", or "kill" and who. A typed command with a number in it and no name is for the `selected`. */
export function parseCommand<G extends GameTypes>(
  typed: string,
  world: World<G>,
  grammar: Grammar<G>,
  selected: Id[] = [],
): ParseResult {
  const words = typed.split(/\s+/).filter(Boolean)
  if (words.length > MOST_WORDS) return gather([])
  const present = presentIn(world)
  const casts = (name: string) => castsOf(name, world, present)
  // "Ganger 2" is somebody, and not 2 damage to a ganger.
  if (casts(words.join(' ')).length) return gather([])

  const parsers = [
    ...EFFECT_PARSERS,
    readExperience,
    ...grammar.parsers.map(({ read }) => read),
    actionParser(casts, present),
  ]
  const waysFor = (who: Character<G>[], what: string[]) => parsers.map((read) => () => read(what, who, world))

  /** With no Thug 9, "thug 9 dead" has the wrong number, and not the wrong damage type. */
  function checkNumber({ name, who, what }: Parting<G>): Parse[] {
    const [number, ...rest] = what
    const isOneOfMany = who.length === 1 && who.some((one) => / \d+$/.test(one.name)) && !/\d$/.test(name)
    const wouldRead = () => rest.length > 0 && gather(waysFor(who, rest)).parses.length > 0
    return isOneOfMany && opensWithNumber(what) && wouldRead() ? nobodyCalled(`${name} ${number}`) : []
  }

  const [, victim] = /^kill (.+)$/i.exec(words.join(' ')) ?? []
  const killed = victim ? casts(victim) : []
  const partings = partingsOf(words, casts)
  const named = gather([
    ...killed.flatMap((who) => waysFor(who, ['dead'])),
    ...partings.flatMap((parting) => [() => checkNumber(parting), ...waysFor(parting.who, parting.what)]),
    () => (victim ? nobodyCalled(victim) : []),
  ])
  if (named.parses.length || named.problem) return named

  const subjects = present.filter(({ id }) => selected.includes(id))
  const unnamed = gather(subjects.length && /\d/.test(typed) ? waysFor(subjects, words) : [])
  const [likeliest] = partings
  return unnamed.parses.length || unnamed.problem || !likeliest
    ? unnamed
    : { ...unnamed, hint: hintAfter(likeliest, grammar) }
}
