import { defineStore } from 'pinia'
import { onUnmounted, shallowRef } from 'vue'
import { exportData, type DataFormat } from '@shared/api/calls/files'
import type { Id } from '@shared/engine/records'
import type { Action } from '../actions/actions'
import { ask } from '../campaign/client'
import { notify } from '../ui/notices'

/** What the print dialog offers first. */
export type Printable =
  | { kind: 'sheets'; selected: Id[]; partyFirst?: boolean }
  | { kind: 'recap'; chapter: Id | null }
  | { kind: 'fight'; id: Id | null }
  | { kind: 'deck' }

const SHEETS: Printable = { kind: 'sheets', selected: [] }

export const useFileDialogs = defineStore('fileDialogs', () => {
  /** The files of the import dialog, which is open unless this is null. */
  const importing = shallowRef<File[] | null>(null)
  /** The print dialog is open unless this is null. */
  const printing = shallowRef<Printable | null>(null)
  /** What the screen that is showing would print. */
  const printable = shallowRef<() => Printable>()
  const exporting = shallowRef(false)

  const openPrinting = (wanted = printable.value?.() ?? SHEETS) => (printing.value = wanted)

  return { importing, printing, printable, exporting, openPrinting }
})

/** For as long as the component is mounted, Print starts from this. */
export function usePrintable(printable: () => Printable): void {
  const dialogs = useFileDialogs()
  dialogs.printable = printable
  onUnmounted(() => dialogs.printable === printable && (dialogs.printable = undefined))
}

const EXPORTS: [DataFormat, string][] = [
  ['csv', 'Export the roster as CSV'],
  ['json', 'Export characters, encounters and plan as JSON'],
  ['md', 'Export the journal as Markdown'],
]

export const exportActions = (): Action[] =>
  EXPORTS.map(([format, label]) => ({
    id: `files.export.${format}`,
    label,
    group: 'Campaign',
    section: 'files',
    async run() {
      const dialogs = useFileDialogs()
      dialogs.exporting = true
      const saved = await ask(exportData, { format })
      dialogs.exporting = false
      if (saved) notify(`Saved ${saved.name}.`)
    },
  }))
