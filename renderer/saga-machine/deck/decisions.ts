import { lazyDialog } from '../../actions/lazy-dialog'
import type { DecisionDialog } from '../../game-view'

export const decisions: Record<string, DecisionDialog> = {
  joker: lazyDialog(() => import('./JokerDialog.vue')),
  discharge: lazyDialog(() => import('./DischargeDialog.vue')),
  card: lazyDialog(() => import('./RealCardDialog.vue')),
}
