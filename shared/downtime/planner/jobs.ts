import type { Id } from '../../engine/records'
import { LIMITS } from '../../engine/records/limits'
import { covers, lastDayOf, newBlock, overlap, PLACE, type Block } from '../../engine/records/plan'
import type { World } from '../../engine/world'
import { candidates, medicOn } from '../medics'
import type { BlockKind, Need } from '../rules'
import type { Schedule } from '../schedule'
import type { Simulation } from '../simulation'

/** A need that the GM's own blocks leave unmet, and who could meet it. */
export interface Job {
  who: Id
  kind: BlockKind
  need: Need
  /** The best first, each with the day from which they can work. */
  medics: { id: Id; odds: number | null; from: number }[]
  /** Whether that medic could do it on that day. */
  open(medic: Id, day: number): boolean
}

/** One way to do a job. A list of them, the most pressing first, is a whole plan. */
export interface Choice {
  job: Job
  medic: Id
  /** The day before which it does not start. */
  from: number
}

export const laneOf = ({ who, kind, need }: Job) => ({ who, kind: kind.id, target: need.target })

/** The jobs, the worst hurt patient's first. `kept` holds only the GM's own blocks. */
export function jobsIn(simulation: Simulation, kept: Schedule): Job[] {
  const { world } = simulation
  const { downtime } = world.rules
  const { blocks, outsiders } = kept.plan
  const barred = outsiders.filter(({ allowed }) => !allowed).map(({ id }) => id)
  const moves = blocks.filter(({ kind }) => kind === PLACE).flatMap((block) => [block.day, lastDayOf(block) + 1])
  const worstFirst = kept.party.map((id) => world.character(id)).sort((a, b) => downtime.harm(b) - downtime.harm(a))

  function jobFor(who: Id, kind: BlockKind, need: Need): Job[] {
    const lane = { who, kind: kind.id, target: need.target }
    const own = kept.blocksIn(lane)
    if (!kind.medic || (own.length && !kind.spans)) return []
    // A treatment ahead of a pinned one could turn that from safe to risky.
    const pinned = kind.risk ? blocks.filter((block) => block.who === who && block.pinned) : []
    const after = Math.max(0, ...pinned.map(({ day }) => day))

    const reaches = (medic: Id, day: number) =>
      !medicOn(simulation, kept, newBlock({ ...lane, day, medic }), day)?.hindrance
    const readyOn = (medic: Id) => (kind.medic && simulation.readiness(kind.medic, world.character(medic))?.day) ?? 1
    const medics = candidates(simulation, kept, lane, LIMITS.days)
      .filter(({ medic, odds }) => odds !== 0 && !barred.includes(medic.id))
      .filter(({ medic }) => [readyOn(medic.id), ...moves].some((day) => reaches(medic.id, day)))
      .map(({ medic, odds }) => ({ id: medic.id, odds, from: readyOn(medic.id) }))
      .sort((a, b) => (b.odds ?? 1) - (a.odds ?? 1))

    const known = new Map<Id, boolean[]>(medics.map(({ id }) => [id, []]))
    const open = (medic: Id, day: number) =>
      ((known.get(medic) ?? [])[day] ??= day > after && !own.some((block) => covers(block, day)) && reaches(medic, day))
    return [{ who, kind, need, medics, open }]
  }

  return worstFirst.flatMap((patient) =>
    downtime.kinds.flatMap((kind) => kind.needs(patient, world).flatMap((need) => jobFor(patient.id, kind, need))),
  )
}

/** Its blocks. On days when its own medic is elsewhere, a stretch of treatment goes to the best who is there. */
function blocksOf({ job, medic, from }: Choice, kept: Schedule): Block[] {
  const { lastDay } = kept.plan
  const horizon = lastDay ?? LIMITS.days
  const lane = { ...laneOf(job), suggested: true }
  if (job.kind.spans) {
    const medics = [medic, ...job.medics.map(({ id }) => id)]
    const wakings = job.medics.map((one) => one.from)
    return kept
      .stretches(horizon, (day) => medics.find((id) => job.open(id, day)), wakings)
      .flatMap(({ day, days, value }) => (value === undefined ? [] : [newBlock({ ...lane, day, days, medic: value })]))
  }
  for (let day = from; day + job.need.recovery <= horizon; day++) {
    if (job.open(medic, day)) return [newBlock({ ...lane, day, medic, by: lastDay })]
  }
  return []
}

/** The blocks for these choices. Patients beyond what a medic can take wait for a free place. */
export function blocksFor(world: World, kept: Schedule, choices: readonly Choice[]): Block[] {
  const booked = [...kept.plan.blocks]
  return choices.flatMap((choice) =>
    blocksOf(choice, kept).map((block) => {
      const capacity = choice.job.kind.medic?.capacity?.(world.character(block.medic ?? choice.medic)) ?? Infinity
      const rivals = booked.filter(
        (other) => other.kind === block.kind && other.medic === block.medic && !other.waits && overlap(other, block),
      )
      // Until it is saved, its id has only to differ from every other.
      const placed = { ...block, id: -booked.length - 1, waits: rivals.length >= capacity }
      booked.push(placed)
      return placed
    }),
  )
}
