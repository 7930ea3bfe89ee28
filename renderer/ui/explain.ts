import type { Directive } from 'vue'

const wordings = new WeakMap<Element, () => string>()

/** `data-explain`, for words that are slow to work out. They are asked for only when they are about to be shown. */
export const vExplain: Directive<Element, () => string> = (element, { value }) => void wordings.set(element, value)

/** The nearest element that has something to explain, from this one outwards. */
export function explainedAround(target: EventTarget | null): { element: Element; words: string } | null {
  if (!(target instanceof Element)) return null
  const words = wordings.get(target)?.() ?? target.getAttribute('data-explain')
  return words === null ? explainedAround(target.parentElement) : { element: target, words }
}
