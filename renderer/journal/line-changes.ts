import type { JournalLine } from '@shared/engine/journal'
import { undo } from '../campaign/writes'
import { useGameView } from '../games'
import { useJournalDialogs } from './journal-dialogs'

/** What the GM can do to a line of the journal. */
export function useLineChanges() {
  const dialogs = useJournalDialogs()
  const view = useGameView()
  return {
    canEdit: (line: JournalLine) => line.kind === 'note' || dialogs.canChange(line),
    edit: (line: JournalLine) => (dialogs.open = { kind: line.kind === 'note' ? 'note' : 'hit', line }),
    /** Their shortcuts belong to the tracker. */
    rollChanges: (line: JournalLine) => view.amendmentsOf?.(line).map(({ keys, ...entry }) => entry) ?? [],
    undoTo: (line: JournalLine) => undo(line.commandId),
  }
}
