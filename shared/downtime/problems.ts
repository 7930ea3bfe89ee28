import { pausedWith } from '../engine/encounters'
import { LIMITS } from '../engine/limits'
import { counted } from '../engine/phrase'
import type { Character } from '../engine/records'
import type { World } from '../engine/world'
import { changing, equipping, handingOver, NEW_FACILITY, removing, type Fix } from './fixes'
import type { Forecast } from './forecast'
import { bestOf, bookedWith, candidates, candidateWords, medicOn } from './medics'
import { covers, daysOf, lastDayOf, newBlock, type Block, type Lane } from './plan'
import { WORST_LUCK, type Rehearsal } from './rehearsal'
import { kindOf, type BlockKind, type Need } from './rules'
import type { Hindrance, Schedule } from './schedule'
import { shortfall } from './shortfall'

export interface Problem {
  lane: Lane
  /** Null when the trouble is that the lane has no block. */
  block: Block | null
  text: string
  fix: Fix
}

/** Finds what will go wrong with a plan, each thing on the block that causes it. */
class Inspection {
  readonly world: World
  readonly schedule: Schedule

  constructor(
    private readonly rehearsal: Rehearsal,
    private readonly forecast: Forecast | null,
  ) {
    this.world = rehearsal.world
    this.schedule = rehearsal.schedule()
  }

  ofNeed(patient: Character, kind: BlockKind, need: Need): Problem[] {
    const lane = { who: patient.id, kind: kind.id, target: need.target }
    const blocks = this.schedule.blocksIn(lane)
    const latest = blocks.at(-1)
    if (!latest) return [{ lane, block: null, ...this.unplanned(lane, kind, need) }]
    const found = blocks.flatMap((block) => {
      const problem =
        this.hindered(block, kind) ?? this.overbooked(block, kind) ?? this.risky(block, kind) ?? this.laidUp(block)
      return problem ? [{ lane, block, ...problem }] : []
    })
    const short =
      found.length || !this.forecast
        ? null
        : shortfall(this.rehearsal, this.schedule, this.forecast, latest, kind, need)
    return short ? [{ lane, block: latest, ...short }] : found
  }

  private unplanned(lane: Lane, kind: BlockKind, need: Need) {
    const block = newBlock({ ...lane, day: 1, days: Math.min(need.days, LIMITS.days) })
    if (!kind.medic) return { text: kind.reminder ?? '', fix: changing(`${kind.label} on day 1`, block) }
    const all = candidates(this.rehearsal, this.schedule, lane, 1)
    const best = bestOf(all)
    if (best)
      return {
        text: 'Nobody is treating this.',
        fix: changing(`Give to ${candidateWords(best)}`, { ...block, medic: best.medic.id }),
      }
    if (kind.medic.requires === 'facility') return { text: 'This needs a facility.', fix: NEW_FACILITY }
    const unequipped = all.some(({ hindrance }) => hindrance === 'equipment')
    return unequipped ? this.unequipped(lane, 1) : { text: 'Nobody here can treat this.', fix: NEW_FACILITY }
  }

  private unequipped({ who }: Lane, day: number) {
    const place = this.schedule.day(day).places.get(who ?? 0)
    const text = `There is no ${this.world.rules.downtime.equipment} ${place?.id ? `at ${place.name}` : 'with the party'}.`
    return { text, fix: equipping(place) }
  }

  private hindered(block: Block, kind: BlockKind) {
    const { world, schedule } = this
    const on = (day: number) => {
      const standing = medicOn(this.rehearsal, schedule, block, day)
      return standing ? standing.hindrance : schedule.hindrance(world, schedule.day(day), block)
    }
    const day = daysOf(block).find(on)
    const hindrance = day && on(day)
    if (!hindrance) return null
    if (hindrance === 'equipment') return this.unequipped(block, day)

    const medic = world.characters.find(block.medic ?? 0)
    const words: Record<Exclude<Hindrance, 'equipment'>, string> = {
      nobody: medic
        ? `${medic.name} is ${pausedWith(world, medic.id) ? 'in a paused fight' : 'no longer at hand'}.`
        : 'This has no medic.',
      herself: `${medic?.name} cannot do this to herself.`,
      unable: (medic && kind.medic?.whyUnable(medic)) ?? '',
      away: `${medic?.name} is away.`,
      apart: `${medic?.name} is somewhere else on day ${day}.`,
      facility: 'This needs a facility.',
    }
    const until = daysOf(block).find((later) => later > day && on(later) !== hindrance) ?? lastDayOf(block) + 1
    const lastResort = kind.medic?.requires === 'facility' && hindrance !== 'apart' ? NEW_FACILITY : removing(block)
    return { text: words[hindrance], fix: handingOver(this.rehearsal, schedule, block, day, until - day) ?? lastResort }
  }

  private overbooked(block: Block, kind: BlockKind) {
    const medic = this.world.characters.find(block.medic ?? 0)
    const most = medic && kind.medic?.capacity?.(medic)
    if (!medic || most === undefined) return null
    const patients = (day: number) => bookedWith(this.world, this.schedule.day(day), medic.id, kind.id)
    const day = daysOf(block).find((day) => patients(day).indexOf(block) >= most)
    if (!day) return null
    return {
      text: `${medic.name} has ${counted(patients(day).length, 'patient')} on day ${day}, and can take only ${most}.`,
      fix:
        handingOver(this.rehearsal, this.schedule, block) ??
        changing('Wait for a free place', { ...block, waits: true }),
    }
  }

  /** A pinned block is safe on a day only if it would be after the worst of luck. */
  private risky(block: Block, { risk, label }: BlockKind) {
    const { who, target } = block
    if (!block.pinned || !risk || who === null) return null
    const risks = [risk(this.world.character(who), target)]
    const without = this.rehearsal.schedule(this.schedule.plan.blocks.filter((other) => other !== block))
    const watcher = { ended: (world: World) => void risks.push(risk(world.character(who), target)) }
    this.rehearsal.run(without, WORST_LUCK, watcher, block.day + 30)

    const could = risks[Math.min(block.day, risks.length) - 1]
    if (!could) return null
    const safe = risks.indexOf(null, block.day) + 1
    const text = `${label} on day ${block.day} could ${could}.`
    if (!safe || safe > LIMITS.days) return { text, fix: changing('Wait for a safe day', { ...block, pinned: false }) }
    return { text: `${text} Day ${safe} is safe.`, fix: changing(`Move to day ${safe}`, { ...block, day: safe }) }
  }

  /** Plan for me has already weighed the day that its own blocks lose in this way. */
  private laidUp(block: Block) {
    const { world, schedule, forecast } = this
    const dayOf = ({ id, day }: Block) => forecast?.likelyDays.get(id) ?? day
    const hers = schedule.plan.blocks.find(
      (other) =>
        other.who === block.medic &&
        kindOf(world, other)?.laysUp &&
        !(other.suggested && block.suggested) &&
        covers(block, dayOf(other)) &&
        (block.pinned || kindOf(world, block)?.spans),
    )
    if (!hers || hers.who === null) return null
    const day = dayOf(hers)
    const later = { ...hers, day: Math.min(lastDayOf(block) + 1, LIMITS.days) }
    return {
      text: `${world.character(hers.who).name} is on the table herself on day ${day}.`,
      fix: handingOver(this.rehearsal, schedule, block, day, 1) ?? changing(`Put hers off to day ${later.day}`, later),
    }
  }
}

export function problemsOf(rehearsal: Rehearsal, forecast: Forecast | null): Problem[] {
  const inspection = new Inspection(rehearsal, forecast)
  const { world, schedule } = inspection
  return schedule.party.flatMap((id) => {
    const patient = world.character(id)
    return world.rules.downtime.kinds.flatMap((kind) =>
      kind.needs(patient, world).flatMap((need) => inspection.ofNeed(patient, kind, need)),
    )
  })
}
