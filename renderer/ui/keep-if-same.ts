/** For a `computed`: keeps the array that it had while the entries are the same, so that nothing is redrawn. */
export const keepIfSame = <T>(now: T[], old: T[] = []): T[] =>
  now.length === old.length && now.every((entry, i) => entry === old[i]) ? old : now
