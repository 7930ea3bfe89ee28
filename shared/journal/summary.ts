import type { JournalLine } from '../engine/journal'
import { joined, type Phrase } from '../engine/phrase'

/** Several lines as one. Someone who is the subject of one after another is named only the first time. */
export function summaryOf(lines: readonly Pick<JournalLine, 'text'>[]): Phrase {
  return joined(
    lines.map(({ text }, i) => {
      const [subject, verb, ...rest] = text
      const repeated = subject === lines[i - 1]?.text[0] && typeof verb === 'string' && verb.startsWith(' ')
      return repeated ? [verb.slice(1), ...rest] : text
    }),
  )
}
