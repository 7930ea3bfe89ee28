/** For a `computed`: keeps the array that it had while the entries are the same, so that nothing is redrawn. */
export const keepIfSame = <T>(now: T[], old: T[] = []): T[] =>
  now.length === old.length && now.every((entry, i) => entry === old[i]) ? old : now

/** The same, for plain data that is made anew each time. */
export const keepIfEqual = <T>(now: T, old: T = now): T => (JSON.stringify(now) === JSON.stringify(old) ? old : now)
