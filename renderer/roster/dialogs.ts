import { shallowRef } from 'vue'
import type { Draft } from '@shared/engine/characters'
import type { Id } from '@shared/engine/records'

type RosterDialog = { type: 'start' | 'add' } | { type: 'editor'; id: Id | null; start?: Draft }

/** The one of the roster's dialogs that is open. */
export const dialog = shallowRef<RosterDialog | null>(null)

/** Opens any character or template in the editor, over whatever screen is showing. */
export function openEditor(id: Id): void {
  dialog.value = { type: 'editor', id }
}

/** `start` is what she is before anything is typed, such as a template. */
export function openNewCharacter(start: Draft = {}): void {
  dialog.value = { type: 'editor', id: null, start }
}
