import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { exportData, type DataFormat } from '@shared/api/calls/files'
import type { Id } from '@shared/engine/records'
import type { Action } from '../actions/actions'
import { ask } from '../campaign/client'
import { notify } from '../ui/notices'

export const useFileDialogs = defineStore('fileDialogs', () => {
  /** The files of the import dialog, which is open unless this is null. */
  const importing = shallowRef<File[] | null>(null)
  /** Who was selected when the print dialog was opened. It is open unless this is null. */
  const printing = shallowRef<Id[] | null>(null)
  /** Whoever is selected on the screen that is showing, if it can print them. */
  const printable = shallowRef<Id[]>([])
  const exporting = shallowRef(false)

  const openPrinting = () => (printing.value = [...printable.value])

  return { importing, printing, printable, exporting, openPrinting }
})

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
    async run() {
      const dialogs = useFileDialogs()
      dialogs.exporting = true
      const saved = await ask(exportData, { format })
      dialogs.exporting = false
      if (saved) notify(`Saved ${saved.name}.`)
    },
  }))
