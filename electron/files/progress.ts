import { setImmediate } from 'node:timers/promises'

export type Progress = (label: string, done: number, of: number) => void

const LONGEST_WAIT = 100

/** Works through a list. Every so often it says how far it is, and lets the app answer whatever else it is asked. */
export async function eachWithProgress<T>(
  label: string,
  items: readonly T[],
  progress: Progress,
  work: (item: T, i: number) => void,
): Promise<void> {
  let rested = performance.now()
  for (const [i, item] of items.entries()) {
    if (performance.now() - rested > LONGEST_WAIT) {
      progress(label, i, items.length)
      await setImmediate()
      rested = performance.now()
    }
    work(item, i)
  }
}
