import { isWriting } from '../campaign/write-queue'

// One gesture does one thing, once. These listeners run ahead of every control's own.

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

const controlAt = ({ target }: Event) =>
  target instanceof Element ? (target.closest('button, label, a, [role]') ?? target) : null

/** A double click is one click. Only a control inside `data-repeats`, such as a stepper, counts each. */
function countDoubleClicksOnce(): void {
  let first: Element | null = null
  const isRepeat = ({ detail: clicks }: MouseEvent) => clicks > 1

  addEventListener(
    'mousedown',
    (event) => {
      if (!isRepeat(event)) first = controlAt(event)
      // Whatever has slid under the pointer does not get the focus.
      else if (controlAt(event) !== first) swallow(event)
    },
    true,
  )
  addEventListener(
    'click',
    (event) => isRepeat(event) && !(controlAt(event) === first && first?.closest('[data-repeats]')) && swallow(event),
    true,
  )
}

/** Enter again, before the first has been answered, would act on a screen that the GM has not seen. */
function holdEnterWhileWriting(): void {
  let lastWasEnter = false
  addEventListener('pointerdown', () => (lastWasEnter = false), true)
  addEventListener(
    'keydown',
    (event) => {
      const movesOn = event.target instanceof Element && event.target.matches('[data-field]')
      const isEnter = event.key === 'Enter' && !movesOn
      if (isEnter && lastWasEnter && isWriting()) swallow(event)
      lastWasEnter = isEnter
    },
    true,
  )
}

export function ignoreRepeatedGestures(): void {
  countDoubleClicksOnce()
  holdEnterWhileWriting()
}
