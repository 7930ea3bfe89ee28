import { z } from 'zod'
import type { Id } from '../../engine/records'
import { refuse } from '../../engine/refusal'
import { totalOf, type Key } from '../../engine/table'
import { whyNoReaction } from './conditions'
import { keepDice } from './dice'
import type { SagaCharacter, SagaWorld } from './game'
import { guardRolled, reacted, REACTION_NAMES } from './outcomes/rounds'
import { diceFor, netOf, type Modifier } from './pool'
import { countOf, defense, willpower } from './scores'
import type { State } from './state'

export type Guard = NonNullable<State['guard']>
export type GuardTn = 'defense' | 'willpower'

export const SCORE_OF = { defense, willpower }

export const guardModifiers = (character: SagaCharacter): Modifier[] => [
  ...(countOf(character, 'dazed') ? [{ source: 'Dazed', count: -1 }] : []),
  ...(countOf(character, 'hidden') ? [{ source: 'Hidden', count: 1 }] : []),
]

/** The Defense roll: one die, with boons and banes but never critical, sets both of her TNs. */
export function rollGuard(world: SagaWorld, who: Id): Guard {
  const character = world.character(who)
  const modifiers = guardModifiers(character)
  const net = netOf(modifiers)

  const brief = () => ({
    title: 'Defense roll',
    detail: [net ? `The ${net > 0 ? 'best die or pair' : 'lowest die'}, with nothing added` : 'The die alone'],
    total: { least: 1, most: net > 0 ? 20 : 10 },
  })
  const rolled = world.table.roll(world.table.key(who, 'defense'), {
    who,
    purpose: 'defense',
    dice: diceFor(net),
    sides: 10,
    brief,
  })
  const faces = 'faces' in rolled ? rolled.faces : []
  const { die, kept } = 'faces' in rolled ? keepDice(faces, net) : { die: rolled.total, kept: [] }
  const guard = { die, defense: die + defense(character), willpower: die + willpower(character) }
  world.report(guardRolled, { who, faces, kept, modifiers, ...guard })
  return guard
}

export const reactionSchema = z.enum(['dodge', 'parry', 'resist'])
export type Reaction = z.infer<typeof reactionSchema>

export const tnRaisedBy = (reaction: Reaction): GuardTn => (reaction === 'resist' ? 'willpower' : 'defense')

/** The weapon that she would Parry with: her best. */
const parryingWeapon = ({ sheet }: SagaCharacter) =>
  sheet.weapons.filter(({ parry }) => parry > 0).sort((a, b) => b.parry - a.parry)[0]

export interface ReactionTerms {
  reaction: Reaction
  /** Added to a d10. */
  bonus: number
}

/** The reactions that she has, whether or not she can use them now. */
export function reactionsOf(character: SagaCharacter): ReactionTerms[] {
  const parry = parryingWeapon(character)?.parry
  return [
    { reaction: 'dodge', bonus: defense(character) },
    ...(parry ? [{ reaction: 'parry', bonus: defense(character) + parry } as const] : []),
    { reaction: 'resist', bonus: willpower(character) },
  ]
}

export const chanceToBeat = (number: number, bonus: number) => Math.min(10, Math.max(0, 10 + bonus - number)) / 10

/** Her total replaces the TN, for the rest of the round, if it is higher. */
export function rollReaction(world: SagaWorld, key: Key, who: Id, reaction: Reaction, guard: Guard): number {
  const character = world.character(who)
  const unable = whyNoReaction(character)
  if (unable) refuse(`${character.name} is ${unable}, and cannot ${REACTION_NAMES[reaction]}.`)
  const { bonus } =
    reactionsOf(character).find((terms) => terms.reaction === reaction) ??
    refuse(`${character.name} has no weapon with Parry.`)

  const which = tnRaisedBy(reaction)
  const from = guard[which]
  const brief = () => ({
    title: `${REACTION_NAMES[reaction]}, to beat ${from}`,
    detail: [`Add ${bonus}`],
    odds: chanceToBeat(from, bonus),
    total: { least: bonus + 1, most: bonus + 10 },
  })
  const rolled = world.table.roll(key, { who, purpose: 'reaction', dice: 1, sides: 10, brief })
  const die = 'faces' in rolled ? totalOf(rolled) : rolled.total - bonus
  const tn = Math.max(from, die + bonus)
  if (character.state.guard) world.changeState(who, { guard: { ...guard, [which]: tn } })
  world.report(reacted, { who, reaction, die, score: SCORE_OF[which](character), bonus, from })
  return tn
}

/** The TN that a test met, and what its target did or could have done about it. */
export interface GuardMet {
  tn: number
  /** The TN without her reaction. */
  bare: number
  taken: Reaction | null
  options: ReactionTerms[]
  /** Why she could not react. */
  barred: string | null
}

/** Where "I dodge!" is put on the tape of the test with this key. Dodge and Parry share their die. */
export const reactionKey = (key: Key) => `${key}:reaction`

export function meetGuard(world: SagaWorld, key: Key, who: Id, target: Id, which: GuardTn): GuardMet {
  const defender = world.character(target)
  // Outside a fight she has no TN for the round, so she rolls one for this.
  const guard = defender.state.guard ?? rollGuard(world, target)
  const unable = whyNoReaction(defender)
  const hidden = countOf(world.character(who), 'hidden') > 0
  const barred = unable
    ? `${defender.name} is ${unable}.`
    : hidden
      ? `${world.character(who).name} is Hidden, so ${defender.name} cannot react.`
      : null
  const options = reactionsOf(defender).filter(({ reaction }) => tnRaisedBy(reaction) === which)

  const taken = world.table.ruling(reactionKey(key), reactionSchema) ?? null
  if (taken && barred) refuse(barred)
  if (taken && tnRaisedBy(taken) !== which) refuse(`A ${REACTION_NAMES[taken]} is no answer to that.`)
  const tn = taken ? rollReaction(world, `${reactionKey(key)} die`, target, taken, guard) : guard[which]
  return { tn, bare: guard[which], taken, options, barred }
}
