import type { Band, Drawing } from './blocks'
import { box, centred, textStyle, shape, SHEET_WIDTH, upright } from './marks'

export interface Score {
  label: string
  /** Empty on a blank sheet. */
  value: string | number
  /** Drawn more heavily than the others. */
  chief?: boolean
}

/** The framed row of a game's main numbers. */
export function statBand(stats: Score[]): Band {
  const height = 72
  const width = SHEET_WIDTH / stats.length
  const marks = stats.flatMap(({ label, value }, i) => [
    centred(label, (i + 0.5) * width, 18, textStyle('strong', 13), width - 8),
    centred(value, (i + 0.5) * width, 47, textStyle('strong', 31), width - 12),
    ...(i ? [upright(i * width, 1, height - 2)] : []),
  ])
  const drawing = { height, marks: [...marks, box(0, 0, SHEET_WIDTH, height, 1.8, 9)] }
  return { gap: 10, columns: [{ x: 0, sections: [{ body: [drawing] }] }] }
}

const OCTAGON = 'M-11.5 -28H11.5L28 -11.5V11.5L11.5 28H-11.5L-28 11.5V-11.5Z'

/** Scores in tokens, spread over a width. */
export function scoreTokens(scores: Score[], width: number): Drawing {
  const step = width / scores.length
  const marks = scores.flatMap(({ label, value, chief }, i) => [
    shape(OCTAGON, (i + 0.5) * step, 30, chief ? 1.9 : 0.9),
    centred(value, (i + 0.5) * step, 30, textStyle('strong', 24), 44),
    centred(label, (i + 0.5) * step, 71, textStyle('strong', 13), step - 4),
  ])
  return { height: 80, marks }
}
