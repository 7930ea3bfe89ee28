export type Tone = 'strong' | 'quiet' | 'wound' | 'grave' | 'fatigue' | 'heal' | 'armor'

/** A line of text in which some words carry a meaning that the screen shows by colour. */
export type Phrase = (string | { text: string; tone: Tone })[]

type Piece = Phrase | string | number | false | null | undefined

export const toned = (tone: Tone, text: string | number): Phrase => [{ text: String(text), tone }]

const pieces = (piece: Piece): Phrase => (Array.isArray(piece) ? piece : piece || piece === 0 ? [String(piece)] : [])

/** say`${name} takes ${toned('wound', 'Wound 5')}`. False and missing pieces are left out. */
export function say(words: TemplateStringsArray, ...values: Piece[]): Phrase {
  const phrase: Phrase = []
  words.forEach((word, i) => phrase.push(...pieces(word), ...pieces(values[i])))
  return phrase
}

export function joined(parts: Piece[], separator = ' · '): Phrase {
  const phrase: Phrase = []
  for (const part of parts.map(pieces)) {
    if (part.length && phrase.length) phrase.push(separator)
    phrase.push(...part)
  }
  return phrase
}

export const plain = (phrase: Phrase) => phrase.map((part) => (typeof part === 'string' ? part : part.text)).join('')

export const counted = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`

export const signed = (n: number) => (n < 0 ? `−${-n}` : `+${n}`)

export const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1)

/** "Ada", "Ada and Bo", "Ada, Bo and Cy", "Ada, Bo and 4 others". */
export function listed(names: readonly string[], most = 3): string {
  const shown = names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} others`] : names
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : (shown[0] ?? '')
}

/** A chance from 0 to 1. Only the certain reads 100%, and only the impossible 0%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100)
  if (rounded === 0 && chance > 1e-12) return '<1%'
  if (rounded === 100 && chance < 1 - 1e-12) return '>99%'
  return `${rounded}%`
}
