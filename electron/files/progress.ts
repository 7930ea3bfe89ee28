/** It may throw, to stop work that is no longer wanted. */
export type Progress = (label: string, done: number, of: number) => void

const REPORT_EVERY_MS = 100

/** Works through a list, and says every so often how far it is. */
export function eachWithProgress<T>(
  label: string,
  items: readonly T[],
  progress: Progress,
  work: (item: T, i: number) => void,
): void {
  let told = performance.now()
  for (const [i, item] of items.entries()) {
    if (performance.now() - told > REPORT_EVERY_MS) {
      progress(label, i, items.length)
      told = performance.now()
    }
    work(item, i)
  }
}
