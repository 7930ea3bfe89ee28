import { box, centred, GREY, lettering, rule, words, type Mark } from './marks'

/** A box of a track, numbered in its corner. A heavy one is where something happens. */
export function trackBox(x: number, y: number, width: number, height: number, number: number, heavy: boolean): Mark[] {
  const size = width > 26 ? 11 : 9.5
  const style = heavy ? lettering('strong', size) : lettering('plain', size, GREY)
  return [box(x, y, width, height, heavy ? 2.3 : 0.9), words(number, x + 3, y + 7.5, style, { room: width - 5 })]
}

/** A short line to write a number on, with the present one on it. */
export const writeIn = (value: number | string, x: number, y: number): Mark[] => [
  centred(value, x + 22, y - 1, lettering('strong', 18), 44),
  rule(x, y + 11, 44),
]
