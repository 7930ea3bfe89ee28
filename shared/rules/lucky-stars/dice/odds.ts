import { poolFor, type Check, type Pool } from './pool'

/** Totals above this have less than one chance in 10²⁰ between them. */
const HIGHEST = 200

/** The chance of each total, by its place. */
type Spread = readonly number[]

function together(a: Spread, b: Spread): Spread {
  const sums = Array<number>(HIGHEST + 1).fill(0)
  a.forEach((chance, i) =>
    b.slice(0, HIGHEST + 1 - i).forEach((other, j) => (sums[i + j] = (sums[i + j] ?? 0) + chance * other)),
  )
  return sums
}

// A die that explodes never stops on a multiple of 6, and reaches any other total by one path.
const EXPLODING: Spread = Array.from({ length: HIGHEST + 1 }, (_, n) => (n % 6 ? 6 ** -Math.ceil(n / 6) : 0))
const LUCK: Spread = [0, 0.25, 0.25, 0.25, 0.25]

const spreads = new Map<string, Spread>()

function spreadOf(dice: number, luck: boolean): Spread {
  const key = `${dice} ${luck}`
  const spread = spreads.get(key) ?? (dice ? together(spreadOf(dice - 1, luck), EXPLODING) : luck ? LUCK : [1])
  spreads.set(key, spread)
  return spread
}

type Dice = Pick<Pool, 'dice' | 'bonus'> & { luck?: boolean }

export function chanceToReach({ dice, bonus, luck = false }: Dice, target: number): number {
  const short = spreadOf(dice, luck).slice(0, Math.max(0, target - bonus))
  return Math.max(0, 1 - short.reduce((total, chance) => total + chance, 0))
}

export const chanceToPass = (check: Check) => chanceToReach(poolFor(check), check.target ?? -Infinity)

/** The chance that the first total is at least `margin` above the other. */
export const chanceToLead = (first: Dice, other: Dice, margin = 1) =>
  spreadOf(other.dice, other.luck ?? false).reduce(
    (total, chance, n) => total + (chance && chance * chanceToReach(first, n + other.bonus + margin)),
    0,
  )

/** Ties are rolled again, without Luck. */
export function chanceToWin(first: Dice, other: Dice): number {
  const [wins, losses] = [chanceToLead(first, other), chanceToLead(other, first)]
  if (!first.luck && !other.luck) return wins / (wins + losses)
  return wins + (1 - wins - losses) * chanceToWin({ ...first, luck: false }, { ...other, luck: false })
}

/** "58.3%". Dice that explode can reach anything, so nothing reads 0%. */
export function exactPercent(chance: number): string {
  if (chance >= 1) return '100%'
  const tenths = Math.round(chance * 1000)
  return tenths === 0 ? '<0.1%' : tenths === 1000 ? '>99.9%' : `${(tenths / 10).toFixed(1)}%`
}
