import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

/** `search` is what the rules open on. */
type HelpDialog = { type: 'commands' | 'shortcuts' | 'keys' } | { type: 'rules'; search?: string }

export const useHelpDialogs = defineStore('helpDialogs', () => ({ open: shallowRef<HelpDialog | null>(null) }))
