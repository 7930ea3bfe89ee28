import { useSessionStorage } from '@vueuse/core'
import { useCampaign } from '../campaign/store'

export const LIBRARY_TAB = 'library'

/** The Roster's open tab: everyone, one of the shelves, or the library. */
export const useRosterTab = () => useSessionStorage<string>(`roster tab ${useCampaign().campaign.uuid}`, 'all')
