import type { CommandRequest } from '../engine/command'
import type { Character, GameTypes, Id } from '../engine/records'
import { refuse } from '../engine/refusal'
import type { World } from '../engine/world'
import { answeringTo, presentAnsweringTo } from '../roster/name-matching'
import type { Parse } from './grammar'
import { castsOf, presentIn } from './parse'
import { idsOf, namesFor, nobodyCalled, oneAtATime } from './words'

/** Something that one does to another. Its verb ends in a space, and `tool` is what was typed after "with". */
export type Verb<G extends GameTypes> = [
  verb: RegExp,
  read: (doer: Character<G>, other: Character<G>, tool?: string) => Parse[],
  readSeveral?: (doer: Character<G>, others: Character<G>[], tool?: string) => Parse[],
]

/** "attacks drone 2", "attacks drone 2 with wrench", "attacks the party with grenade" */
export function attacking<G extends GameTypes>(
  weaponsOf: (attacker: Character<G>) => { name: string }[],
  attack: (input: { attacker: Id; weapon: number; who: Id[] }) => CommandRequest,
  whyNot?: (attacker: Character<G>) => string | null,
): Verb<G> {
  function read(attacker: Character<G>, targets: Character<G>[], named?: string): Parse[] {
    const all = weaponsOf(attacker).map(({ name }, weapon) => ({ name, weapon }))
    if (!all.length) refuse(`${attacker.name} has no weapon. Add one to the sheet, or type the damage.`)
    const meant = named ? answeringTo(named, all) : all
    if (!meant.length) refuse(`${attacker.name} has no weapon called “${named}”.`)
    const unable = whyNot?.(attacker)
    return meant.map(({ name, weapon }) => ({
      label: `${attacker.name} attacks ${namesFor(targets)} with ${name}${unable ? `, though ${unable}` : ''}`,
      request: attack({ attacker: attacker.id, weapon, who: idsOf(targets) }),
    }))
  }
  return [
    /^(attacks?|shoots?( at)?|fires at|hits|stabs|strikes) /i,
    (attacker, target, named) => read(attacker, [target], named),
    read,
  ]
}

export const verbParser =
  <G extends GameTypes>(verbs: Verb<G>[]) =>
  (words: string[], [doer, ...more]: Character<G>[], world: World<G>): Parse[] => {
    const typed = `${words.join(' ')} `
    return verbs
      .filter(([verb]) => verb.test(typed))
      .flatMap(([verb, read, readSeveral]) => {
        if (!doer || more.length) return oneAtATime()
        const [name, tool] = typed
          .replace(verb, '')
          .trim()
          .split(/ with /i)
        if (!name) refuse(`Add a name after “${typed.trim()}”.`)
        const others = /^\w*self$/i.test(name) ? [doer] : presentAnsweringTo(name, presentIn(world))
        if (others.length) return others.flatMap((other) => read(doer, other, tool))
        const casts = castsOf(name, world, presentIn(world))
          .map((cast) => cast.filter(({ id }) => id !== doer.id))
          .filter(({ length }) => length)
        if (!casts.length) nobodyCalled(name)
        if (!readSeveral) refuse('That is done to one at a time. End with one name.')
        return casts.flatMap((cast) => readSeveral(doer, cast, tool))
      })
  }
