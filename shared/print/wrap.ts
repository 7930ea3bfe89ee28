import type { TextStyle } from './marks'

/** What layout needs to know of the fonts. */
export interface Ruler {
  width(line: string, textStyle: TextStyle): number
  isRightToLeft(paragraph: string): boolean
}

/** Each letter with its accents. */
export const lettersOf = (text: string): string[] => text.match(/.\p{M}*/gsu) ?? []

/** A tab or any other control character would be drawn as an empty box. */
export const printable = (line: string) =>
  line
    .toWellFormed()
    .normalize()
    .replace(/[\p{Cc}\p{Z}]/gu, ' ')

/** Breaks a paragraph at spaces, and a word that is wider than a line between its letters. */
export function wrap(paragraph: string, width: number, measure: (text: string) => number): string[] {
  const pieces = (printable(paragraph).match(/[^ ]+ *| +/g) ?? []).flatMap((word) =>
    word.length > 200 || measure(word.trimEnd()) > width ? lettersOf(word) : [word],
  )
  const lines: string[] = []
  let line = ''
  let used = 0
  for (const piece of pieces) {
    if (line && piece !== ' ' && used + measure(piece.trimEnd()) > width) {
      lines.push(line.trimEnd())
      line = ''
      used = 0
    }
    line += piece
    used += measure(piece)
  }
  return [...lines, line.trimEnd()]
}

/** The same, with two or three lines made about equally long, so that centred text ends on no lone word. */
export function balanced(paragraph: string, width: number, measure: (text: string) => number): string[] {
  const lines = wrap(paragraph, width, measure)
  if (lines.length === 1 || lines.length > 3) return lines
  const longestWord = Math.max(...printable(paragraph).split(' ').map(measure))
  for (let narrower = Math.max(longestWord, width / 2); narrower < width; narrower += width / 20) {
    const tried = wrap(paragraph, narrower, measure)
    if (tried.length === lines.length) return tried
  }
  return lines
}
