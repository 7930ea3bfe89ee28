import { z } from 'zod'
import { changeCharacter, createCharacter, type Draft } from '../engine/characters'
import { command } from '../engine/command'
import { isInParty, type Id } from '../engine/records'
import { idField, nameField, parseOrRefuse } from '../engine/records/fields'
import { LIMITS } from '../engine/records/limits'
import { placeSchema, type Outsider } from '../engine/records/plan'
import { refuse } from '../engine/refusal'
import type { World } from '../engine/world'
import { checkRest, edited, planEditSchema, planOf } from './editing'
import { kindOf } from './rules'

function withItem<T extends { id: Id }>(what: string, list: T[], item: T): T[] {
  if (list.some(({ id }) => id === item.id)) return list.map((other) => (other.id === item.id ? item : other))
  return list.length < LIMITS.list ? [...list, item] : refuse(`There can be at most ${LIMITS.list} ${what}.`)
}

export const editPlan = command('editPlan', {
  input: planEditSchema,
  run(world, edit) {
    world.plans.save(edited(world, planOf(world), edit, () => world.newId()))
    return edit.label
  },
})

export const savePlace = command('savePlace', {
  input: placeSchema,
  run(world, place) {
    checkRest(world, place.rest)
    const plan = planOf(world)
    world.plans.save({ ...plan, places: withItem('places', plan.places, { ...place, id: place.id || world.newId() }) })
    return `${place.id ? 'Edit' : 'Add'} ${place.name}`
  },
})

export const removePlace = command('removePlace', {
  input: z.object({ id: idField }),
  run(world, { id }) {
    const plan = planOf(world)
    const { name } = plan.places.find((place) => place.id === id) ?? refuse('That place is not in the plan.')
    world.plans.save({
      ...plan,
      places: plan.places.filter((place) => place.id !== id),
      blocks: plan.blocks.filter(({ place }) => place !== id),
      outsiders: plan.outsiders.map((outsider) => (outsider.place === id ? { ...outsider, place: null } : outsider)),
    })
    return `Remove ${name}`
  },
})

const whereabouts = { place: idField.nullable().default(null), allowed: z.boolean().default(true) }

function engage(world: World, outsider: Outsider): string {
  const plan = planOf(world)
  if (outsider.place !== null && !plan.places.some(({ id }) => id === outsider.place))
    refuse('That place is not in the plan.')
  world.plans.save({ ...plan, outsiders: withItem('outside medics', plan.outsiders, outsider) })
  return `${plan.outsiders.some(({ id }) => id === outsider.id) ? 'Edit' : 'Add'} ${world.character(outsider.id).name}`
}

/** Makes someone from the roster a medic of the plan. */
export const saveMedic = command('saveMedic', {
  input: z.object({ id: idField, ...whereabouts }),
  run(world, medic) {
    const character = world.character(medic.id)
    if (isInParty(character)) refuse(`${character.name} is with the party, and can treat them already.`)
    // A template's supplies would run down, and every later copy would start without them.
    if (character.kind === 'template') refuse(`${character.name} is a template. Choose a named NPC, or add a facility.`)
    return engage(world, { ...medic, facility: false })
  },
})

const facilitySchema = z.object({
  id: idField.optional(),
  name: nameField('A facility’s name'),
  numbers: z.record(z.string(), z.unknown()).default({}),
  ...whereabouts,
})

function facilityFrom(world: World, { id, name, numbers, place, allowed }: z.output<typeof facilitySchema>): Outsider {
  const { doctor } = world.rules.downtime
  const checked = doctor.numbers.map(({ id, usual, field }) => [
    id,
    parseOrRefuse(field, id in numbers ? numbers[id] : usual),
  ])
  const draft: Draft = { name, kind: 'extra', side: 'neutral', ...doctor.draft(Object.fromEntries(checked)) }
  if (id !== undefined && !planOf(world).outsiders.some((other) => other.id === id && other.facility))
    refuse('That facility is not in the plan.')
  const saved = id === undefined ? createCharacter(world, draft) : changeCharacter(world, id, draft)
  return { id: saved.id, facility: true, place, allowed }
}

export const saveFacility = command('saveFacility', {
  input: facilitySchema,
  run: (world, facility) => engage(world, facilityFrom(world, facility)),
})

const provisionSchema = z.discriminatedUnion('what', [
  z.object({ what: z.literal('equipment'), place: idField.nullable() }),
  z.object({ what: z.literal('supplies'), kind: z.string(), medic: idField }),
  facilitySchema.extend({ what: z.literal('facility') }),
])

/** Gives the id of a new facility. */
function provide(world: World, provision: z.output<typeof provisionSchema>): Id | undefined {
  switch (provision.what) {
    case 'equipment': {
      const plan = planOf(world)
      const places = plan.places.map((place) => (place.id === provision.place ? { ...place, equipped: true } : place))
      return void world.plans.save({ ...plan, places, equipped: plan.equipped || provision.place === null })
    }
    case 'supplies': {
      const supplies = kindOf(world, provision)?.medic?.supplies ?? refuse('That treatment uses no supplies.')
      return void supplies.restock(world, provision.medic)
    }
    case 'facility': {
      const facility = facilityFrom(world, provision)
      engage(world, facility)
      return facility.id
    }
  }
}

/** Takes a fix: provides what the party lacks, if anything, and edits the plan, as one step. */
export const fixPlan = command('fixPlan', {
  input: z.object({ edit: planEditSchema, provides: provisionSchema.optional() }),
  run(world, { edit, provides }) {
    const facility = provides && provide(world, provides)
    const put = edit.put.map((block) => ({ ...block, medic: facility ?? block.medic }))
    return editPlan.run(world, { ...edit, put })
  },
})

export const removeMedic = command('removeMedic', {
  input: z.object({ id: idField }),
  run(world, { id }) {
    const plan = planOf(world)
    const { facility } = plan.outsiders.find((other) => other.id === id) ?? refuse('That medic is not in the plan.')
    const medic = world.characters.find(id)
    if (facility && medic) world.characters.remove(id)
    world.plans.save({ ...plan, outsiders: plan.outsiders.filter((other) => other.id !== id) })
    return `Remove ${medic?.name ?? 'a medic'} from the plan`
  },
})
