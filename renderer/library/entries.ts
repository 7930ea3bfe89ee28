import { Hand, Package, Sword, Tag } from '@lucide/vue'
import type { Component } from 'vue'
import type { LibraryEntry, LibraryKind } from '@shared/engine/actions/library'
import { actionWords, effectWords, usesWords } from '@shared/engine/actions/words'
import { capitalised } from '@shared/engine/text/phrase'
import { useCampaign } from '../campaign/store'

export const KINDS: Record<LibraryKind, { heading: string; icon: Component; where: string }> = {
  effect: { heading: 'Effects', icon: Tag, where: 'Offered in the menu of conditions' },
  item: { heading: 'Items', icon: Package, where: 'Offered on every sheet' },
  action: { heading: 'Actions', icon: Hand, where: 'Offered in the inspector, in a fight' },
  weapon: { heading: 'Weapons', icon: Sword, where: 'Offered on every sheet' },
}

/** What an entry does, in a line. */
export function entryWords(entry: LibraryEntry): string {
  const { actions } = useCampaign().rules
  switch (entry.kind) {
    case 'effect':
      return capitalised(effectWords(actions, entry.value).join(' · ')) || 'A reminder'
    case 'item':
      return [usesWords(entry.value.uses, entry.value.reusable), ...actionWords(actions, entry.value)].join(' · ')
    case 'action':
      return actionWords(actions, entry.value).join(' · ')
    case 'weapon':
      return actions.weaponsAsTyped([entry.value]).replace(entry.value.name, '').trim()
  }
}
