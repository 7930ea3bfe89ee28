import { z } from 'zod'
import type { Key } from '../../../engine/dice/table'
import { whole } from '../../../engine/records/fields'
import { exposedBy } from '../conditions/afflictions'
import { canBeSurprised, suffers } from '../conditions/standing'
import { termsFor, type Check } from '../dice/pool'
import type { StarsCharacter, StarsWorld } from '../game'
import type { Weapon } from '../sheet/sheet'
import type { Effect } from '../sheet/state'
import { heldInGrapple, holderOf } from './grapple'
import { shieldOf } from './shields'
import { atk, isRanged } from './weapons'

/** The tick boxes of an attack. They live on the input log at `openingKey(key)`. */
export const openingSchema = z
  .object({
    /** Take the step of advantage that a Δ condition offers. */
    exposed: z.boolean(),
    surprise: z.boolean(),
    /** The target is past the weapon's normal range, or within its minimum. */
    badRange: z.boolean(),
    /** The steps that smoke or darkness costs: 1, or 2 if it is heavy. */
    obscured: whole('Obscured', 0, 2),
    /** False if the attacker has a way round cover and shields. */
    cover: z.boolean(),
  })
  .partial()
export type Opening = z.infer<typeof openingSchema>

export const openingKey = (key: Key) => `${key}:opening`

export const PARTIAL_COVER = 3
const OUT_OF_GRAPPLE = -3

export const hasCover = ({ state }: StarsCharacter, kind?: Effect['cover']) =>
  state.effects.some(({ cover, shield }) => (kind ? cover === kind : cover !== undefined || shield !== undefined))

/** What keeps attacks from passing to or from a character, as the start of a sentence, or null. */
export function barrierAround(character: StarsCharacter): string | null {
  if (hasCover(character, 'full')) return `${character.name} is in full cover`
  return shieldOf(character) ? `${character.name} is inside a shield` : null
}

/** Why cover leaves no line of attack, or null. An attack on a shield hits the shield. */
export function whyNoLine(attacker: StarsCharacter, target: StarsCharacter, { cover = true }: Opening = {}) {
  const reason = hasCover(target, 'full') ? barrierAround(target) : barrierAround(attacker)
  const remedy = 'If there is a way round it, untick Cover with the weapon in hand.'
  return cover && reason ? `${reason}, so no attack goes in or out. ${remedy}` : null
}

/** Why a trip, a grapple or the like cannot reach its target, or null. Those under one shield can reach each other. */
export function whyOutOfReach(actor: StarsCharacter, target: StarsCharacter): string | null {
  const [one, other] = [actor, target].map((character) => shieldOf(character)?.shield?.raisedBy?.commandId)
  const reason = one !== undefined && one === other ? null : (barrierAround(target) ?? barrierAround(actor))
  return reason && `${reason}, so no attack goes in or out. End that first if there is a way round it.`
}

/** Both sides of an attack, with the tick boxes as far as they apply to this target. */
export function exchangeOf(
  world: StarsWorld,
  attacker: StarsCharacter,
  weapon: Weapon,
  target: StarsCharacter,
  opening: Opening = {},
) {
  const { badRange = false, obscured = 0, cover = true } = opening
  const exposers = exposedBy(target)
  const exposed = (opening.exposed ?? true) && exposers.length > 0
  const helpless = suffers(target, 'unconscious')
  const surprised = helpless || (Boolean(opening.surprise) && canBeSurprised(target))

  const held = heldInGrapple(world, attacker)
  const intoGrapple = held?.id !== target.id && Boolean(holderOf(world, target) ?? heldInGrapple(world, target))
  const offense: Check = {
    terms: termsFor(attacker, { source: 'ATK', value: atk(attacker, weapon) }, [
      { source: 'Grappling', value: held && held.id !== target.id ? OUT_OF_GRAPPLE : 0 },
    ]),
    advantage: Number(exposed) + Number(intoGrapple) - Number(badRange) - obscured,
  }

  const coverable = hasCover(target, 'partial') && isRanged(weapon)
  const defense: Check = {
    terms: [
      ...(surprised ? [] : termsFor(target, { source: 'DEF', value: target.state.def })),
      ...(coverable && cover ? [{ source: 'Cover', value: PARTIAL_COVER }] : []),
    ],
  }
  const surprisable = !helpless && canBeSurprised(target)
  const ranged = isRanged(weapon)
  return { offense, defense, exposers, exposed, surprised, surprisable, ranged, badRange, obscured, coverable, cover }
}
