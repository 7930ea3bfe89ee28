import { percent } from '../engine/phrase'
import type { Character, Id } from '../engine/records'
import type { World } from '../engine/world'
import { newBlock, type Block, type Lane } from './plan'
import { kindOf, needOf } from './rules'
import type { Day, Hindrance, Schedule } from './schedule'

export interface Candidate {
  medic: Character
  /** Null if there is no test. */
  odds: number | null
  hindrance: Hindrance | null
}

const everyMedic = ({ party, plan }: Schedule): Id[] => [...new Set([...party, ...plan.outsiders.map(({ id }) => id)])]

/** Everyone who might give a treatment on that day: those whom nothing hinders first, then by their odds. */
export function candidates(world: World, schedule: Schedule, lane: Lane, day: number): Candidate[] {
  const rules = kindOf(world, lane)?.medic
  if (!rules || lane.who === null) return []
  const patient = world.character(lane.who)
  return everyMedic(schedule)
    .flatMap((id) => world.characters.find(id) ?? [])
    .map((medic) => ({
      medic,
      odds: rules.odds(medic, patient, lane.target),
      hindrance: schedule.hindrance(world, schedule.day(day), newBlock({ ...lane, day, medic: medic.id })),
    }))
    .filter(({ hindrance }) => hindrance !== 'herself' && hindrance !== 'facility')
    .sort((a, b) => Number(!b.hindrance) - Number(!a.hindrance) || (b.odds ?? 1) - (a.odds ?? 1))
}

/** The best of those who can do it and have some chance. */
export const bestOf = (all: Candidate[]) => all.find(({ hindrance, odds }) => !hindrance && odds !== 0)

export const candidateWords = ({ medic, odds }: Candidate) =>
  odds === null ? medic.name : `${medic.name} (${percent(odds)})`

/** The blocks that take up one of a medic's places on a day. */
export const bookedWith = (world: World, { due }: Day, medic: Id, kind: string): Block[] =>
  (due.get(kind) ?? []).filter((block) => block.medic === medic && !block.waits && needOf(world, block))
