import { isAffliction } from '../engine/actions/timed-effects'
import { DAY } from '../engine/clock'
import { pausedWith } from '../engine/fight/encounters'
import type { Character, Id } from '../engine/records'
import { LIMITS } from '../engine/records/limits'
import { covers, daysOf, laneKey, lastDayOf, newBlock, type Block, type Lane } from '../engine/records/plan'
import { counted, listed, percent } from '../engine/text/phrase'
import type { World } from '../engine/world'
import { effectEnds } from './effects'
import {
  changing,
  equipping,
  handingOver,
  lasting,
  lengthsFor,
  otherMedics,
  partOf,
  removing,
  restFor,
  restocking,
  withFacility,
  type Fix,
} from './fixes'
import type { Forecast } from './forecast'
import { bookedWith, candidates, candidateWords, medicOn } from './medics'
import { kindOf, type BlockKind, type Need } from './rules'
import type { Hindrance, Schedule } from './schedule'
import { shortfall } from './shortfall'
import { WORST_LUCK, type Simulation } from './simulation'

export interface Problem {
  /** The same for as long as the same thing is wrong in the same lane, whatever else changes. */
  key: string
  lane: Lane
  /** Null when the trouble is that the lane has no block. */
  block: Block | null
  text: string
  /** What might solve it, the least change first. */
  fixes: Fix[]
  /** Advance will not play the day, so the forecast is of a plan that cannot be kept. */
  stopsAdvance?: boolean
}

type Finding = Pick<Problem, 'text' | 'fixes' | 'stopsAdvance'> & { cause: string }

/** Finds what will go wrong with a plan, each thing on the block that causes it. */
class Inspection {
  readonly world: World
  readonly schedule: Schedule

  constructor(
    private readonly simulation: Simulation,
    private readonly forecast: Forecast | null,
  ) {
    this.world = simulation.world
    this.schedule = simulation.schedule()
  }

  ofNeed(patient: Character, kind: BlockKind, need: Need): Problem[] {
    const { simulation, schedule, forecast } = this
    const lane = { who: patient.id, kind: kind.id, target: need.target }
    const problem = (block: Block | null, { cause, ...found }: Finding): Problem[] => [
      { key: `${laneKey(lane)} ${cause}`, lane, block, ...found },
    ]
    const blocks = schedule.blocksIn(lane)
    const latest = blocks.at(-1)
    if (kind.id === effectEnds.id) {
      const finding = this.afflicted(patient, lane, need, latest)
      return finding ? problem(latest ?? null, finding) : []
    }
    if (!latest) return problem(null, { cause: 'unplanned', ...this.unplanned(lane, kind, need) })
    const found = blocks.flatMap((block) => {
      const finding =
        this.hindered(block, kind) ??
        this.overbooked(block, kind) ??
        this.risky(block, kind) ??
        this.laidUp(block) ??
        this.crowdedOut(block, kind)
      return finding ? problem(block, finding) : []
    })
    const short = found.length || !forecast ? null : shortfall(simulation, schedule, forecast, latest, kind, need)
    return short ? problem(latest, { cause: 'shortfall', ...short }) : found
  }

  /** An effect that could put its bearer in danger before it is over, or that nothing would ever end. */
  private afflicted({ id, name, state }: Character, lane: Lane, need: Need, planned?: Block): Finding | null {
    const { schedule } = this
    const block = planned ?? newBlock({ ...lane, day: 1 })
    const today = changing('End it today', { ...block, day: 1 })
    const { timing } = state.effects.find((effect) => effect.id === need.target) ?? {}
    const { danger = 0, dangerFrom = null } = this.forecast?.outlooks.get(id) ?? {}
    const lastDay = Math.min((planned?.day ?? Infinity) - 1, Math.ceil((timing?.minutesLeft ?? Infinity) / DAY))
    if (dangerFrom !== null && dangerFrom <= lastDay) {
      const risk = danger < 1 ? `is ${percent(danger)} likely to put` : 'puts'
      // The forecast cannot tell which of several effects does it.
      const others = state.effects
        .filter((one) => isAffliction(one) && one.id !== need.target)
        .map(({ title }) => title)
      const cause = others.length ? `${need.title}, with ${listed(others)},` : need.title
      const text = `${cause} ${risk} ${name} in danger, on ${schedule.dayText(dangerFrom)} at the soonest.`
      return { cause: 'danger', text, fixes: [today] }
    }
    if (planned || timing?.minutesLeft || timing?.check?.ends) return null
    return { cause: 'unplanned', text: effectEnds.reminder, fixes: [today] }
  }

  private unplanned(lane: Lane, kind: BlockKind, need: Need) {
    const { simulation, schedule, world } = this
    const block = lasting(newBlock({ ...lane, day: 1 }), need.days)
    const rules = kind.medic
    if (!rules) return { text: kind.reminder ?? '', fixes: [changing(`${kind.label} today`, block)] }

    const all = candidates(simulation, schedule, lane, 1)
    const wakings = all.flatMap(({ medic }) => simulation.readiness(rules, medic)?.day ?? [])
    const fixes = [...new Set(wakings)]
      .filter((day) => day <= LIMITS.days)
      .flatMap((day) => otherMedics(simulation, schedule, lasting({ ...block, day }, need.days)))
      .flatMap(({ words, odds, block }) =>
        (kind.spans ? lengthsFor(need.days, block.waits ? (odds ?? 1) / 2 : odds) : [1]).map((days) => {
          const given = lasting(block, days)
          const [rest] = (kind.needsRest && restFor(simulation, schedule, given)) || []
          return rest ? changing(`Give to ${words}, with rest`, given, rest.block) : changing(`Give to ${words}`, given)
        }),
      )
    if (fixes.length) return { text: 'Nobody is treating this.', fixes }

    const facility = withFacility(schedule, block)
    if (rules.requires === 'facility') return { text: 'This needs a facility.', fixes: [facility] }
    const unequipped = all.find(({ hindrance }) => hindrance === 'equipment')
    if (unequipped) {
      const { text, fix } = this.unequipped({ ...block, medic: unequipped.medic.id }, 1)
      return { text, fixes: [{ ...fix, label: `${fix.label} for ${candidateWords(unequipped)}` }, facility] }
    }
    const odds = (medic: Character) => rules.odds(medic, world.character(lane.who ?? 0), lane.target) ?? 1
    const [best] = all.filter(({ hindrance }) => hindrance === 'unable').sort((a, b) => odds(b.medic) - odds(a.medic))
    const medic = best?.medic.id
    const supplies = medic ? restocking(simulation, { ...block, medic }, this.alsoWaiting(lane, kind, medic)) : []
    return { text: 'Nobody here can treat this.', fixes: [...supplies, facility] }
  }

  /** A block for each other need of this kind that nobody at hand can treat, and that the medic could with supplies. */
  private alsoWaiting(first: Lane, kind: BlockKind, medic: Id): Block[] {
    const { simulation, schedule, world } = this
    return schedule.party.flatMap((who) =>
      kind.needs(world.character(who), world).flatMap(({ target, days }) => {
        const lane = { who, kind: kind.id, target }
        if (laneKey(lane) === laneKey(first) || schedule.blocksIn(lane).length) return []
        const all = candidates(simulation, schedule, lane, 1)
        const waits =
          all.every(({ hindrance }) => hindrance) &&
          all.some((one) => one.medic.id === medic && one.hindrance === 'unable')
        return waits ? lasting(newBlock({ ...lane, day: 1, medic }), days) : []
      }),
    )
  }

  private unequipped(block: Block, day: number) {
    const place = this.schedule.day(day).places.get(block.who ?? 0)
    const text = `There is no ${this.world.rules.downtime.equipment} ${place?.id ? `at ${place.name}` : 'with the party'}.`
    return { text, fix: equipping(this.schedule, block, day) }
  }

  private hindered(block: Block, kind: BlockKind): Finding | null {
    const { simulation, world, schedule } = this
    const rules = kind.medic
    if (!rules) return null
    const on = (day: number): Hindrance | null =>
      (medicOn(simulation, schedule, block, day) ?? ({ hindrance: 'nobody' } as const)).hindrance
    const day = daysOf(block).find(on)
    const hindrance = day && on(day)
    if (!hindrance) return null

    const cause = `hindered ${day}`
    const until = daysOf(block).find((later) => later > day && on(later) !== hindrance) ?? lastDayOf(block) + 1
    const part = partOf(block, day, until - day)
    const others = handingOver(simulation, schedule, block, part)
    const facility = others.length ? [] : [withFacility(schedule, part)]
    if (hindrance === 'equipment') {
      const { text, fix } = this.unequipped(block, day)
      return { cause, text, fixes: [...others, fix, ...facility] }
    }

    const medic = world.characters.find(block.medic ?? 0)
    const ready = hindrance === 'unable' && medic ? simulation.readiness(rules, medic)?.day : undefined
    const words: Record<Exclude<Hindrance, 'equipment'>, string> = {
      nobody: medic
        ? `${medic.name} is ${pausedWith(world, medic.id) ? 'in a paused fight' : 'no longer at hand'}.`
        : 'This has no medic.',
      self: `${medic?.name} cannot be both medic and patient for this.`,
      unable: `${medic && rules.whyUnable(medic)}${ready ? ` They can start on ${this.schedule.dayText(ready)}.` : ''}`,
      away: `${medic?.name} is away.`,
      apart: `${medic?.name} is somewhere else on ${this.schedule.dayText(day)}.`,
      facility: 'This needs a facility.',
    }
    const later = ready && ready <= LIMITS.days ? [lasting({ ...block, day: ready }, block.days)] : []
    const shorter = day > block.day && until > lastDayOf(block) ? [lasting(block, day - block.day)] : []
    const fixes = [
      ...later.map((moved) => changing(`Start on ${this.schedule.dayText(moved.day)}`, moved)),
      ...shorter.map((cut) => changing(`End it on ${this.schedule.dayText(lastDayOf(cut))}`, cut)),
      ...others,
      removing(block),
      ...(hindrance === 'unable' ? restocking(simulation, block) : []),
      ...facility,
    ]
    return { cause, text: words[hindrance], fixes }
  }

  private overbooked(block: Block, kind: BlockKind): Finding | null {
    const medic = this.world.characters.find(block.medic ?? 0)
    const most = medic && kind.medic?.capacity?.(medic)
    if (!medic || most === undefined) return null
    const patients = (day: number) => bookedWith(this.world, this.schedule.day(day), medic.id, kind.id)
    const day = daysOf(block).find((day) => patients(day).indexOf(block) >= most)
    if (!day) return null
    const waiting = [block.days, 2 * block.days].map((days) => lasting({ ...block, waits: true }, days))
    const isClear = (longer: Block) =>
      !this.schedule.blocksIn(block).some((other) => other !== block && covers(longer, other.day))
    return {
      cause: `overbooked ${day}`,
      text: `${medic.name} has ${counted(patients(day).length, 'patient')} on ${this.schedule.dayText(day)}, and can take only ${most}.`,
      fixes: [
        ...waiting.filter(isClear).map((waits) => changing('Wait for a free place', waits)),
        ...handingOver(this.simulation, this.schedule, block),
      ],
      stopsAdvance: true,
    }
  }

  /** A pinned block is safe on a day only if it would be after the worst of luck. */
  private risky(block: Block, { risk, label }: BlockKind): Finding | null {
    const { who, target } = block
    if (!block.pinned || !risk || who === null) return null
    const risks = [risk(this.world.character(who), target)]
    const without = this.simulation.schedule(this.schedule.plan.blocks.filter((other) => other !== block))
    const watcher = { ended: (world: World) => void risks.push(risk(world.character(who), target)) }
    this.simulation.run(without, WORST_LUCK, watcher, block.day + 30)

    const could = risks[Math.min(block.day, risks.length) - 1]
    if (!could) return null
    const safe = risks.indexOf(null, block.day) + 1
    const [cause, text] = ['risky', `${label} on ${this.schedule.dayText(block.day)} could ${could}.`]
    const waiting = changing('Wait for a safe day', { ...block, pinned: false })
    if (!safe || safe > LIMITS.days) return { cause, text, fixes: [waiting] }
    const moving = changing(`Move to ${this.schedule.dayText(safe)}`, { ...block, day: safe })
    return { cause, text: `${text} It is safe on ${this.schedule.dayText(safe)}.`, fixes: [moving, waiting] }
  }

  /** Plan for me has already weighed the day that its own blocks lose in this way. */
  private laidUp(block: Block): Finding | null {
    const { simulation, world, schedule, forecast } = this
    const dayOf = ({ id, day }: Block) => forecast?.likelyDays.get(id) ?? day
    const operation = schedule.plan.blocks.find(
      (other) =>
        other.who === block.medic &&
        kindOf(world, other)?.laysUp &&
        !(other.suggested && block.suggested) &&
        covers(block, dayOf(other)) &&
        (block.pinned || kindOf(world, block)?.spans),
    )
    if (!operation || operation.who === null) return null
    const day = dayOf(operation)
    const { name } = world.character(operation.who)
    const later = { ...operation, day: Math.min(lastDayOf(block) + 1, LIMITS.days) }
    return {
      cause: `laid up ${day}`,
      text: `${name} is on the table on ${this.schedule.dayText(day)}.`,
      fixes: [
        ...handingOver(simulation, schedule, block, partOf(block, day, 1)),
        changing(`Put ${name}’s operation off to ${this.schedule.dayText(later.day)}`, later),
      ],
    }
  }

  /** A pinned block that does not fit into its medic's day. */
  private crowdedOut(block: Block, kind: BlockKind): Finding | null {
    const likely = this.forecast?.likelyDays.get(block.id) ?? block.day
    if (!block.pinned || !kind.medic?.workload || likely === block.day || block.medic === null) return null
    return {
      cause: 'crowded out',
      text: `${this.world.character(block.medic).name} has no time left for this on ${this.schedule.dayText(block.day)}.`,
      fixes: [
        changing(`Move to ${this.schedule.dayText(likely)}`, { ...block, day: likely }),
        ...handingOver(this.simulation, this.schedule, block),
      ],
    }
  }
}

export function problemsOf(simulation: Simulation, forecast: Forecast | null): Problem[] {
  const inspection = new Inspection(simulation, forecast)
  const { world, schedule } = inspection
  return schedule.party.flatMap((id) => {
    const patient = world.character(id)
    return world.rules.downtime.kinds.flatMap((kind) =>
      kind.needs(patient, world).flatMap((need) => inspection.ofNeed(patient, kind, need)),
    )
  })
}
