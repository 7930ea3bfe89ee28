import type { Backup } from '@shared/api/calls/backups'

type Dated = Pick<Backup, 'time' | 'reason'>

const DAY_MS = 86_400_000

/** Each rule keeps the newest backup of so many periods. Periods without any do not count, so a long break costs none. */
const RULES: { count: number; period(backup: Dated): number | string | null }[] = [
  { count: 12, period: ({ time }) => time },
  { count: 14, period: ({ time }) => new Date(time).toDateString() },
  { count: 8, period: ({ time }) => Math.floor(time / (7 * DAY_MS)) },
  { count: 12, period: ({ time }) => new Date(time).toISOString().slice(0, 7) },
  { count: Infinity, period: ({ time }) => new Date(time).getUTCFullYear() },
  // These hold a state that the campaign has since left, which no later backup has.
  { count: 10, period: ({ time, reason }) => (['restore', 'migration', 'replaced'].includes(reason) ? time : null) },
]

/** Those that no rule keeps. */
export function surplus<T extends Dated>(newestFirst: T[]): T[] {
  const kept = RULES.flatMap(({ count, period }) => {
    const periods = Map.groupBy(newestFirst, period)
    periods.delete(null)
    return [...periods.values()].slice(0, count).map(([newest]) => newest)
  })
  return newestFirst.filter((backup) => !kept.includes(backup))
}
