import { BookOpenText, CalendarRange, ClipboardList, Settings, Swords, Users } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'
import { defineAsyncComponent } from 'vue'
import EncounterScreen from '../encounter/EncounterScreen.vue'

export const SCREENS = [
  { id: 'encounter', label: 'Encounter', icon: Swords, component: EncounterScreen },
  {
    id: 'fights',
    label: 'Fights',
    icon: ClipboardList,
    component: defineAsyncComponent(() => import('../roster/prepared/FightsScreen.vue')),
  },
  {
    id: 'roster',
    label: 'Roster',
    icon: Users,
    component: defineAsyncComponent(() => import('../roster/RosterScreen.vue')),
  },
  {
    id: 'downtime',
    label: 'Downtime',
    icon: CalendarRange,
    component: defineAsyncComponent(() => import('../downtime/DowntimeScreen.vue')),
  },
  {
    id: 'journal',
    label: 'Journal',
    icon: BookOpenText,
    component: defineAsyncComponent(() => import('../journal/JournalScreen.vue')),
  },
  {
    id: 'settings',
    label: 'Settings',
    icon: Settings,
    component: defineAsyncComponent(() => import('../settings/SettingsScreen.vue')),
  },
] as const

/** Where the GM left off in this campaign. Other code goes to a screen by its action, such as `go.downtime`. */
export const useScreen = (campaign: string) =>
  useLocalStorage(`screen ${campaign}`, 'encounter', { listenToStorageChanges: false })
