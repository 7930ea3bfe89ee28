import { defineAsyncComponent } from 'vue'

/** The menu library is large, and no menu is open when the app starts. */
export const AnchoredMenu = defineAsyncComponent(() => import('./AnchoredMenu.vue'))
