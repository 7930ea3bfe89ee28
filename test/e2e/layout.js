/**
 * Runs in the page. Lists text that spills out of its box, is cut off, is squeezed or lies on other text, controls that
 * are pushed out of sight, and sideways scrolling.
 */
export function layoutFaults(part = 'body') {
  const SLACK = 3
  const HALF_A_LINE = 9
  /** On an average line of a text that wraps. */
  const FEWEST_LETTERS = 5
  const faults = new Set()
  const tag = (element) => `${element.localName}.${element.classList[0] ?? ''}`
  const report = (what, element) =>
    faults.add(`${what}: ${tag(element.parentElement)} > ${tag(element)} “${element.textContent.trim().slice(0, 30)}”`)
  // A hover note follows the pointer, which a resize leaves behind.
  const isSeen = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('.unseen, .explain-note, svg, option')

  /** The boxes that something is laid out in, from the nearest. One that floats is in no other. */
  function* boxesAround(element) {
    for (let box = element; box; box = box.parentElement) {
      const style = getComputedStyle(box)
      if (!['inline', 'contents'].includes(style.display)) yield [box, box.getBoundingClientRect(), style]
      if (['absolute', 'fixed'].includes(style.position)) return
    }
  }

  function checkText(node) {
    const range = new Range()
    range.selectNode(node)
    let { left, right, bottom } = range.getBoundingClientRect()
    for (const [box, edges, style] of boxesAround(node.parentElement)) {
      if (style.overflowX !== 'visible') [left, right] = [Math.max(left, edges.left), Math.min(right, edges.right)]
      if (style.overflowY !== 'visible') bottom = Math.min(bottom, edges.bottom)
      if (right <= left) return
      if (left < edges.left - SLACK || right > edges.right + SLACK) return report('text spills', box)
      // The page itself scrolls.
      if (box.id === 'app') return
      if (bottom > edges.bottom + HALF_A_LINE) return report('text runs over', box)
    }
  }

  /** Each line of text that shows, with its layer: the nearest box that scrolls, or that floats over the rest. */
  const lines = []

  function checkLine(element, rect) {
    // A line's box is taller than its letters.
    const [middle, em] = [(rect.top + rect.bottom) / 2, parseFloat(getComputedStyle(element).fontSize)]
    let [left, right, top, bottom] = [rect.left, rect.right, middle - 0.3 * em, middle + 0.3 * em]
    const sticksOut = (edges) => [
      Math.max(edges.left - left, right - edges.right) > SLACK,
      Math.max(edges.top - top, bottom - edges.bottom) > SLACK,
    ]
    let layer
    for (let box = element; box; box = box.parentElement) {
      const style = getComputedStyle(box)
      const isPainted = style.backgroundColor !== 'rgba(0, 0, 0, 0)' || style.backgroundImage !== 'none'
      const [scrolls, isFixed] = [style.overflow.includes('auto'), style.position === 'fixed']
      if (scrolls || isFixed || (isPainted && (style.position !== 'static' || style.zIndex !== 'auto'))) layer ??= box
      if (scrolls) break
      if (style.overflow !== 'visible' && style.display !== 'inline') {
        const edges = box.getBoundingClientRect()
        const [across, down] = sticksOut(edges)
        const shortens =
          style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none' || style.maskImage !== 'none'
        if (!shortens && (across || down)) report('text is cut off', element)
        if (shortens && across && edges.width < 1.5 * em) report('text is shortened to nothing', element)
        ;[left, right] = [Math.max(left, edges.left), Math.min(right, edges.right)]
        ;[top, bottom] = [Math.max(top, edges.top), Math.min(bottom, edges.bottom)]
        if (right <= left || bottom <= top) return
      }
      if (!isFixed) continue
      if (sticksOut(new DOMRect(0, 0, innerWidth, innerHeight)).includes(true))
        report('text is off the screen', element)
      break
    }
    lines.push({ element, layer, left, right, top, bottom })
  }

  function checkLines(node) {
    const range = new Range()
    range.selectNode(node)
    const rects = [...range.getClientRects()].filter(({ width }) => width > 0)
    const letters = node.data.trim().length
    if (rects.length > 2 && letters / rects.length < FEWEST_LETTERS) report('text is squeezed', node.parentElement)
    for (const rect of rects) checkLine(node.parentElement, rect)
  }

  function checkOverlaps() {
    for (const [i, a] of lines.entries()) {
      for (const b of lines.slice(i + 1)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left)
        if (across > 1 && a.layer === b.layer && a.top < b.bottom && b.top < a.bottom && a.element !== b.element)
          report(`text lies on “${b.element.textContent.trim().slice(0, 30)}”`, a.element)
      }
    }
  }

  function checkControl(control) {
    const { left, right, width, height } = control.getBoundingClientRect()
    if (control.type === 'checkbox' && width > 2 * height) report('a tick box is stretched', control)
    for (const [, edges, style] of boxesAround(control.parentElement)) {
      if (style.overflowX === 'auto') return
      if (left > edges.right - SLACK || right < edges.left + SLACK) return report('a control is pushed out', control)
    }
  }

  for (const element of document.querySelectorAll(`:is(${part}), :is(${part}) *`)) {
    // A link with no width is waiting for the pointer.
    if (!isSeen(element) || (element.matches('.link') && !element.offsetWidth)) continue
    const scrolls = element.scrollWidth > element.clientWidth + SLACK && getComputedStyle(element).overflowX === 'auto'
    // A plan may run for more days than fit.
    if (scrolls && !element.matches('.plan-timeline')) report('scrolls sideways', element)
    if (element.matches('button, input, select')) checkControl(element)
    for (const node of element.childNodes) {
      if (!(node instanceof Text && node.data.trim())) continue
      checkText(node)
      checkLines(node)
    }
  }
  checkOverlaps()
  return [...faults]
}
