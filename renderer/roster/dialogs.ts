import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Draft } from '@shared/engine/characters'
import type { Id } from '@shared/engine/records'

type RosterDialog = { type: 'start' | 'add' } | { type: 'editor'; id: Id | null; start?: Draft }

export const useRosterDialogs = defineStore('rosterDialogs', () => ({ open: shallowRef<RosterDialog | null>(null) }))

/** Opens any character or template in the editor, over whatever screen is showing. */
export function openEditor(id: Id): void {
  useRosterDialogs().open = { type: 'editor', id }
}

/** `start` is what the character is before anything is typed, such as a template. */
export function openNewCharacter(start: Draft = {}): void {
  useRosterDialogs().open = { type: 'editor', id: null, start }
}
