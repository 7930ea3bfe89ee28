import type { Id } from '../engine/records'
import { LIMITS } from '../engine/records/limits'
import { daysOf, lastDayOf, newBlock, PLACE, REST, type Block, type Place } from '../engine/records/plan'
import type { PlanEdit } from './editing'
import { bookedWith, candidates, candidateWords } from './medics'
import { kindOf } from './rules'
import type { Schedule } from './schedule'
import type { Simulation } from './simulation'

/** Something that the party lacks. Whether it is to be had is for the GM to say. */
export type Provision =
  | { what: 'equipment'; place: Id | null }
  | { what: 'supplies'; kind: string; medic: Id }
  | { what: 'facility'; name: string; place: Id | null }

/** A change that might solve a problem. It is offered only once `offersFor` has tried it. */
export interface Fix {
  label: string
  edit: PlanEdit
  /** A new facility becomes the medic of the blocks that `edit` puts. */
  provides?: Provision
}

const MEDICS_TRIED = 2

/** A block that the GM has had fixed is the GM's own from then on. */
export const changing = (label: string, ...blocks: Block[]): Fix => ({
  label,
  edit: { label, put: blocks.map((block) => ({ ...block, suggested: false })) },
})

export const removing = ({ id }: Block): Fix => ({
  label: 'Remove it',
  edit: { label: 'Remove a block', remove: [id] },
})

export const lasting = (block: Block, days: number): Block => ({
  ...block,
  days: Math.min(days, LIMITS.days - block.day + 1),
})

/** The lengths worth trying for a stretch of treatment: the usual one, and one for bad luck or poor rest. */
export const lengthsFor = (days: number, odds: number | null) =>
  odds ? [days, Math.ceil((1.5 * days) / odds)] : [days]

const placeOf = (schedule: Schedule, { who, day }: Block) => schedule.day(day).places.get(who ?? 0)?.id || null

export const equipping = (schedule: Schedule, block: Block, day: number): Fix => ({
  ...changing('Add equipment', block),
  provides: { what: 'equipment', place: placeOf(schedule, { ...block, day }) },
})

export const withFacility = (schedule: Schedule, block: Block): Fix => ({
  ...changing('Add a facility', { ...block, passed: null }),
  provides: { what: 'facility', name: 'Facility', place: placeOf(schedule, block) },
})

/** `others` are blocks for the same medic that the supplies make possible too. */
export function restocking({ world }: Simulation, block: Block, others: Block[] = []): Fix[] {
  const medic = world.characters.find(block.medic ?? 0)
  const label = medic && kindOf(world, block)?.medic?.supplies?.offer(medic)
  return label
    ? [{ ...changing(label, block, ...others), provides: { what: 'supplies', kind: block.kind, medic: medic.id } }]
    : []
}

/** Saves a block, and keeps its patient at the place that they would leave on day `leaves`, until the `last` day. */
export function stayingOn(schedule: Schedule, block: Block, place: Place, leaves: number, last: number): Fix {
  const { who } = block
  const stay =
    schedule.plan.blocks.find(
      (other) => other.kind === PLACE && other.who === who && lastDayOf(other) === leaves - 1,
    ) ?? newBlock({ kind: PLACE, who, place: place.id, day: leaves })
  return changing(`Stay at ${place.name} till ${schedule.dayText(last)}`, { ...stay, days: last - stay.day + 1 }, block)
}

/** The best rest to be had on a block's days, if its patient takes none on any of them. */
export function restFor({ world }: Simulation, schedule: Schedule, block: Block) {
  const { rests } = world.rules.downtime
  const { who, day, days } = block
  const none = rests.at(-1)?.id
  if (who === null || daysOf(block).some((each) => schedule.day(each).rests.get(who) !== none)) return null
  const best = rests.find(({ id }) => id === schedule.day(day).places.get(who)?.rest && id !== none)
  return best ? [{ label: best.label, block: newBlock({ kind: REST, who, day, days, rest: best.id }) }] : []
}

/** The best other medics for a block, each with the block as theirs. It waits for a place with one who is full. */
export function otherMedics(simulation: Simulation, schedule: Schedule, block: Block) {
  const { world } = simulation
  const rules = kindOf(world, block)?.medic
  return candidates(simulation, schedule, block, block.day)
    .filter(({ medic, hindrance, odds }) => medic.id !== block.medic && !hindrance && odds !== 0)
    .map((candidate) => {
      const { medic, odds } = candidate
      const most = rules?.capacity?.(medic) ?? Infinity
      const waits = daysOf(block).some(
        (day) => bookedWith(world, schedule.day(day), medic.id, block.kind).length >= most,
      )
      return { odds, words: candidateWords(candidate), block: { ...block, medic: medic.id, waits, passed: null } }
    })
    .filter(({ block }, i, all) => i < MEDICS_TRIED || block === all.find((other) => !other.block.waits)?.block)
}

/** Some of a block's days, as a block to put in their place. */
export const partOf = (block: Block, day: number, days: number): Block =>
  day === block.day && days === block.days ? block : { ...block, id: 0, day, days }

/** Gives a block, or the `part` of its days, to another medic. */
export function handingOver(simulation: Simulation, schedule: Schedule, block: Block, part = block): Fix[] {
  const days = part === block ? '' : ` ${schedule.dayText(part.day, lastDayOf(part))}`
  return otherMedics(simulation, schedule, part).map((other) => changing(`Give${days} to ${other.words}`, other.block))
}
