import { chordOf } from '../actions/keys'

export interface DragHandlers {
  /** The pointer has moved far enough for this to be a drag, and not a click. */
  start?(): void
  move(event: PointerEvent): void
  drop(event: PointerEvent): void
  /** Esc, Undo or the other button, or the system took the pointer. */
  cancel(): void
}

const CLICK_SLACK = 4
const OTHER_BUTTON = 2

/**
 * Call on `pointerdown`. A press that never moves is left to be a click. The element has `touch-action: none`, or in
 * something that scrolls `pan-y`: a finger then scrolls if it sets off up or down, and drags if it sets off sideways.
 */
export function trackDrag(down: PointerEvent, handlers: DragHandlers): void {
  if (down.button !== 0) return
  const listening = new AbortController()
  const options = { signal: listening.signal, capture: true }
  let state: 'pressed' | 'dragging' | 'cancelled' = 'pressed'
  const { currentTarget, pointerType } = down
  const mayScroll =
    pointerType !== 'mouse' &&
    currentTarget instanceof Element &&
    getComputedStyle(currentTarget).touchAction === 'pan-y'

  function cancel() {
    if (state === 'dragging') handlers.cancel()
    state = 'cancelled'
  }

  function move(event: PointerEvent) {
    // A second button comes as a move.
    if (event.buttons & OTHER_BUTTON) cancel()
    const [across, along] = [Math.abs(event.clientX - down.clientX), Math.abs(event.clientY - down.clientY)]
    if (state === 'pressed' && Math.hypot(across, along) > CLICK_SLACK) {
      if (mayScroll && along >= across) return cancel()
      state = 'dragging'
      handlers.start?.()
    }
    if (state === 'dragging') handlers.move(event)
  }

  function release(event: PointerEvent) {
    listening.abort()
    if (event.type === 'pointercancel') return cancel()
    if (state === 'pressed') return
    // The click that follows the end of a drag is not one.
    const swallow = (click: Event) => click.stopPropagation()
    addEventListener('click', swallow, true)
    setTimeout(() => removeEventListener('click', swallow, true))
    if (state === 'dragging') handlers.drop(event)
  }

  function giveUp(event: Event) {
    event.preventDefault()
    event.stopPropagation()
    cancel()
  }

  // A press on selected text would start the browser's own drag, which takes the pointer.
  addEventListener('dragstart', (event) => event.preventDefault(), options)
  addEventListener('pointermove', move, options)
  addEventListener('pointerup', release, options)
  addEventListener('pointercancel', release, options)
  addEventListener('contextmenu', (event) => state === 'pressed' || giveUp(event), options)
  addEventListener(
    'keydown',
    (event) => (event.key === 'Escape' || chordOf(event) === 'Mod+Z') && giveUp(event),
    options,
  )
}
