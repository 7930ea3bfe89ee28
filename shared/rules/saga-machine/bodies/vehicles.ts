import { z } from 'zod'
import { isVehicle } from '../../../engine/bodies'
import { whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import type { Modifier } from '../dice/pool'
import type { SagaCharacter } from '../game'
import type { DamageType } from '../names'
import type { Sheet } from '../sheet/sheet'
import { same } from '../../../engine/replayed-edit'

/** What a vehicle has in place of stats. */
export const VEHICLE_NUMBERS = {
  size: {
    label: 'Size',
    least: -3,
    most: 10,
    usual: 0,
    explain: 'Each step doubles Health, and lowers the Defense TN by 1.',
  },
  handling: {
    label: 'Handling',
    least: -2,
    most: 2,
    usual: 0,
    explain: 'Boons on its pilot’s tests, or below 0 banes.',
  },
  crewRating: {
    label: 'Crew Rating',
    least: 0,
    most: LIMITS.score,
    usual: 5,
    explain: 'Unnamed crew roll d10 + this.',
  },
  crew: { label: 'Crew', least: 0, most: 99_999, usual: 1, explain: 'How many it takes to work it.' },
  passengers: { label: 'Passengers', least: 0, most: 99_999, usual: 0, explain: 'How many more it carries.' },
  cargo: { label: 'Cargo', least: 0, most: 99_999, usual: 0, explain: 'Its cargo space, in loads.' },
} as const
export type VehicleNumber = keyof typeof VEHICLE_NUMBERS

function field(name: VehicleNumber) {
  const { label, least, most, usual } = VEHICLE_NUMBERS[name]
  return whole(label, least, most).default(usual)
}

export const vehicleSchema = z.object({
  size: field('size'),
  handling: field('handling'),
  crewRating: field('crewRating'),
  crew: field('crew'),
  passengers: field('passengers'),
  cargo: field('cargo'),
})
export const VEHICLE_NUMBER_IDS = vehicleSchema.keyof().options

const USUAL = vehicleSchema.parse({})

export const vehicleOf = (sheet: Sheet) => sheet.vehicle ?? USUAL

/** Numbers that are typed back to the usual ones leave no trace. */
export const withoutUsualNumbers = (sheet: Sheet): Sheet =>
  same(sheet.vehicle, USUAL) ? { ...sheet, vehicle: undefined } : sheet

/** The scores that a vehicle's numbers give. Its Defense and Willpower are whole TNs, to which no die is added. */
export function vehicleScores(sheet: Sheet) {
  if (!isVehicle({ sheet })) return undefined
  const { size, handling } = vehicleOf(sheet)
  return { health: Math.floor(15 * 2 ** size), defense: Math.max(0, 10 - size + handling), willpower: 10 }
}

/** A minion or a vehicle: it flips no card, gains no Dying, and is out at Health. */
export const dropsAtHealth = (character: SagaCharacter) => character.minion || isVehicle(character)

export const immunitiesOf = (sheet: Sheet): DamageType[] =>
  isVehicle({ sheet }) ? [...new Set<DamageType>([...sheet.immune, 'fat', 'tox'])] : sheet.immune

/** What a vehicle brings to its pilot's tests. */
export function handlingOf(sheet: Sheet): Modifier[] {
  const { handling } = vehicleOf(sheet)
  return handling ? [{ source: 'Handling', count: handling }] : []
}
