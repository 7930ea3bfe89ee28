import type { JournalLine } from '@shared/engine/journal'
import { plain } from '@shared/engine/text/phrase'
import { fold } from '@shared/engine/text/typed-text'

/** Scripts that put no spaces between words. Each of their letters is found by itself. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}]/gu

const searchable = (text: string) => fold(text).replace(UNSPACED, ' $& ')

/** What the index holds of a line's words. */
export const indexedWords = ({ text, detail = [] }: JournalLine) => searchable(`${plain(text)} ${plain(detail)}`)

/** What the index takes for a word. Its Unicode is older, and has a few of today's letters as marks. */
const WORD = /(?:(?![\u19b0-\u19c9\u1cf2\u1cf3])[\p{L}\p{N}])+/gu

/** Only letters and digits reach FTS5, so nothing typed can act as its syntax. A word may be unfinished; a number not. */
export const wordTerms = (search: string) =>
  (searchable(search).match(WORD) ?? []).map((word) => `words:"${word}"${/^\d+$/.test(word) ? '' : '*'}`)
