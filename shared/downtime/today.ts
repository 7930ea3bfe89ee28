import { passTime } from '../engine/clock'
import type { Character, Game, Id } from '../engine/records'
import type { World } from '../engine/world'
import type { Block } from './plan'
import type { Day, Schedule } from './schedule'

/** Whoever plays the days: Advance, which tells of them, or a forecast, which counts them. */
export interface Stay {
  readonly schedule: Schedule
  /** Those for whom days pass. */
  party: readonly Id[]
  /** How each block's latest test went. */
  readonly tests: Map<Id, boolean>
  /** A treatment has put her in danger. Says whether the day goes on for the others. */
  endangered(who: Id): boolean
  /** This block is about to roll whatever it needs. */
  attend?(block: Block): void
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
export class Today<out G extends Game = Game> {
  /** Someone was put in danger, and the day got no further. */
  halted = false

  constructor(
    private readonly world: World<G>,
    readonly stay: Stay,
    readonly day: Day,
    private readonly minutes: number,
  ) {}

  /** Does `act` for each block of a kind that is due. Players' dice are asked for together. */
  each(kind: string, act: (block: Block, patient: Character<G>) => void): void {
    const { world, stay, day } = this
    const due = day.due.get(kind)
    if (!due) return
    world.table.together(due, (block) => {
      if (this.halted || block.who === null || !stay.party.includes(block.who)) return
      stay.attend?.(block)
      act(block, world.character(block.who))
    })
  }

  /** The block's medic, if she can do it today. */
  medicFor(block: Block): Character<G> | null {
    const hindered = this.stay.schedule.hindrance(this.world, this.day, block)
    return hindered || block.medic === null ? null : this.world.character(block.medic)
  }

  restOf(who: Id): string | undefined {
    return this.day.rests.get(who)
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
    this.halted = !this.stay.endangered(who)
    if (this.halted) passTime(world, minutes)
  }

  /** Moves the clock to the end of the day, and gives those who then heal. */
  end(): readonly Id[] {
    if (this.halted) return []
    this.stay.treated?.(this.day.number)
    passTime(this.world, this.minutes, this.stay.party)
    return this.stay.party
  }
}
