import { z } from 'zod'
import { isVehicle } from '../../../engine/bodies'
import { totalOf, type Key } from '../../../engine/dice/table'
import type { Id } from '../../../engine/records'
import { refuse } from '../../../engine/refusal'
import { whyNoReaction } from '../conditions/conditions'
import { keepDice } from '../dice/dice'
import { conditionModifiers, diceFor, netOf } from '../dice/pool'
import type { SagaCharacter, SagaWorld } from '../game'
import { countOf, defense, willpower } from '../sheet/scores'
import type { State } from '../sheet/state'
import { defenseRolled, reacted, REACTION_NAMES } from './round-outcomes'

export type DefenseRoll = NonNullable<State['defenseRoll']>
export type DefenseTn = 'defense' | 'willpower'

export const SCORE_OF = { defense, willpower }

export const defenseModifiers = (character: SagaCharacter) => conditionModifiers(character, (on) => on === 'defense')

/** The Defense roll: one die, with boons and banes but never critical, sets both of the character's TNs. */
export function rollDefense(world: SagaWorld, who: Id): DefenseRoll {
  const character = world.character(who)
  if (isVehicle(character)) return { die: 0, defense: defense(character), willpower: willpower(character) }
  const modifiers = defenseModifiers(character)
  const net = netOf(modifiers)

  const how = net ? `The ${net > 0 ? 'best die or pair' : 'lowest die'}, with nothing added` : 'The die alone'
  const brief = () => ({
    title: 'Defense roll',
    detail: [how],
    seen: { how },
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
  const defenseRoll = { die, defense: die + defense(character), willpower: die + willpower(character) }
  world.report(defenseRolled, { who, faces, kept, modifiers, ...defenseRoll })
  return defenseRoll
}

export const reactionSchema = z.enum(['dodge', 'parry', 'resist'])
export type Reaction = z.infer<typeof reactionSchema>

export const tnRaisedBy = (reaction: Reaction): DefenseTn => (reaction === 'resist' ? 'willpower' : 'defense')

export interface ReactionTerms {
  reaction: Reaction
  /** Added to a d10, or for a Parry to the TN. */
  bonus: number
  /** The TN that a Parry gives, since it rolls nothing. */
  fixed?: number
}

/** The TN that a reaction starts from. A Dodge or a Parry takes the other back, and two Parries do not add up. */
function tnBefore(reaction: Reaction, { defense, willpower, raised }: DefenseRoll): number {
  if (reaction === 'resist') return willpower
  const stands = reaction === 'dodge' && raised?.reaction === 'dodge'
  return stands ? defense : Math.max(0, defense - (raised?.by ?? 0))
}

/** The reactions that the character has, usable now or not. A Parry uses their best weapon. */
export function reactionsOf(character: SagaCharacter, defenseRoll: DefenseRoll): ReactionTerms[] {
  const parry = Math.max(0, ...character.sheet.weapons.map((weapon) => weapon.parry))
  return [
    { reaction: 'dodge', bonus: defense(character) },
    ...(parry ? [{ reaction: 'parry', bonus: parry, fixed: tnBefore('parry', defenseRoll) + parry } as const] : []),
    { reaction: 'resist', bonus: willpower(character) },
  ]
}

export function chanceToBeat(number: number, { bonus, fixed }: ReactionTerms): number {
  return fixed === undefined ? Math.min(10, Math.max(0, 10 + bonus - number)) / 10 : Number(fixed > number)
}

function rollReaction(world: SagaWorld, key: Key, who: Id, terms: ReactionTerms, from: number): number {
  const { reaction, bonus } = terms
  const brief = () => ({
    title: `${REACTION_NAMES[reaction]}, to beat ${from}`,
    detail: [`Add ${bonus}`],
    seen: { aptitude: REACTION_NAMES[reaction], how: `Add ${bonus}` },
    odds: chanceToBeat(from, terms),
    total: { least: bonus + 1, most: bonus + 10 },
  })
  const rolled = world.table.roll(key, { who, purpose: 'reaction', dice: 1, sides: 10, brief })
  return 'faces' in rolled ? totalOf(rolled) : rolled.total - bonus
}

/** Gives the new TN, which stands for the rest of the round. */
export function takeReaction(
  world: SagaWorld,
  key: Key,
  who: Id,
  reaction: Reaction,
  defenseRoll: DefenseRoll,
): number {
  const character = world.character(who)
  const unable = whyNoReaction(character)
  if (unable) refuse(`${character.name} is ${unable}, and cannot ${REACTION_NAMES[reaction]}.`)
  const terms =
    reactionsOf(character, defenseRoll).find((option) => option.reaction === reaction) ??
    refuse(`${character.name} has no weapon with Parry.`)

  const { bonus, fixed } = terms
  const from = tnBefore(reaction, defenseRoll)
  const die = fixed === undefined ? rollReaction(world, key, who, terms, from) : null
  const tn = die === null ? from + bonus : Math.max(from, die + bonus)
  const change =
    reaction === 'resist'
      ? { willpower: tn }
      : { defense: tn, raised: { reaction, by: tn - tnBefore('parry', defenseRoll) } }
  if (character.state.defenseRoll) world.changeState(who, { defenseRoll: { ...defenseRoll, ...change } })
  world.report(reacted, { who, reaction, die, bonus, from, tn })
  return tn
}

/** The TN that a test met, and what its target did or could have done about it. */
export interface DefenseMet {
  tn: number
  /** The TN without the target's reaction. */
  bare: number
  taken: Reaction | null
  options: ReactionTerms[]
  /** Why the target could not react. */
  barred: string | null
  /** What `reactionKey` is made from. It is the test's own key unless the test has several targets. */
  key?: Key
}

/** Where "I dodge!" is put on the input log of the test with this key. */
export const reactionKey = (key: Key) => `${key}:reaction`

export function meetDefense(world: SagaWorld, key: Key, who: Id, target: Id, which: DefenseTn): DefenseMet {
  const defender = world.character(target)
  // Outside a fight the target has no TN for the round, and rolls one for this test.
  const defenseRoll = defender.state.defenseRoll ?? rollDefense(world, target)
  const unable = whyNoReaction(defender)
  const hidden = countOf(world.character(who), 'hidden') > 0
  const barred = unable
    ? `${defender.name} is ${unable}.`
    : hidden
      ? `${world.character(who).name} is Hidden, so ${defender.name} cannot react.`
      : null
  const options = reactionsOf(defender, defenseRoll).filter(({ reaction }) => tnRaisedBy(reaction) === which)

  const taken = world.table.override(reactionKey(key), reactionSchema) ?? null
  if (taken && barred) refuse(barred)
  if (taken && tnRaisedBy(taken) !== which) refuse(`A ${REACTION_NAMES[taken]} is no answer to that.`)
  // A called total belongs to whoever called it, so an attack that is moved to someone else asks again.
  const tn = taken
    ? takeReaction(world, `${reactionKey(key)} of ${target}`, target, taken, defenseRoll)
    : defenseRoll[which]
  return { tn, bare: defenseRoll[which], taken, options, barred, key }
}
