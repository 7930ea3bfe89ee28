import type { Id } from '@shared/engine/records'
import { trackDrag, type DragHandlers } from '../../ui/drag'
import { scrollAtEdges } from '../../ui/edge-scroll'

/** What can be pointed at in the tracker: a combatant, or a whole group by its key. */
export type Row = Id | string

export function rowAround(target: EventTarget | null): Row | null {
  const around =
    target instanceof Element ? target.closest<HTMLElement>('[data-row], [data-docked], [data-group]') : null
  return around && (around.dataset.group ?? Number(around.dataset.row ?? around.dataset.docked))
}

const isOverDock = ({ clientX, clientY }: PointerEvent) =>
  Boolean(document.elementFromPoint(clientX, clientY)?.closest('[data-docked]'))

/** A drag that scrolls the tracker while it rests near its top or its foot. */
export function dragOverRows(down: PointerEvent, { start, move, drop, cancel }: DragHandlers): void {
  const tracker = document.querySelector('.tracker')
  const edges = tracker && scrollAtEdges(tracker, down, move)
  trackDrag(down, {
    start,
    move(event) {
      move(event)
      // Scrolling would take a docked party member from under the pointer.
      if (isOverDock(event)) edges?.stop()
      else edges?.follow(event)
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
