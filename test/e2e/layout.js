/** Runs in the page. Lists text that spills out of its box, controls pushed out of sight, and sideways scrolling. */
export function layoutFaults(part = 'body') {
  const SLACK = 3
  const HALF_A_LINE = 9
  const faults = new Set()
  const tag = (element) => `${element.localName}.${element.classList[0] ?? ''}`
  const report = (what, element) =>
    faults.add(`${what}: ${tag(element.parentElement)} > ${tag(element)} “${element.textContent.trim().slice(0, 30)}”`)
  const isSeen = (element) => element.checkVisibility() && !element.closest('.unseen, svg, option')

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
      if (bottom > edges.bottom + HALF_A_LINE) return report('text runs over', box)
    }
  }

  function checkControl(control) {
    const { left, right } = control.getBoundingClientRect()
    for (const [, edges, style] of boxesAround(control.parentElement)) {
      if (style.overflowX === 'auto') return
      if (left > edges.right - SLACK || right < edges.left + SLACK) return report('a control is pushed out', control)
    }
  }

  for (const element of document.querySelectorAll(`:is(${part}), :is(${part}) *`)) {
    if (!isSeen(element)) continue
    const scrolls = element.scrollWidth > element.clientWidth + SLACK && getComputedStyle(element).overflowX === 'auto'
    // A plan may run for more days than fit.
    if (scrolls && !element.matches('.plan-timeline')) report('scrolls sideways', element)
    if (element.matches('button, input, select')) checkControl(element)
    for (const node of element.childNodes) if (node instanceof Text && node.data.trim()) checkText(node)
  }
  return [...faults]
}
