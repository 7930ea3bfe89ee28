/** Those of `items` that `others` lacks. Two alike need two others to match them. */
export function lackedBy<T>(others: readonly T[], items: readonly T[], wordsOf: (item: T) => string): T[] {
  const spare = Map.groupBy(others, wordsOf)
  return items.filter((item) => spare.get(wordsOf(item))?.pop() === undefined)
}
