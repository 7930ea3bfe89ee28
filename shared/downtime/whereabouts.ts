import { livingParty } from '../engine/clock'
import { ONLY, sameSide, type Character, type GameTypes, type Id } from '../engine/records'
import type { World } from '../engine/world'
import { planOf } from './editing'
import { Schedule } from './schedule'

// The plan's first day says where everyone is now.

const placesNow = (world: World) => new Schedule(world, planOf(world)).day(1).places

export const placeNow = (world: World, who: Id) => placesNow(world).get(who)

export const isFacility = (world: World, who: Id) =>
  world.plans.find(ONLY)?.outsiders.some(({ id, facility }) => id === who && facility) ?? false

/** Outside a fight, those who are where a patient is: the patient, others of the party, and the plan's medics. */
export function atHandFor<G extends GameTypes>(world: World<G>, patient: Character<G>): Character<G>[] {
  const party = livingParty(world).filter(({ away }) => away === patient.away)
  const plan = world.plans.find(ONLY)
  if (!plan?.places.length && !plan?.outsiders.length) return party

  const places = placesNow(world)
  const here = places.get(patient.id)?.id ?? 0
  // A medic who is at no place travels with the party, and so not with someone who is away.
  const medics = patient.away && !here ? [] : plan.outsiders.flatMap(({ id }) => world.characters.find(id) ?? [])
  return [...new Set([...party, ...medics])].filter(({ id }) => places.get(id)?.id === here)
}

/** Those who could reach a patient now. In a fight, help comes from those who are there and on the patient's side. */
export function withinReachOf<G extends GameTypes>(world: World<G>, patient: Character<G>): Character<G>[] {
  const fight = world.isFighting(patient.id) ? world.encounter : null
  if (!fight) return atHandFor(world, patient).filter(({ id }) => !world.isFighting(id))
  return fight.order
    .flatMap((id) => (fight.withdrawn[id] ? [] : world.character(id)))
    .filter((one) => sameSide(one, patient))
}

/** Friends within reach who cannot act, so that a character may use what they carry. */
export const helplessNear = <G extends GameTypes>(world: World<G>, character: Character<G>): Character<G>[] =>
  withinReachOf(world, character).filter((one) => one.id !== character.id && world.rules.actions.whyUnable(one))
