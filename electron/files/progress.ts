import { setImmediate } from 'node:timers/promises'

/** It may throw, to stop work that is no longer wanted. */
export type Progress = (label: string, done: number, of: number) => void

/** Half a frame, so that a GM who plays on during a long job does not feel it. */
const LONGEST_WAIT_MS = 8

/** Works through a list. Every so often it lets the app answer whatever else it is asked, and says how far it is. */
export async function eachWithProgress<T>(
  label: string,
  items: readonly T[],
  progress: Progress,
  work: (item: T, i: number) => void,
): Promise<void> {
  let rested = performance.now()
  for (const [i, item] of items.entries()) {
    if (performance.now() - rested > LONGEST_WAIT_MS) {
      await setImmediate()
      progress(label, i, items.length)
      rested = performance.now()
    }
    work(item, i)
  }
}
