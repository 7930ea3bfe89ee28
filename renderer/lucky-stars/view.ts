import { defineAsyncComponent } from 'vue'
import type { Stars } from '@shared/rules/lucky-stars/game'
import { luckyStars } from '@shared/rules/lucky-stars/rule-set'
import { sheetSummary } from '@shared/rules/lucky-stars/sheet/summary'
import { lazyDialog } from '../actions/lazy-dialog'
import { defineView } from '../game-view'
import StarsInspector from './inspector/StarsInspector.vue'
import VitTotal from './inspector/VitTotal.vue'
import { amendmentsOf } from './dice/amendments'
import RollAmendments from './dice/RollAmendments.vue'
import DamageTray from './combat/DamageTray.vue'
import TrackerColumns from './combat/TrackerColumns.vue'
import { glance } from './combat/glance'
import GroupInitiative from './combat/GroupInitiative.vue'
import { rowNote } from './combat/row-note'
import RowCells from './combat/RowCells.vue'
import CardsPanel from './wounds/CardsPanel.vue'

export const view = defineView<Stars>()({
  rules: luckyStars,
  refilledEachSession: 'Luck',
  trackerClass: 'stars-tracker',
  Columns: TrackerColumns,
  Cells: RowCells,
  GroupCell: GroupInitiative,
  rowNote,
  glance,
  Tray: DamageTray,
  Amendments: RollAmendments,
  amendmentsOf,
  summaryOf: sheetSummary,
  Vitals: VitTotal,
  Inspector: StarsInspector,
  TablePanel: CardsPanel,
  // Every dialog of this game belongs to the Encounter screen or to a question.
  Overlays: () => null,
  EffectDialog: lazyDialog(() => import('./conditions/OwnConditionDialog.vue')),
  SheetEditor: defineAsyncComponent(() => import('./sheet/SheetEditor.vue')),
  QuickSheet: defineAsyncComponent(() => import('./sheet/QuickSheet.vue')),
  decisions: {
    wound: lazyDialog(() => import('./wounds/WoundDialog.vue')),
    ap: lazyDialog(() => import('./combat/ApDialog.vue')),
    hold: lazyDialog(() => import('./combat/HoldDialog.vue')),
  },
  reference: async () => (await import('../../docs/these-lucky-stars.md?raw')).default,
  downtime: async () => (await import('./downtime/view')).downtimeView,
})
