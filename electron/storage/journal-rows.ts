import type { JournalLine } from '@shared/engine/journal'
import { commandIdOf } from '@shared/engine/records'

// The journal is most of an old campaign's file, so a row leaves out the command id, which the line's own id gives.

export const rowOfLine = ({ commandId: _, ...line }: JournalLine): string => JSON.stringify(line)

export function lineInRow(image: string): JournalLine {
  const line = JSON.parse(image)
  return { ...line, commandId: commandIdOf(line.id) }
}
