import type { Id } from '../engine/records'

/** The days by which someone is fit in half of the runs, and in nine of ten. Null if that is not within a year. */
export interface FitDays {
  half: number | null
  most: number | null
  /** It was the same day in every run. */
  sure: boolean
}

/** How often each value came up. */
export class Counts extends Map<number, number> {
  add(value: number, count = 1): void {
    this.set(value, (this.get(value) ?? 0) + count)
  }

  /** The least value that this share of the runs does not exceed. Runs that were not counted are beyond them all. */
  quantile(share: number, runs: number): number | null {
    let seen = 0
    for (const [value, count] of [...this].sort(([a], [b]) => a - b)) {
      seen += count
      if (seen >= share * runs) return Number.isFinite(value) ? value : null
    }
    return null
  }

  fitDays(runs: number): FitDays {
    return { half: this.quantile(0.5, runs), most: this.quantile(0.9, runs), sure: this.size === 1 }
  }
}

/** For each block, the days on which something happened to it. */
export class BlockDays extends Map<Id, Counts> {
  add(days: ReadonlyMap<Id, number>): void {
    for (const [id, day] of days) {
      if (!this.has(id)) this.set(id, new Counts())
      this.get(id)?.add(day)
    }
  }

  quantiles(share: number, runs: number): Map<Id, number> {
    return new Map(
      [...this].flatMap(([id, days]): [Id, number][] => {
        const day = days.quantile(share, runs)
        return day === null ? [] : [[id, day]]
      }),
    )
  }
}
