import { defineAsyncComponent, h } from 'vue'
import { isOutcome } from '@shared/engine/outcome'
import type { Saga } from '@shared/rules/saga-machine/game'
import { cardDealt } from '@shared/rules/saga-machine/outcomes/cards'
import type { GameView } from '../game-view'
import { cardAmendments } from './deck/card-amendments'
import CardAmendments from './deck/CardAmendments.vue'
import { decisions } from './deck/decisions'
import DeckPanel from './deck/DeckPanel.vue'
import DeckTools from './deck/DeckTools.vue'
import SagaInspector from './inspector/SagaInspector.vue'
import WoundTotal from './inspector/WoundTotal.vue'
import { amendmentsOf } from './tests/amendments'
import PanicButton from './tests/PanicButton.vue'
import PinnedTests from './tests/PinnedTests.vue'
import TestAmendments from './tests/TestAmendments.vue'
import TestTools from './tests/TestTools.vue'
import DamageTray from './tracker/DamageTray.vue'
import LedgerColumns from './tracker/LedgerColumns.vue'
import { rowNote } from './tracker/row-note'
import RowCells from './tracker/RowCells.vue'

export const view: GameView<Saga> = {
  ledgerClass: 'saga-ledger',
  Pinned: PinnedTests,
  Columns: LedgerColumns,
  Cells: RowCells,
  rowNote,
  Tray: DamageTray,
  Amendments: () => [h(TestAmendments), h(PanicButton), h(CardAmendments)],
  amendmentsOf: (line) => (isOutcome(cardDealt, line) ? cardAmendments(line) : amendmentsOf(line, true)),
  Vitals: WoundTotal,
  Inspector: SagaInspector,
  Table: DeckPanel,
  Overlays: () => [h(DeckTools), h(TestTools)],
  SheetEditor: defineAsyncComponent(() => import('./editor/SheetEditor.vue')),
  QuickSheet: defineAsyncComponent(() => import('./editor/QuickSheet.vue')),
  decisions,
  ShownCard: defineAsyncComponent(() => import('./deck/GraveCard.vue')),
  reference: async () => (await import('../../docs/saga-machine.md?raw')).default,
  downtime: async () => (await import('./downtime/view')).downtimeView,
}
