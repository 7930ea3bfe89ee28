import { BookOpenText, CalendarRange, ClipboardList, Settings, Swords, Users } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'
import { defineAsyncComponent } from 'vue'
import EncounterScreen from '../encounter/EncounterScreen.vue'

export const SCREENS = [
  { id: 'encounter', label: 'Encounter', key: 'Alt+1', icon: Swords, component: EncounterScreen },
  {
    id: 'fights',
    label: 'Fights',
    key: 'Alt+6',
    icon: ClipboardList,
    component: defineAsyncComponent(() => import('../roster/prepared/FightsScreen.vue')),
  },
  {
    id: 'roster',
    label: 'Roster',
    key: 'Alt+2',
    icon: Users,
    component: defineAsyncComponent(() => import('../roster/RosterScreen.vue')),
  },
  {
    id: 'downtime',
    label: 'Downtime',
    key: 'Alt+3',
    icon: CalendarRange,
    component: defineAsyncComponent(() => import('../downtime/DowntimeScreen.vue')),
  },
  {
    id: 'journal',
    label: 'Journal',
    key: 'Alt+4',
    icon: BookOpenText,
    component: defineAsyncComponent(() => import('../journal/JournalScreen.vue')),
  },
  {
    id: 'settings',
    label: 'Settings',
    key: 'Alt+5',
    icon: Settings,
    component: defineAsyncComponent(() => import('../settings/SettingsScreen.vue')),
  },
] as const

/** Where the GM left off in this campaign. Other code goes to a screen by its action, such as `go.downtime`. */
export const useScreen = (campaign: string) =>
  useLocalStorage(`screen ${campaign}`, 'encounter', { listenToStorageChanges: false })
