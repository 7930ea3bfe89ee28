import { inject, provide, type InjectionKey, type MaybeRefOrGetter, type Ref, toValue } from 'vue'
import { orRefusal, Refusal } from '@shared/engine/refusal'
import { useUnsent } from '../../campaign/unsent'

/** Text that cannot be read, or that waits for Enter. `over` is what the field held, which may have changed since. */
export interface Unfinished {
  typed: string
  problem: string
  over: string
}

type ByLabel = Partial<Record<string, Unfinished>>
const UNFINISHED: InjectionKey<Ref<ByLabel>> = Symbol('unfinished')

const keptUnder = (subject: MaybeRefOrGetter<string>) =>
  useUnsent<ByLabel>(() => `${toValue(subject)} fields`, {}).typed

/** Keeps the unfinished text of a form's fields with the form's subject. */
export function keepUnfinishedFields(subject: MaybeRefOrGetter<string>): Ref<ByLabel> {
  const fields = keptUnder(subject)
  provide(UNFINISHED, fields)
  return fields
}

export const useUnfinishedFields = () => inject(UNFINISHED, () => keptUnder('loose'), true)

/** Why `read` refuses, or nothing if it does not. */
export function refusalOf(read: () => unknown): string {
  const result = orRefusal(read)
  return result instanceof Refusal ? result.message : ''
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
  if (!(currentTarget instanceof Element && target instanceof HTMLElement)) return
  if (!target.matches('[data-field]:not([data-field=prose])')) return
  event.preventDefault()
  const fields = [...currentTarget.querySelectorAll<HTMLElement>('[data-field]')]
  fields
    .slice(fields.indexOf(target) + 1)
    .find((field) => !field.closest('.score-row'))
    ?.focus()
}
