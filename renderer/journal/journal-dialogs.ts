import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { JournalLine } from '@shared/engine/journal'
import type { Id } from '@shared/engine/records'
import { useCampaign } from '../campaign/store'

/** `line` is the hit to change, or the note to edit. */
type Dialog =
  | { kind: 'hit'; line: JournalLine }
  | { kind: 'note'; line?: JournalLine }
  | { kind: 'recap'; chapter: Id | null }
  | { kind: 'evening' | 'rewards' }

export const useJournalDialogs = defineStore('journalDialogs', () => {
  const store = useCampaign()
  const open = shallowRef<Dialog | null>(null)

  /** A hit in the fight that is running, or any hit while none is: a vest is often remembered in triage. */
  const canChange = ({ hit = false, encounter }: JournalLine) =>
    hit && [null, encounter].includes(store.campaign.encounter)

  return { open, canChange }
})
