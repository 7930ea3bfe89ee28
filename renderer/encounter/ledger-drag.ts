import { trackDrag, type DragHandlers } from '../ui/drag'
import { scrollAtEdges } from '../ui/edge-scroll'

/** A drag that scrolls the ledger while it rests near its top or its foot. */
export function dragOverLedger(down: PointerEvent, { start, move, drop, cancel }: DragHandlers): void {
  const ledger = document.querySelector('.ledger')
  const edges = ledger && scrollAtEdges(ledger, down, move)
  trackDrag(down, {
    start,
    move(event) {
      move(event)
      edges?.follow(event)
    },
    drop(event) {
      edges?.stop()
      drop(event)
    },
    cancel() {
      edges?.stop()
      cancel()
    },
  })
}
