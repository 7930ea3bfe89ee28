/** How near to an edge the pointer must be, in pixels. */
const MARGIN = 28
/** A pointer that only passes by an edge scrolls nothing. */
const DWELL_MS = 200
const TOP_PIXELS_PER_MS = 0.9

/** From −1 to 1: how hard a point pushes against either end of a stretch. */
function push(at: number, from: number, to: number): number {
  const past = Math.min(0, at - from - MARGIN) + Math.max(0, at - to + MARGIN)
  return Math.max(-1, Math.min(1, past / (2 * MARGIN)))
}

/**
 * Scrolls an element while a drag rests near its edge, which is inside its `scroll-padding` at the top and left. Give
 * `follow` every move. `scrolled` gets the last one again, since something else is now under it.
 */
export function scrollAtEdges(element: Element, down: PointerEvent, scrolled: (event: PointerEvent) => void) {
  const { scrollPaddingLeft, scrollPaddingTop } = getComputedStyle(element)
  let latest = down
  let frame = 0
  // A drag that comes from outside has to cross an edge to get in.
  let entered = down.composedPath().includes(element)

  function pushes() {
    const { left, right, top, bottom } = element.getBoundingClientRect()
    const x = push(latest.clientX, left + (parseFloat(scrollPaddingLeft) || 0), right)
    const y = push(latest.clientY, top + (parseFloat(scrollPaddingTop) || 0), bottom)
    entered ||= !x && latest.clientY > top && latest.clientY < bottom
    return entered && (x || y) ? { x, y } : null
  }

  function scrollFrom(since: number) {
    frame = requestAnimationFrame((now) => {
      const pushed = pushes()
      if (!pushed) return stop()
      const { scrollLeft, scrollTop } = element
      const pixels = Math.max(0, now - since) * TOP_PIXELS_PER_MS
      element.scrollBy(pushed.x * pixels, pushed.y * pixels)
      if (element.scrollLeft !== scrollLeft || element.scrollTop !== scrollTop) scrolled(latest)
      scrollFrom(Math.max(since, now))
    })
  }

  function follow(event: PointerEvent) {
    latest = event
    if (pushes() && !frame) scrollFrom(performance.now() + DWELL_MS)
  }

  function stop() {
    cancelAnimationFrame(frame)
    frame = 0
  }

  return { follow, stop }
}
