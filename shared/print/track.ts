import { box, centred, GREY, textStyle, rule, words, type Graphic } from './marks'

/** A box of a track, numbered in its corner. A heavy one is where something happens. */
export function trackBox(
  x: number,
  y: number,
  width: number,
  height: number,
  number: number,
  heavy: boolean,
): Graphic[] {
  const size = width > 26 ? 11 : 9.5
  const style = heavy ? textStyle('strong', size) : textStyle('plain', size, GREY)
  return [box(x, y, width, height, heavy ? 2.3 : 0.9), words(number, x + 3, y + 7.5, style, { room: width - 5 })]
}

/** A short line to write a number on, with the present one on it. */
export const writeIn = (value: number | string, x: number, y: number): Graphic[] => [
  centred(value, x + 22, y - 1, textStyle('strong', 18), 44),
  rule(x, y + 11, 44),
]
