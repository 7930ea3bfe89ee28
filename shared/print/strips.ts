import type { Cell, Drawing, Row } from './blocks'
import { FAINT, moved, rule, words, type Words } from './marks'
import { wrap, type Ruler } from './wrap'

/** A slice of a column, between any two of which a page may end. */
export interface Strip extends Drawing {
  /** The room that it needs on its page, if others must stay with it. */
  needs?: number
}

const LINE = 17
const LINES_KEPT_TOGETHER = 5

export const pencilLine = (width: number, pitch: number): Strip => ({
  height: pitch,
  marks: [rule(0, pitch, width, 0.8, FAINT)],
})

const linesOf = ({ x, width, passages }: Cell, ruler: Ruler): Words[] =>
  passages.flatMap(({ text, textStyle }) =>
    (text ? text.split(/\r\n?|\n/) : []).flatMap((paragraph) => {
      const rightToLeft = ruler.isRightToLeft(paragraph)
      const lines = wrap(paragraph, width, (piece) => ruler.width(piece, textStyle))
      // A short name stays in line with the others in its table.
      const align = rightToLeft && lines.length > 1 ? 'right' : 'left'
      return lines.map((line) => words(line, align === 'right' ? x + width : x, 0, textStyle, { align, rightToLeft }))
    }),
  )

/** `pitch` is the height of a row of one line. */
export function stripsOfRow(row: Row, ruled: number, pitch: number, ruler: Ruler): Strip[] {
  const cells = row.cells.map((cell) => linesOf(cell, ruler))
  const count = Math.max(row.lines ?? 1, ...cells.map((lines) => lines.length))
  const padding = row.tight ? 0 : (pitch - LINE) / 2

  const strips = Array.from({ length: count }, (_, i): Strip => {
    const lines = cells.flatMap((cell) => cell[i] ?? [])
    const tallest = Math.max(LINE, ...lines.map(({ textStyle }) => 1.1 * textStyle.size))
    const opens = i === 0 || row.ruled === 'each line'
    const closes = i === count - 1 || row.ruled === 'each line'
    const above = opens ? padding : 0
    const height = above + tallest + (closes ? padding : 0)
    const marks = moved([...lines, ...((i === 0 && row.marks) || [])], 0, above + tallest / 2)
    if (closes && ruled && row.ruled !== 'nowhere') marks.push(rule(0, height, ruled, 0.8, FAINT))
    return { height, marks }
  })
  return strips.map((strip, i) => (i ? strip : { ...strip, needs: heightOf(strips.slice(0, LINES_KEPT_TOGETHER)) }))
}

export const heightOf = (strips: Drawing[]) => strips.reduce((total, { height }) => total + height, 0)
