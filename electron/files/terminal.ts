import type { Progress } from './progress'

/** A name from a file must not move the cursor, or break a message into lines. */
export const oneLine = (text: string) => text.replace(/\p{Cc}+/gu, ' ')

/** The cursor stays at the start of the line, so that whatever comes next replaces it. */
export const showProgress: Progress = (label, done, of) => {
  if (process.stderr.isTTY) process.stderr.write(`\x1b[K${label}: ${done} of ${of}\r`)
}

export function endProgress(): void {
  if (process.stderr.isTTY) process.stderr.write('\x1b[K')
}
