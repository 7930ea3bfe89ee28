import { RealTable, type Chance, type InputLog } from '../engine/dice/real-table'
import { SeededDice, seededTable } from '../engine/dice/seeded-table'
import type { DecisionKind, Key } from '../engine/dice/table'
import { settleTurn } from '../engine/fight/turns'
import type { Id } from '../engine/records'
import { World, type RecordSet } from '../engine/world'
import { OWN_COMMAND_ID, type Field } from './field'
import { Referee, type Ending } from './referee'
import type { Move } from './rules'

/** How one party member came out of one run. */
export interface Fate {
  dropped: boolean
  died: boolean
  /** Alive, with an impairment that they did not have before. */
  impaired: boolean
  /** The `strength` that they have lost. */
  harm: number
}

export interface Result {
  ending: Ending
  rounds: number
  /** In the order of `Field.party`. */
  fates: Fate[]
}

const APP_ROLLS_ALL = { roll: () => false, flip: () => false }
/** Above any that a campaign could reach. */
const FIRST_AMENDABLE_ID = 2 ** 32 + 1

/** The real table, which can play a command again on the same dice, with nobody there to ask. */
class UnattendedTable extends RealTable {
  override decide<Detail, Answer>(_key: Key, kind: DecisionKind<Detail, Answer>, _who: Id, detail: Detail): Answer {
    return kind.fallback(detail)
  }
}

function perform({ settles }: Field, world: World, { command, input }: Move): void {
  command.run(world, input)
  settleTurn(world)
  if (settles) world.rules.settle?.(world)
}

function keep<T extends { id: Id }>(from: RecordSet<T>, to: RecordSet<T>): void {
  for (const record of from.changed.values()) if (record) to.save(record)
}

/** One playing of a fight. The same seed plays it the same way. */
export class Run {
  readonly world: World
  private readonly chance: Chance
  private amendables = 0

  constructor(
    private readonly field: Field,
    private readonly seed: number,
  ) {
    this.chance = new SeededDice(seed)
    this.world = new World(field.rules, field.source, seededTable(this.chance), OWN_COMMAND_ID)
  }

  /** `watch` is shown the world after each command, with that command's reports. */
  play(watch?: (world: World) => void): Result {
    const { world } = this
    const referee = new Referee(this.field, this.seed)
    for (let move = referee.next(world); move; move = referee.next(world)) {
      if (move.amendable) this.performAndAmend(move)
      else perform(this.field, world, move)
      watch?.(world)
      world.reports.length = 0
    }
    return resultOf(this.field, referee, world)
  }

  /** As at the table, Edge or Luck is spent after the roll, and the command is played again on its own dice. */
  private performAndAmend(move: Move): void {
    const { world, field } = this
    const commandId = FIRST_AMENDABLE_ID + this.amendables++
    const inputLog: InputLog = {}
    const attempt = () => {
      const table = new UnattendedTable(inputLog, this.chance, APP_ROLLS_ALL)
      const tried = world.fork(table, commandId)
      perform(field, tried, move)
      return tried
    }

    const first = attempt()
    let last = first
    for (let change; (change = field.tactics.secondThoughts(last, last.reports)); last = attempt()) {
      Object.assign(inputLog, change)
    }
    keep(last.campaigns, world.campaigns)
    keep(last.characters, world.characters)
    keep(last.encounters, world.encounters)
    world.reports.push(...last.reports)
    if (last !== first) settleTurn(world)
  }
}

/** What a fight came to, once its referee has no more to say. */
export function resultOf({ rules, tactics, party }: Field, referee: Referee, world: World): Result {
  const fates = party.map((before) => {
    const after = world.character(before.id)
    const died = rules.isDead(after)
    const had = tactics.impairments(before)
    return {
      dropped: referee.dropped.has(before.id),
      died,
      impaired: !died && tactics.impairments(after).some((id) => !had.includes(id)),
      harm: tactics.strength(before) - tactics.strength(after),
    }
  })
  const ending = fates.every(({ died }) => died) ? 'lost' : (referee.ending ?? 'cutOff')
  return { ending, rounds: referee.rounds, fates }
}
