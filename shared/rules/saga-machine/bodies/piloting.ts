import { isVehicle } from '../../../engine/bodies'
import { refuse } from '../../../engine/refusal'
import type { TestSpec } from '../dice/pool'
import type { SagaCharacter } from '../game'
import { handlingOf } from './vehicles'

/** A named pilot's test, with the vehicle's Handling. Its own crew have that on every Vehicles test already. */
export function pilotingTest(vehicle: SagaCharacter, pilot: SagaCharacter, tn: number): TestSpec {
  if (!isVehicle(vehicle)) refuse(`${vehicle.name} is not a vehicle.`)
  if (isVehicle(pilot) && pilot.id !== vehicle.id) refuse(`${pilot.name} is a vehicle, and cannot pilot another.`)
  return { stat: 'spd', skill: 'Vehicles', tn, extra: isVehicle(pilot) ? [] : handlingOf(vehicle.sheet) }
}
