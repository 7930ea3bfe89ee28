import { computed, shallowReactive, toValue, type MaybeRefOrGetter } from 'vue'
import { pageEvents } from './client'
import { useCampaign } from './store'

// Typing that is not in the campaign yet is kept on this computer, so that it outlasts a reload, Esc and a lost server.

export interface Unsent<T> {
  value: T
  /** The id under which this text is sent. Once the campaign holds that intent, the text is no longer kept. */
  intent: string
}

const PREFIX = 'unsent '

/** Each subject's entries, as JSON text. */
const kept = shallowReactive(
  new Map<string, string>(Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX))),
)

const read = <T>(key: string): Unsent<T>[] => JSON.parse(kept.get(key) ?? '[]')

function store(key: string, entries: Unsent<unknown>[]): void {
  if (!entries.length) {
    kept.delete(key)
    return localStorage.removeItem(key)
  }
  const text = JSON.stringify(entries)
  kept.set(key, text)
  localStorage.setItem(key, text)
}

// A page that is closed just after sending never hears that its text was saved.
pageEvents.on((event) => {
  const applied = event.type === 'update' && event.update.applied
  if (!applied) return
  for (const key of kept.keys()) {
    const left = read(key).filter(({ intent }) => !applied.includes(intent))
    if (left.length < read(key).length) store(key, left)
  }
})

const prefixHere = () => `${PREFIX}${useCampaign().campaign.uuid} `

export const unsent = <T>(value: T): Unsent<T> => ({ value, intent: crypto.randomUUID() })

/** Whether any typing for the open campaign is kept here. */
export const anyUnsent = () => [...kept.keys()].some((key) => key.startsWith(prefixHere()))

/** All that is kept about one subject, such as the edits to a sheet, oldest first. */
export function useUnsentList<T>(subject: MaybeRefOrGetter<string>) {
  const prefix = prefixHere()
  return computed({
    get: () => read<T>(prefix + toValue(subject)),
    set: (entries) => store(prefix + toValue(subject), entries),
  })
}

/** A field's value, which is `blank` while nothing else has been typed. */
export function useUnsent<T>(subject: MaybeRefOrGetter<string>, blank: MaybeRefOrGetter<T>) {
  const entries = useUnsentList<T>(subject)
  const isBlank = (value: T) => JSON.stringify(value) === JSON.stringify(toValue(blank))
  return {
    typed: computed({
      get: () => entries.value[0]?.value ?? toValue(blank),
      set: (value) => (entries.value = isBlank(value) ? [] : [unsent(value)]),
    }),
    intent: () => entries.value[0]?.intent,
    /** With an `intent`, anything that has been typed since stays. */
    forget: (intent?: string) =>
      void (entries.value = entries.value.filter((entry) => intent && entry.intent !== intent)),
  }
}
