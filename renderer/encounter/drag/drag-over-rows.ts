import { trackDrag, type DragHandlers } from '../../ui/drag'
import { scrollAtEdges } from '../../ui/edge-scroll'

/** A drag that scrolls the tracker while it rests near its top or its foot. */
export function dragOverRows(down: PointerEvent, { start, move, drop, cancel }: DragHandlers): void {
  const tracker = document.querySelector('.tracker')
  const edges = tracker && scrollAtEdges(tracker, down, move)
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
