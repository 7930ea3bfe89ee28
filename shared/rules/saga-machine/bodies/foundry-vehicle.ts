import { z } from 'zod'
import { parseOrRefuse } from '../../../engine/records/fields'
import { looseNumber, looseText, looseTick } from '../../../files/loose-json'
import { handlingIn } from './vehicle-columns'

const number = looseNumber.transform((value) => value ?? undefined)

const vehicleActor = z.object({
  system: z.object({
    scores: z
      .object({
        size: z.object({ value: number }).prefault({}),
        handling: z.object({ label: looseText }).prefault({}),
        crew: z.object({ rating: number, crewmen: number, passengers: number }).prefault({}),
        space: z.object({ max: number }).prefault({}),
        move: z.object({ value: number }).prefault({}),
        defense: z.object({ tn: number, custom: looseTick }).prefault({}),
        health: z.object({ max: number, custom: looseTick }).prefault({}),
      })
      .prefault({}),
  }),
})

/** What a Foundry actor of the type "vehicle" has in place of a character's stats and scores. */
export function vehicleSheetOf(json: unknown) {
  const { size, handling, crew, space, move, defense, health } = parseOrRefuse(vehicleActor, json).system.scores
  const own = { move: move.value, defense: defense.custom && defense.tn, health: health.custom && health.max }
  return {
    body: 'vehicle',
    vehicle: {
      size: size.value,
      handling: handlingIn(handling.label),
      crewRating: crew.rating,
      crew: crew.crewmen,
      passengers: crew.passengers,
      cargo: space.max,
    },
    overrides: Object.fromEntries(Object.entries(own).filter(([, value]) => typeof value === 'number')),
  }
}
