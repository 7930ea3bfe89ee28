import { canTreat } from '../engine/bodies'
import type { Character, Id } from '../engine/records'
import { newBlock, type Block, type Lane } from '../engine/records/plan'
import { percent } from '../engine/text/phrase'
import type { World } from '../engine/world'
import { kindOf, needOf, type BlockKind } from './rules'
import type { Day, Hindrance, Schedule } from './schedule'
import type { Simulation } from './simulation'

export interface Candidate {
  medic: Character
  /** Null if there is no test. */
  odds: number | null
  hindrance: Hindrance | null
}

const everyMedic = ({ party, plan }: Schedule): Id[] => [...new Set([...party, ...plan.outsiders.map(({ id }) => id)])]

/** How a block's medic will stand on a day: one who is out cold now may have come round by then. */
export function medicOn(simulation: Simulation, schedule: Schedule, block: Block, day: number): Candidate | null {
  const { world } = simulation
  const rules = kindOf(world, block)?.medic
  const now = block.medic === null ? undefined : world.characters.find(block.medic)
  if (!rules || !now || block.who === null) return null
  const ready = simulation.readiness(rules, now)
  const able = ready && ready.day <= day ? ready.medic : null
  const hindrance = schedule.hindrance(world, schedule.day(day), block)
  return {
    medic: able ?? now,
    odds: able ? rules.odds(able, world.character(block.who), block.target) : 0,
    hindrance: able && hindrance === 'unable' ? null : hindrance,
  }
}

/** Everyone who might give a treatment on that day: those whom nothing hinders first, then by their odds. */
export function candidates(simulation: Simulation, schedule: Schedule, lane: Lane, day: number): Candidate[] {
  return everyMedic(schedule)
    .flatMap((medic) => medicOn(simulation, schedule, newBlock({ ...lane, day, medic }), day) ?? [])
    .filter(({ medic }) => canTreat(medic))
    .filter(({ hindrance }) => hindrance !== 'self' && hindrance !== 'facility')
    .sort((a, b) => Number(!b.hindrance) - Number(!a.hindrance) || (b.odds ?? 1) - (a.odds ?? 1))
}

/** The best of those who can do it and have some chance. */
export const bestOf = (all: Candidate[]) => all.find(({ hindrance, odds }) => !hindrance && odds !== 0)

export const candidateWords = ({ medic, odds }: Candidate) =>
  odds === null ? medic.name : `${medic.name} (${percent(odds)})`

/** The blocks of a medic's patients on a day, and how many more are waiting for a place. */
export function loadOf(world: World, day: Day, medic: Character, kind: BlockKind) {
  const most = kind.medic?.capacity?.(medic) ?? Infinity
  const due = (day.due.get(kind.id) ?? []).filter((block) => block.medic === medic.id && needOf(world, block))
  const taken = Math.max(bookedWith(world, day, medic.id, kind.id).length, Math.min(most, due.length))
  return { most, patients: due.slice(0, taken), waiting: due.length - taken }
}

/** The blocks that take up one of a medic's places on a day. */
export const bookedWith = (world: World, { due }: Day, medic: Id, kind: string): Block[] =>
  (due.get(kind) ?? []).filter((block) => block.medic === medic && !block.waits && needOf(world, block))
