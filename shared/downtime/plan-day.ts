import { isHeldStill, nightsIn } from '../engine/clock'
import type { Character, GameTypes, Id } from '../engine/records'
import type { Block } from '../engine/records/plan'
import type { World } from '../engine/world'
import { effectEnds } from './effects'
import type { BlockKind } from './rules'
import type { Day, Hindrance, Schedule } from './schedule'
import { tick } from './tick'

/** Whoever plays the days: Advance, which tells of them, or a forecast, which counts them. */
export interface Stay {
  readonly schedule: Schedule
  /** Those of the party for whom days pass. */
  party: readonly Id[]
  /** Everyone else for whom they do. In a forecast that is just the plan's medics. */
  readonly others?: { readonly moving: readonly Id[]; hold(who: Id): void }
  /** The time goes on a treatment that was given outside the plan, so the plan starts no operation meanwhile. */
  readonly occupied?: boolean
  /** How each block's latest test went. */
  readonly tests: Map<Id, boolean>
  /** A treatment or an effect has put one of the party in danger. Says whether the day goes on for the others. */
  endangered(who: Id): boolean
  /** This block is about to roll whatever it needs. */
  attend?(block: Block): void
  /** This block was needed, and its medic could not do it. */
  hindered?(block: Block, hindrance: Hindrance): void
  /** This block has had a test. */
  tested?(block: Block, day: number): void
  /** The treatments are over, and nobody has yet healed. */
  treated?(day: number): void
  /** Something for the report. */
  note?(who: Id, words: string): void
  /** Something that Advance should not go on from unasked. */
  setback?(words: string): void
}

/** One day as it is being played. */
export class PlanDay<out G extends GameTypes = GameTypes> {
  /** Someone was put in danger, and the day got no further. */
  halted = false

  constructor(
    private readonly world: World<G>,
    readonly stay: Stay,
    readonly day: Day,
    private minutes: number,
  ) {}

  /**
   * Does `act` for each block of a kind that is due. Players' dice are asked for together, but while a block waits for
   * one, so does every later block of its patient's or its medic's. That one would start from a half-done treatment,
   * and could take the key of a roll that the first has yet to make.
   */
  each(
    kind: Pick<BlockKind<G>, 'id' | 'oneRoll' | 'laysUp'>,
    act: (block: Block, patient: Character<G>) => void,
  ): void {
    const { world, stay, day } = this
    const due = day.due.get(kind.id)
    if (!due || (kind.laysUp && stay.occupied)) return
    const waiting: Id[] = []
    world.table.together(due, (block) => {
      const { who } = block
      if (this.halted || who === null || !stay.party.includes(who)) return
      const medic = block.medic ?? who
      if (waiting.includes(who) || waiting.includes(medic)) return void waiting.push(who, medic)

      waiting.push(who, kind.oneRoll ? who : medic)
      stay.attend?.(block)
      act(block, world.character(who))
      // A block that needs a player's die never gets this far.
      waiting.pop()
      waiting.pop()
    })
  }

  /** The block's medic, if they can do it today. */
  medicFor(block: Block): Character<G> | null {
    const hindered = this.stay.schedule.hindrance(this.world, this.day, block)
    if (hindered) this.stay.hindered?.(block, hindered)
    return hindered || block.medic === null ? null : this.world.character(block.medic)
  }

  /** Those outside the party have the best kind of rest. */
  restOf(who: Id): string {
    return this.day.rests.get(who) ?? this.world.rules.downtime.rests[0].id
  }

  /** How the block's latest test went, on this day or any before. */
  passed(block: Block): boolean | null {
    return this.stay.tests.get(block.id) ?? block.passed
  }

  record(block: Block, passed: boolean): void {
    this.stay.tests.set(block.id, passed)
    this.stay.tested?.(block, this.day.number)
  }

  /** Call after a treatment that can do harm, with the minutes that it took. */
  checkOn(who: Id, minutes: number): void {
    const { world } = this
    const patient = world.character(who)
    if (!world.rules.danger(patient) && !world.rules.isDead(patient)) return
    if (this.stay.endangered(who)) return
    // A treatment that ran through the night has used up the day, which is then played out and ends with it.
    this.minutes = minutes
    this.halted = !nightsIn(world.campaign.minute, minutes)
    if (this.halted) this.pass()
  }

  /** Moves the clock to the end of the day, and gives those who then heal. */
  end(): readonly Id[] {
    if (this.halted) return []
    const { world } = this
    this.each(effectEnds, ({ target }, { id, state }) => {
      if (target && state.effects.some((effect) => effect.id === target))
        world.rules.actions.endEffect(world, id, target)
    })
    this.stay.treated?.(this.day.number)
    const { minute } = world.campaign
    const left = this.pass()
    // An effect that stops the clock before the night leaves the day unplayed.
    this.halted = world.campaign.minute < minute + this.minutes && !nightsIn(minute, world.campaign.minute - minute)
    return this.halted ? [] : left
  }

  /** Moves the clock, and gives those for whom time has not stopped. */
  private pass(): readonly Id[] {
    const { world, stay } = this
    let everyone = this.everyone()
    tick(world, everyone, this.minutes, (who) => {
      const goesOn = !stay.party.includes(who) || stay.endangered(who)
      if (goesOn || world.rules.isDead(world.character(who))) everyone = everyone.filter((id) => id !== who)
      stay.others?.hold(who)
      return goesOn
    })
    return everyone
  }

  private everyone(): readonly Id[] {
    const { party } = this.stay
    const others = this.stay.others?.moving ?? this.medicsFromOutside()
    return others.length ? [...party, ...others] : party
  }

  private medicsFromOutside(): Id[] {
    const { world, day, stay } = this
    return stay.schedule.plan.outsiders.flatMap(({ id }) => {
      const medic = day.rests.has(id) ? undefined : world.characters.find(id)
      return medic && !world.rules.isDead(medic) && !isHeldStill(world, medic) ? id : []
    })
  }
}
