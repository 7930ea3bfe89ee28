import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'
import type { Chance } from './real-table'
import { refuse } from './refusal'
import { throwDice, type Table } from './table'

/** Dice and cards from any source of whole numbers below a bound. */
export function chanceFrom(below: (bound: number) => number): Chance {
  return {
    die: ({ sides }) => below(sides) + 1,
    card: ({ from }) => from[below(from.length)] ?? refuse('The deck is empty.'),
  }
}

export function seededChance(seed: number): Chance {
  const generator = mersenne(seed)
  return chanceFrom((bound) => uniformInt(generator, 0, bound - 1))
}

/** For forecasts: rolls everything itself, takes every default and keeps no record. */
export function seededTable(chance: Chance): Table {
  return {
    key: () => '',
    roll: (_key, request) => ({ faces: throwDice(request, () => chance.die(request)) }),
    card: (_key, request) => chance.card(request),
    decide: (_key, kind, _who, detail) => kind.fallback(detail),
    ruling: () => undefined,
    together: (items, act) => items.forEach((item) => act(item)),
  }
}
