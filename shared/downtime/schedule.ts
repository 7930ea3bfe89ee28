import { livingParty, planDaysText } from '../engine/clock'
import { pausedWith } from '../engine/fight/encounters'
import type { Id } from '../engine/records'
import {
  covers,
  laneKey,
  lastDayOf,
  PLACE,
  REST,
  type Block,
  type Lane,
  type Place,
  type Plan,
} from '../engine/records/plan'
import type { World } from '../engine/world'
import { kindOf } from './rules'

/** What the plan says of one day. It does not depend on any dice, so a forecast works it out once. */
export interface Day {
  number: number
  /** Where each of the party and each outsider is. */
  places: ReadonlyMap<Id, Place>
  rests: ReadonlyMap<Id, string>
  /** The blocks that are due, by kind, in the order in which they are played. */
  due: ReadonlyMap<string, readonly Block[]>
}

interface Stretch<T> {
  day: number
  days: number
  value: T
}

export type Hindrance = 'nobody' | 'self' | 'unable' | 'away' | 'apart' | 'equipment' | 'facility'

const precedence = ({ pinned, waits }: Block) => Number(waits) - Number(pinned)

export class Schedule {
  readonly party: readonly Id[]
  /** From this day on, the plan has nothing new to bring. */
  readonly settledFrom: number
  private readonly days: Day[] = []
  private readonly together: Place
  private readonly lanes: Map<string, Block[]>
  /** The days on which a block begins, or has just ended. Any other day is like the one before. */
  private readonly turningDays: number[]

  /** `restOfAll` stands in for every rest that the plan gives. */
  constructor(
    private readonly world: World,
    readonly plan: Plan,
    private readonly restOfAll?: string,
  ) {
    this.party = livingParty(world).map(({ id }) => id)
    this.together = { id: 0, name: '', rest: world.rules.downtime.rests[0].id, equipped: plan.equipped }
    const ends = (block: Block) => block.kind === REST || block.kind === PLACE
    this.settledFrom = Math.max(1, ...plan.blocks.map((block) => (ends(block) ? lastDayOf(block) + 1 : block.day)))
    this.lanes = Map.groupBy(
      plan.blocks.toSorted((a, b) => a.day - b.day),
      laneKey,
    )
    const turns = plan.blocks.flatMap((block) => [block.day, lastDayOf(block) + 1])
    this.turningDays = [...new Set([1, ...turns])].sort((a, b) => a - b)
  }

  day(number: number): Day {
    return (this.days[number] ??= this.workOut(number))
  }

  /** One of the plan's days, or a stretch of them, as the campaign's calendar has it. */
  dayText(first: number, last = first): string {
    return planDaysText(this.world.campaign, first, last)
  }

  /** The earliest first. */
  blocksIn(lane: Lane): readonly Block[] {
    return this.lanes.get(laneKey(lane)) ?? []
  }

  /** The days up to `last`, in stretches that have the same value. The value may change only with the plan's blocks, or on the days in `also`. */
  stretches<T>(last: number, valueOn: (day: number) => T, also: number[] = []): Stretch<T>[] {
    const starts = [...this.turningDays, ...also]
      .sort((a, b) => a - b)
      .filter((day) => day <= last)
      .map((day) => ({ day, value: valueOn(day) }))
      .filter(({ value }, i, all) => !i || value !== all[i - 1]?.value)
    return starts.map(({ day, value }, i) => ({ day, days: (starts[i + 1]?.day ?? last + 1) - day, value }))
  }

  isFacility(id: Id | null): boolean {
    return this.plan.outsiders.some((outsider) => outsider.id === id && outsider.facility)
  }

  /** What keeps a block's medic from doing it on that day, as the characters stand in `world`. */
  hindrance(world: World, { places }: Day, block: Block): Hindrance | null {
    const rules = kindOf(world, block)?.medic
    if (!rules) return null
    const medic = block.medic === null ? undefined : world.characters.find(block.medic)
    const place = medic && places.get(medic.id)
    if (!medic || !place) return 'nobody'
    if (rules.notOnSelf && block.medic === block.who) return 'self'
    if (rules.requires === 'facility' && !this.isFacility(medic.id)) return 'facility'
    if (block.who === null || place !== places.get(block.who)) return 'apart'
    if (medic.away && !world.character(block.who).away) return 'away'
    if (rules.requires === 'equipment' && !place.equipped && !this.isFacility(medic.id)) return 'equipment'
    return rules.whyUnable(medic) ? 'unable' : null
  }

  private workOut(number: number): Day {
    const since = this.turningDays.findLast((day) => day <= number) ?? number
    if (since < number) return { ...this.day(since), number }

    const { plan, world, party } = this
    const order = world.rules.downtime.rests.map(({ id }) => id)
    const today = plan.blocks.filter((block) =>
      kindOf(world, block)?.spans === false ? block.day <= number : covers(block, number),
    )
    const blockFor = (kind: string, who: Id | null) => today.find((block) => block.kind === kind && block.who === who)
    const placeWith = (id?: Id | null) => plan.places.find((place) => place.id === id) ?? this.together

    const atHand = plan.outsiders.filter(({ id }) => !pausedWith(world, id))
    const places = new Map(atHand.map(({ id, place }) => [id, placeWith(place)]))
    const rests = new Map<Id, string>()
    for (const who of party) {
      const place = placeWith((blockFor(PLACE, who) ?? blockFor(PLACE, null))?.place)
      const usual = place === this.together ? plan.rest : place.rest
      const wanted = this.restOfAll ?? blockFor(REST, who)?.rest ?? blockFor(REST, null)?.rest ?? usual
      places.set(who, place)
      rests.set(who, order.indexOf(wanted) < order.indexOf(place.rest) ? place.rest : wanted)
    }

    const treatments = today.filter(({ who }) => who !== null && rests.has(who))
    const due = Map.groupBy(
      treatments.sort((a, b) => precedence(a) - precedence(b)),
      ({ kind }) => kind,
    )
    return { number, places, rests, due }
  }
}
