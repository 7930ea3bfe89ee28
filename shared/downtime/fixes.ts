import type { PlanEdit } from './editing'
import { bestOf, bookedWith, candidates, candidateWords, type Candidate } from './medics'
import { lastDayOf, newBlock, PLACE, type Block, type Place } from './plan'
import type { Rehearsal } from './rehearsal'
import { kindOf } from './rules'
import type { Schedule } from './schedule'

/** What the button beside a problem does. */
export type Fix = { label: string } & ({ edit: PlanEdit } | { place: Place } | { wants: 'facility' })

export const NEW_FACILITY: Fix = { label: 'Add a facility', wants: 'facility' }

/** A block that the GM has had mended is hers from then on. */
export const changing = (label: string, block: Block): Fix => ({
  label,
  edit: { label, put: [{ ...block, suggested: false }] },
})

export const removing = ({ id }: Block): Fix => ({
  label: 'Remove it',
  edit: { label: 'Remove a block', remove: [id] },
})

export function equipping(place: Place | undefined): Fix {
  const label = 'There is now'
  return place?.id
    ? { label, place: { ...place, equipped: true } }
    : { label, edit: { label: 'Add equipment', set: { equipped: true } } }
}

/** Saves a block, and keeps its patient at the place that she `leaves` until the `last` day. */
export function stayingOn(schedule: Schedule, block: Block, place: Place, leaves: number, last: number): Fix {
  const { who } = block
  const stay =
    schedule.plan.blocks.find(
      (other) => other.kind === PLACE && other.who === who && lastDayOf(other) === leaves - 1,
    ) ?? newBlock({ kind: PLACE, who, place: place.id, day: leaves })
  const label = `Stay at ${place.name} till day ${last}`
  return {
    label,
    edit: {
      label,
      put: [
        { ...stay, days: last - stay.day + 1 },
        { ...block, suggested: false },
      ],
    },
  }
}

/** Gives some of a block's days to the best other medic who has room. */
export function handingOver(
  rehearsal: Rehearsal,
  schedule: Schedule,
  block: Block,
  day = block.day,
  days = block.days,
): Fix | null {
  const { world } = rehearsal
  const rules = kindOf(world, block)?.medic
  const hasRoom = ({ medic }: Candidate) =>
    bookedWith(world, schedule.day(day), medic.id, block.kind).length < (rules?.capacity?.(medic) ?? Infinity)
  const others = candidates(rehearsal, schedule, block, day).filter(({ medic }) => medic.id !== block.medic)
  const best = bestOf(others.filter(hasRoom))
  if (!best) return null
  const whole = day === block.day && days === block.days
  const part = whole ? '' : days > 1 ? ` days ${day}–${day + days - 1}` : ` day ${day}`
  const given = { ...block, id: whole ? block.id : 0, day, days, medic: best.medic.id, passed: null }
  return changing(`Give${part} to ${candidateWords(best)}`, given)
}
