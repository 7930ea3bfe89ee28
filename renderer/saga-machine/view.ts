import { DECK_NAME } from '@shared/rules/saga-machine/deck/cards'
import { defineAsyncComponent, h } from 'vue'
import { isOutcome } from '@shared/engine/outcome'
import { cardDealt } from '@shared/rules/saga-machine/deck/card-outcomes'
import type { Saga } from '@shared/rules/saga-machine/game'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import { sheetSummary } from '@shared/rules/saga-machine/sheet/summary'
import { lazyDialog } from '../actions/lazy-dialog'
import { defineView } from '../game-view'
import { cardAmendments } from './deck/card-amendments'
import CardAmendments from './deck/CardAmendments.vue'
import { decisions } from './deck/decisions'
import DeckPanel from './deck/DeckPanel.vue'
import DeckTools from './deck/DeckTools.vue'
import SagaInspector from './inspector/SagaInspector.vue'
import WoundTotal from './inspector/WoundTotal.vue'
import { amendmentsOf } from './dice/amendments'
import PanicButton from './dice/PanicButton.vue'
import PinnedTests from './dice/PinnedTests.vue'
import TestAmendments from './dice/TestAmendments.vue'
import TestTools from './dice/TestTools.vue'
import DamageTray from './combat/DamageTray.vue'
import TrackerColumns from './combat/TrackerColumns.vue'
import PaceSwitches from './combat/PaceSwitches.vue'
import { glance } from './combat/glance'
import { rowNote } from './combat/row-note'
import RowCells from './combat/RowCells.vue'

export const view = defineView<Saga>()({
  rules: sagaMachine,
  trackerClass: 'saga-tracker',
  Pinned: PinnedTests,
  RoundChoices: PaceSwitches,
  Columns: TrackerColumns,
  Cells: RowCells,
  rowNote,
  glance,
  Tray: DamageTray,
  Amendments: () => [h(TestAmendments), h(PanicButton), h(CardAmendments)],
  amendmentsOf: (line) => (isOutcome(cardDealt, line) ? cardAmendments(line) : amendmentsOf(line, true)),
  summaryOf: sheetSummary,
  Vitals: WoundTotal,
  Inspector: SagaInspector,
  deckName: DECK_NAME,
  TablePanel: DeckPanel,
  Overlays: () => [h(DeckTools), h(TestTools)],
  EffectDialog: lazyDialog(() => import('./conditions/OwnConditionDialog.vue')),
  SheetEditor: defineAsyncComponent(() => import('./sheet/SheetEditor.vue')),
  QuickSheet: defineAsyncComponent(() => import('./sheet/QuickSheet.vue')),
  decisions,
  reference: async () => (await import('../../docs/saga-machine.md?raw')).default,
  downtime: async () => (await import('./downtime/view')).downtimeView,
})
