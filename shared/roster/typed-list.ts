import { orRefusal } from '../engine/refusal'
import { plainDigits } from '../engine/text/typed-text'

// Lists that are typed on one line. A name that would be misread goes in double quotes, and a quote in it is doubled.

/** A quote that follows a letter or a digit opens nothing: it is the mark for inches. */
export const QUOTED = String.raw`(?<![\p{L}\p{N}])"(?:[^"]|"")*"`

const ENTRY = new RegExp(String.raw`(?:${QUOTED}|\((?:${QUOTED}|[^()"])*\)|[^,;\n،、，])+`, 'gu')
const WORD = new RegExp(`(?:${QUOTED}|[^ ])+`, 'gu')
const AROUND_QUOTES = new RegExp(`(${QUOTED})`, 'u')
const ALL_QUOTED = new RegExp(`^${QUOTED}$`, 'u')

export const outsideQuotes = (typed: string, change: (part: string) => string) =>
  typed
    .split(AROUND_QUOTES)
    .map((part, i) => (i % 2 ? part : change(part)))
    .join('')

const tidied = (part: string) => part.replace(/\s+/g, ' ').replace(/[＋－]?\p{Nd}+/gu, plainDigits)

/** Commas, semicolons and new lines part the entries, except inside brackets or quotes. A closing full stop goes. */
export const entriesOf = (typed: string): string[] =>
  (typed.match(ENTRY) ?? []).map((entry) => outsideQuotes(entry.trim(), tidied).replace(/ ?\.$/, '')).filter(Boolean)

export const wordsOf = (entry: string): string[] => entry.match(WORD) ?? []

export const isQuoted = (typed: string) => ALL_QUOTED.test(typed)

export const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`

export const unquoted = (typed: string) => (isQuoted(typed) ? typed.slice(1, -1).replaceAll('""', '"') : typed)

/** The name as it is if `read` gives it back and it cannot run into its neighbours, and otherwise in quotes. */
export function asTyped(name: string, read: (bare: string) => string = (bare) => bare): string {
  const selfContained = !/["()]/.test(name.replace(/\([^()"]*\)/g, '')) && entriesOf(name)[0] === name
  return selfContained && orRefusal(() => read(name)) === name ? name : quoted(name)
}

/** Reads a list of single words, such as "burn, cold and shock". Each comes once. */
export const readEachWord = <T>(typed: string, read: (word: string) => T): T[] => [
  ...new Set(
    entriesOf(typed)
      .flatMap(wordsOf)
      .filter((word) => word !== 'and')
      .map(read),
  ),
]
