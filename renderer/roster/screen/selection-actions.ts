import { archiveCharacters, deleteCharacter, duplicateCharacters } from '@shared/api/commands/characters'
import type { RosterEntry } from '@shared/roster/roster-entry'
import type { Action } from '../../actions/actions'
import { keysOf } from '../../actions/common-keys'
import { send } from '../../campaign/writes'
import { useFileDialogs } from '../../files/file-dialogs'

/** What can be done to those who are selected on the Roster screen. */
export function selectionActions(selected: RosterEntry[]): Action[] {
  if (!selected.length) return []
  const who = selected.map(({ id }) => id)
  const archived = selected.every((entry) => entry.archived)
  const actions: Omit<Action, 'group'>[] = [
    {
      id: 'roster.duplicate',
      label: 'Duplicate',
      keys: keysOf('roster.duplicate'),
      run: () => send(duplicateCharacters, { who }),
    },
    {
      id: 'roster.makeTemplate',
      label: 'Copy to the bestiary',
      disabled: selected.some(({ kind }) => kind === 'template'),
      run: () => send(duplicateCharacters, { who, asTemplates: true }),
    },
    {
      id: 'roster.print',
      label: 'Print…',
      run: () => useFileDialogs().openPrinting({ kind: 'sheets', selected: who }),
    },
    {
      id: 'roster.archive',
      label: archived ? 'Bring back from the archive' : 'Archive',
      run: () => send(archiveCharacters, { who, archived: !archived }),
    },
    { id: 'roster.delete', label: 'Delete', keys: keysOf('roster.delete'), run: () => send(deleteCharacter, { who }) },
  ]
  return actions.map((action) => ({ ...action, group: 'Roster' }))
}
