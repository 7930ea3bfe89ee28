import type { Id } from '../records'
import { refuse } from '../refusal'
import type { Chance } from './real-table'
import { throwDice, type CardRequest, type RollRequest, type Table } from './table'

/** Dice and cards from any source of whole numbers below a bound. */
export function chanceFrom(below: (bound: number) => number): Chance {
  return {
    die: ({ sides }) => below(sides) + 1,
    card: ({ from }) => from[below(from.length)] ?? refuse('The deck is empty.'),
  }
}

/** Scrambles 32 bits, so that neighbouring numbers give unrelated ones. */
function scrambled(n: number): number {
  let bits = Math.imul(n ^ (n >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return bits ^ (bits >>> 16)
}

/**
 * Dice for one run of a forecast. In downtime each patient or wound has a series of its own, so two plans on one seed
 * meet the same luck and differ only by their merits. A generator that has to be seeded would cost more than the run.
 */
export class SeededDice implements Chance {
  private readonly thrown = new Map<Id, number>()
  private subject: Id = 0

  constructor(private readonly seed: number) {}

  turnTo(subject: Id): void {
    this.subject = subject
  }

  die({ sides }: RollRequest): number {
    return this.below(sides) + 1
  }

  card(request: CardRequest): string {
    return chanceFrom((bound) => this.below(bound)).card(request)
  }

  private below(bound: number): number {
    const count = (this.thrown.get(this.subject) ?? 0) + 1
    this.thrown.set(this.subject, count)
    const bits = scrambled(scrambled(scrambled(this.seed + 1) ^ this.subject) + count)
    return Math.floor(((bits >>> 0) / 2 ** 32) * bound)
  }
}

/** For forecasts: rolls everything itself, takes every default and keeps no record. */
export function seededTable(chance: Chance): Table {
  return {
    key: () => '',
    roll: (_key, request) => ({ faces: throwDice(request, () => chance.die(request)) }),
    card: (_key, request) => chance.card(request),
    decide: (_key, kind, _who, detail) => kind.fallback(detail),
    override: () => undefined,
    recall: (_key, now) => now,
    together: (items, act) => items.forEach((item) => act(item)),
  }
}
