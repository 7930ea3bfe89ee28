import { defineAsyncComponent } from 'vue'
import type { DecisionDialog } from '../../game-view'

export const decisions: Record<string, DecisionDialog> = {
  joker: defineAsyncComponent(() => import('./JokerDialog.vue')),
  discharge: defineAsyncComponent(() => import('./DischargeDialog.vue')),
  card: defineAsyncComponent(() => import('./RealCardDialog.vue')),
}
