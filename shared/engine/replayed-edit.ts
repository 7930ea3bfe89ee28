export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b)

/** An entry of a list is known by its id or, without one, by all that it says. */
const identityOf = (entry: unknown) => (isRecord(entry) && entry.id ? entry.id : JSON.stringify(entry))

/** The part of `whole` that an edit speaks of. */
export function partEdited(whole: unknown, edit: unknown): unknown {
  if (!isRecord(whole) || !isRecord(edit)) return whole
  return Object.fromEntries(Object.keys(edit).map((key) => [key, partEdited(whole[key], edit[key])]))
}

/**
 * An edit says what a whole field is to be, such as all of a character's injuries. When an earlier hit has been amended since,
 * only the difference between what the field `was` and the `edit` is carried over to what it is `now`.
 */
export function replayedEdit(was: unknown, edit: unknown, now: unknown): unknown {
  if (same(was, now)) return edit
  if (same(was, edit)) return now
  if (isRecord(was) && isRecord(edit) && isRecord(now)) {
    return Object.fromEntries(Object.keys(edit).map((key) => [key, replayedEdit(was[key], edit[key], now[key])]))
  }
  if (!Array.isArray(was) || !Array.isArray(edit) || !Array.isArray(now)) return edit

  const match = (list: unknown[], entry: unknown) => list.find((other) => identityOf(other) === identityOf(entry))
  const kept = now.flatMap((entry) => {
    const [before, after] = [match(was, entry), match(edit, entry)]
    if (before === undefined) return [entry]
    return after === undefined ? [] : [replayedEdit(before, after, entry)]
  })
  return [...kept, ...edit.filter((entry) => match(was, entry) === undefined)]
}
