import { sum } from '../../engine/dice/table'
import { laneKey, lastDayOf, sameLane, type Block } from '../../engine/records/plan'
import { listed, percent } from '../../engine/text/phrase'
import type { World } from '../../engine/world'
import type { PlanEdit } from '../editing'
import { kindOf, needOf } from '../rules'
import type { Simulation } from '../simulation'
import { blocksFor, jobsIn, laneOf, type Job } from './jobs'
import { Search, type Trial } from './search'

/** The chance that a stretch of treatment runs out, once luck has been as bad as in any run that was tried. */
const RUNS_OUT = 0.0001

/** Days for a run of failed tests, and half as long again for days that its medic loses. */
function daysToSpare(world: World, block: Block, busyUntil: number): number {
  const { who, medic, target } = block
  const odds = who && medic && kindOf(world, block)?.medic?.odds(world.character(medic), world.character(who), target)
  const failures = odds ? Math.log(RUNS_OUT) / Math.log(1 - odds) : 0
  return Math.ceil(failures + busyUntil / 2)
}

/**
 * A stretch of treatment is tried for the whole year, and saved only for as long as it could be needed. Any other
 * treatment is saved on the first day on which a run could do it.
 */
function trimmed(world: World, kept: Block[], blocks: Block[], { busyFrom, busyUntil }: Trial): Block[] {
  const given: Block[] = []
  for (const block of blocks) {
    if (!kindOf(world, block)?.spans) {
      given.push({ ...block, id: 0, day: busyFrom.get(laneKey(block)) ?? block.day })
      continue
    }
    const busy = busyUntil.get(laneKey(block))
    if (busy && busy < block.day) continue
    const before = [...kept, ...given].filter((other) => sameLane(other, block) && other.day < block.day)
    const earlier = sum(before.map(({ days }) => days))
    const usualEnd = block.day + (needOf(world, block)?.days ?? 1) - earlier - 1
    const end = Math.min(lastDayOf(block), busy ? busy + daysToSpare(world, block, busy) : usualEnd)
    if (end >= block.day) given.push({ ...block, id: 0, days: end - block.day + 1 })
  }
  return given
}

/** "Ada cares for Bo and Cy (70%) and operates on Bo (80%)" */
function whoDoesWhat(world: World, { choices }: Trial): string {
  const name = (id: number) => world.character(id).name
  const byMedic = [...Map.groupBy(choices, ({ medic }) => medic)].map(([medic, theirs]) => {
    const tasks = [...Map.groupBy(theirs, ({ job }) => job.kind)].map(([kind, all]) => {
      const patients = new Set(all.map(({ job }) => (job.who === medic ? 'themselves' : name(job.who))))
      const odds = new Set(all.map(({ job }) => job.medics.find(({ id }) => id === medic)?.odds ?? null))
      const [only = null] = odds.size === 1 ? odds : []
      return `${kind.medic?.verb} ${listed([...patients], 4)}${only === null ? '' : ` (${percent(only)})`}`
    })
    return `${name(medic)} ${listed(tasks)}`
  })
  return byMedic.join('; ')
}

/** What the plain plan does that the chosen one does not. */
function plainWay(world: World, chosen: Trial, plain: Trial): string {
  const medicFor = ({ choices }: Trial, job: Job) => choices.find((choice) => choice.job === job)?.medic
  const relieved = plain.choices.filter(({ job, medic }) => medicFor(chosen, job) !== medic)
  const names = new Set(relieved.map(({ medic }) => world.character(medic).name))
  return names.size
    ? `leaving more of it to ${listed([...names])}`
    : 'treating the worst hurt first, as early as can be'
}

function whyChosen(world: World, chosen: Trial, plain: Trial): string {
  const gain = plain.last - chosen.last
  const way = plainWay(world, chosen, plain)
  if (plain.never - chosen.never >= 0.01) {
    return `that gives a ${percent(1 - chosen.never)} chance that all get fit, against ${percent(1 - plain.never)} for ${way}`
  }
  if (gain >= 0.1) return `that is ${gain.toFixed(1)} days sooner than ${way}`
  const choice = chosen.choices.some(({ job }) => job.medics.length > 1)
  return choice ? 'no other medic or order that was tried gets them fit sooner' : 'nobody else at hand can do it'
}

function whyLeftOut(world: World, jobs: Job[], lastDay: number | null): string[] {
  const reasonFor = ({ medics, kind }: Job) => {
    if (medics.length) return lastDay === null ? 'there is no day for it' : 'it would run past the last day'
    return kind.medic?.requires === 'facility' ? 'no facility is at hand' : 'nobody at hand can do it'
  }
  return [...Map.groupBy(jobs, reasonFor)].map(([reason, all]) => {
    const needs = all.map(({ who, need }) => `${world.character(who).name}’s ${need.title}`)
    return `Left out, as ${reason}: ${listed(needs)}.`
  })
}

/** Fills the timeline round the GM's own blocks, in place of whatever it suggested before. */
export function planForMe(simulation: Simulation): PlanEdit & { put: Block[] } {
  const { world, plan } = simulation
  const kept = simulation.schedule(plan.blocks.filter(({ suggested }) => !suggested))
  const jobs = jobsIn(simulation, kept)
  const { chosen, plain } = new Search(simulation, kept, jobs).best()
  const put = trimmed(world, kept.plan.blocks, blocksFor(world, kept, chosen.choices), chosen)

  const isPlanned = (job: Job) => [...put, ...kept.plan.blocks].some((block) => sameLane(block, laneOf(job)))
  const placed = {
    ...chosen,
    choices: chosen.choices.filter(({ job }) => put.some((block) => sameLane(block, laneOf(job)))),
  }
  const leftOut = whyLeftOut(
    world,
    jobs.filter((job) => !isPlanned(job)),
    plan.lastDay,
  )
  const nothing = kept.plan.blocks.length ? 'There is nothing to add to your blocks.' : 'Rest is all that anyone needs.'
  const why = put.length ? [`${whoDoesWhat(world, placed)}: ${whyChosen(world, chosen, plain)}.`, ...leftOut] : leftOut
  return {
    label: 'Plan for me',
    remove: plan.blocks.filter(({ suggested }) => suggested).map(({ id }) => id),
    put,
    set: { why: why.join(' ') || nothing },
  }
}
