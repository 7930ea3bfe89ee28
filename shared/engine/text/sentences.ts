// Names of actions and effects, worked into sentences.

const PLACE = /^(on|in|under) /i
/** Not every word in -ing is a state: "Blessing" and "Warning" are things. */
const STATE = /^(\p{L}{2,}[^e]ed|ready|(burn|chok|drown|freez|hid|starv|suffocat)ing)$/iu

const lowered = (words: string) => words.charAt(0).toLowerCase() + words.slice(1)

/** What follows "is", if the effect's title can: "on fire", "Poisoned". */
const asState = (title: string): string | null =>
  PLACE.test(title) ? lowered(title) : STATE.test(title) ? title : null

/** What follows "is" for an effect that does harm: "On fire", "suffering from Acid". */
export const dangerWords = (title: string) => (asState(title) ? title : `suffering from ${title}`)

const COVER = /^((partial|full|heavy) )?cover$/i

/** A verb and what follows it: "is on fire", "takes cover", "gains Blessing". */
export function gainWords(title: string): [verb: string, what: string] {
  const state = asState(title)
  return state ? ['is', state] : COVER.test(title) ? ['takes', lowered(title)] : ['gains', title]
}

/** "is no longer on fire", "leaves cover", "loses Blessing" */
export function lossWords(title: string): string {
  const state = asState(title)
  return state ? `is no longer ${state}` : COVER.test(title) ? `leaves ${lowered(title)}` : `loses ${title}`
}

/** "takes cover", "tries to grapple", "lets go of". The name must start with a verb. */
export function doingWords(name: string, { mayFail, hasObject }: { mayFail: boolean; hasObject: boolean }): string {
  const words = `${lowered(name)}${hasObject && name.endsWith(' go') ? ' of' : ''}`
  if (mayFail) return `tries to ${words}`
  return words.replace(/^\S+/, (verb) => verb.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(s|sh|ch|x)$/, '$1e') + 's')
}
