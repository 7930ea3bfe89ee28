import { useEventListener, useMutationObserver } from '@vueuse/core'
import { onMounted } from 'vue'

const REGION = 'section, aside, form, main, nav, [role=dialog]'

/**
 * When the focused element is removed or disabled, the focus goes to the nearest part of the screen that held it, and
 * Tab goes on from there. It never goes to another button, which the next Space or Enter would press.
 */
export function keepFocus(): void {
  let holder: Element | null = null
  let around: HTMLElement[] = []
  let waiting: ReturnType<typeof setTimeout> | undefined

  const isGone = () => holder !== null && (!holder.isConnected || holder.matches(':disabled'))

  function rescue() {
    const { activeElement, body } = document
    if (activeElement !== body && !activeElement?.matches(':disabled')) return
    if (!isGone() && holder?.checkVisibility() !== false) return
    const dialog = [...document.querySelectorAll<HTMLElement>('[role=dialog]')].at(-1)
    const survivor = around.find((region) => region.isConnected && (dialog?.contains(region) ?? true))
    const region = survivor ?? dialog ?? document.querySelector('main')
    if (region && !region.hasAttribute('tabindex')) region.tabIndex = -1
    region?.focus({ preventScroll: true })
  }

  // It waits, so that a dialog or a menu can first hand the focus back itself.
  function rescueSoon() {
    clearTimeout(waiting)
    waiting = setTimeout(rescue)
  }

  onMounted(() => document.activeElement === document.body && document.querySelector('main')?.focus())
  useEventListener('focusin', (event) => {
    holder = event.target instanceof Element ? event.target : null
    around = event.composedPath().flatMap((part) => (part instanceof HTMLElement && part.matches(REGION) ? part : []))
  })
  useEventListener('focusout', rescueSoon)
  useMutationObserver(document.body, () => isGone() && rescueSoon(), {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  })
}
