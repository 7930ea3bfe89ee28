import type { InjectionKey, Ref } from 'vue'
import { Refusal } from '@shared/engine/refusal'

/** Where a form keeps, by each field's label, the text that could not be read and the reason. */
export type Unread = Record<string, { typed: string; problem: string } | undefined>
export const UNREAD: InjectionKey<Ref<Unread>> = Symbol('unread')

/** Why `read` refuses, or nothing if it does not. */
export function refusalOf(read: () => unknown): string {
  try {
    read()
    return ''
  } catch (problem) {
    if (problem instanceof Refusal) return problem.message
    throw problem
  }
}

/** False, with the focus moved there, if a field inside holds something that cannot be read. */
export function allReadable(root: Element | null): boolean {
  const unread = root?.querySelector<HTMLElement>('[data-unread]')
  unread?.focus()
  return !unread
}

/** Enter goes on to the next field, past the scores that work themselves out. */
export function enterGoesOn(event: KeyboardEvent): void {
  const { target, currentTarget } = event
  if (!(currentTarget instanceof Element && target instanceof HTMLElement) || event.isComposing) return
  if (!target.matches('[data-field]:not([data-field=prose])')) return
  event.preventDefault()
  const fields = [...currentTarget.querySelectorAll<HTMLElement>('[data-field]')]
  fields
    .slice(fields.indexOf(target) + 1)
    .find((field) => !field.closest('.score-row'))
    ?.focus()
}
