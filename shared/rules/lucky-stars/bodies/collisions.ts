import { z } from 'zod'
import { isVehicle } from '../../../engine/bodies'
import { takeSteps } from '../../../engine/actions/perform'
import type { Step } from '../../../engine/actions/schema'
import { outcome } from '../../../engine/outcome'
import type { Id } from '../../../engine/records'
import { idField, whoField, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import { listed } from '../../../engine/text/phrase'
import { isDown, whyHelpless } from '../conditions/standing'
import type { StarsCharacter, StarsWorld } from '../game'
import type { Sheet } from '../sheet/sheet'

/** What each band of speed, in feet a round, adds to a collision's damage and to its targets. */
export const SPEEDS = [
  { upTo: 40, adds: 0 },
  { upTo: 120, adds: 3 },
  { upTo: 400, adds: 7 },
  { upTo: LIMITS.damage, adds: 12 },
] as const

export const USUAL_SPACES = 2

export const spacesOf = (sheet: Sheet) => sheet.spaces ?? USUAL_SPACES

export const collisionSchema = z.object({
  vehicle: idField,
  feet: whole('Speed', 1, LIMITS.damage),
  occupants: whoField.default([]),
  /** Those in its way. */
  struck: whoField.default([]),
  /** How far they must go to get clear. */
  spacesToClear: whole('Spaces to clear', 0, LIMITS.dice).default(1),
  /** It hits something of its own size or larger that is not among them, such as a wall. */
  solid: z.boolean().default(false),
})
export type Collision = z.infer<typeof collisionSchema>

/** The damage, and the targets of an occupant's FORT check and of a dodge. */
export function collisionTerms(
  { sheet }: StarsCharacter,
  { feet, spacesToClear }: Pick<Collision, 'feet' | 'spacesToClear'>,
) {
  const speed = SPEEDS.find(({ upTo }) => feet <= upTo)?.adds ?? 0
  const amount = { dice: spacesOf(sheet), sides: 6, plus: speed }
  return {
    amount,
    words: `${amount.dice}d6${speed ? ` + ${speed}` : ''}`,
    brace: 6 + speed,
    dodge: 6 + speed + spacesToClear,
  }
}

/** The spaces that a creature fills. */
const CREATURE_SPACES = { tiny: 1, small: 1, medium: 1, large: 4, huge: 9 }

/** Whether hitting this one hurts the vehicle too. */
export const isAsLarge = (other: StarsCharacter, vehicle: StarsCharacter) =>
  (isVehicle(other) ? spacesOf(other.sheet) : CREATURE_SPACES[other.sheet.size]) >= spacesOf(vehicle.sheet)

export const collided = outcome<{ who: Id; struck: Id[]; feet: number; words: string }>(
  'collided',
  ({ who, struck, feet, words }, people) => {
    const text = `${people.name(who)} ${struck.length ? `drives at ${listed(struck.map((id) => people.name(id)))}` : 'crashes'}`
    return { kind: 'harm', text: [text], detail: [`${feet} ft a round · ${words} physical`], seen: text }
  },
)

/** The damage is rolled once, for everyone, and only if someone takes it. */
export function collide(world: StarsWorld, collision: Collision): void {
  const { occupants, struck, feet } = collision
  const vehicle = world.character(collision.vehicle)
  if (!isVehicle(vehicle)) refuse(`${vehicle.name} is not a vehicle.`)
  if (!struck.length && !collision.solid) refuse(`Say what ${vehicle.name} hits.`)
  const twice = [vehicle.id, ...occupants, ...struck].find((id, place, all) => all.indexOf(id) < place)
  if (twice) refuse(`${world.character(twice).name} can have only one place in a collision.`)

  const { amount, words, brace, dodge } = collisionTerms(vehicle, collision)
  const damage: Step = { kind: 'damage', amount, type: 'physical' }
  const taking = { cause: { name: 'Collision', actor: vehicle.id }, rolled: new Map() }
  const canReact = (who: Id) => !whyHelpless(world.character(who))
  const inTheFight = (who: Id) => !isDown(world.character(who))
  world.report(collided, { who: vehicle.id, struck, feet, words })

  let { solid } = collision
  for (const who of struck) {
    const other = world.character(who)
    const check = { stat: 'agi', against: dodge }
    if (canReact(who) && world.rules.actions.check(world, who, check, null, 'Dodge').success) continue
    solid ||= isAsLarge(other, vehicle)
    takeSteps(world, who, [damage], taking)
    if (inTheFight(who) && !isVehicle(other)) takeSteps(world, who, [{ kind: 'condition', condition: 'prone' }], taking)
  }
  if (!solid) return
  takeSteps(world, vehicle.id, [damage], taking)
  for (const who of occupants.filter(inTheFight)) {
    takeSteps(world, who, [canReact(who) ? { ...damage, save: { stat: 'fort', against: brace } } : damage], taking)
  }
}
