import { defineAsyncComponent } from 'vue'
import type { Stars } from '@shared/rules/lucky-stars/game'
import type { GameView } from '../game-view'
import StarsInspector from './inspector/StarsInspector.vue'
import VitTotal from './inspector/VitTotal.vue'
import { amendmentsOf } from './rolls/amendments'
import RollAmendments from './rolls/RollAmendments.vue'
import DamageTray from './tracker/DamageTray.vue'
import LedgerColumns from './tracker/LedgerColumns.vue'
import { rowNote } from './tracker/row-note'
import RowCells from './tracker/RowCells.vue'
import CardsPanel from './wounds/CardsPanel.vue'

export const view: GameView<Stars> = {
  ledgerClass: 'stars-ledger',
  Columns: LedgerColumns,
  Cells: RowCells,
  rowNote,
  Tray: DamageTray,
  Amendments: RollAmendments,
  amendmentsOf,
  Vitals: VitTotal,
  Inspector: StarsInspector,
  Table: CardsPanel,
  // Every dialog of this game belongs to the Encounter screen or to a question.
  Overlays: () => null,
  SheetEditor: defineAsyncComponent(() => import('./editor/SheetEditor.vue')),
  QuickSheet: defineAsyncComponent(() => import('./editor/QuickSheet.vue')),
  decisions: {
    wound: defineAsyncComponent(() => import('./wounds/WoundDialog.vue')),
    ap: defineAsyncComponent(() => import('./tracker/ApDialog.vue')),
  },
  ShownCard: defineAsyncComponent(() => import('./wounds/WoundCard.vue')),
  reference: async () => (await import('../../docs/these-lucky-stars.md?raw')).default,
  downtime: async () => (await import('./downtime/view')).downtimeView,
}
