import { cell, passage, type Band, type Section } from './blocks'
import { CAPTION, INK, moved, ring, rule, shape, SHEET_WIDTH, STRONG, textStyle, words, type Graphic } from './marks'
import { FOOT, type PageSetup } from './pages'
import { lettersOf } from './wrap'

// The head and the foot that every printed page has.

export const NAME_WIDTH = 440

export function nameSection(label: string, name: string, { ruler }: PageSetup, left = 0): Section {
  const width = NAME_WIDTH - left
  const fitting = (width - 1) / ruler.width(name, textStyle('serif', 1))
  const size = Math.min(50, Math.max(fitting, name.length > 60 ? 15 : 22))
  const caption = {
    height: 14 + (fitting < size ? 0 : 0.55 * (50 - size)),
    marks: [words(label, left, 6, CAPTION)],
  }
  return { body: [caption, { cells: [cell(left, width, passage(name, textStyle('serif', size)))] }] }
}

export const field = (label: string, value: string, width: number): Section => ({
  body: [
    { height: 44, marks: [words(label, 0, 34, CAPTION)] },
    { cells: [cell(0, width, passage(value, textStyle('plain', value.length > 40 ? 11 : 15)))] },
    { height: 0, marks: [rule(0, 0, width)] },
  ],
})

type Field = [label: string, value: string]

/** A name, large, and two fields beside it. */
export const titleBand = (name: Field, first: Field, second: Field, setup: PageSetup): Band => ({
  columns: [
    { x: 0, sections: [nameSection(...name, setup)] },
    { x: 464, sections: [field(...first, 150)] },
    { x: 636, sections: [field(...second, 160)] },
  ],
})

const LOGO: Graphic[] = [
  ring(0, 1.9, 5.2, 1.6),
  shape('M0 -3.3V-6.3M-5.5 -5.7L5.5 -7.5', 0, 0, 1.7),
  shape('M0 -1.1C.8 .4 2 1.4 2 2.7A2 2 0 0 1 -2 2.7C-2 1.4 -.8 .4 0 -1.1Z', 0, 0, 0, { fill: INK }),
]

/** `what` is the kind of page. Those after the first have the `name` too. */
export function withFooters(pages: Graphic[][], name: string, what: string, { pageHeight }: PageSetup): Graphic[][] {
  const letters = lettersOf(name)
  const shortName = letters.length > 30 ? `${letters.slice(0, 29).join('')}…` : name
  return pages.map((marks, i) => {
    const place = pages.length > 1 ? ` · page ${i + 1} of ${pages.length}` : ''
    const footer = [
      ...moved(LOGO, 8, 0),
      words('Tourniquet', 24, 0, textStyle('serif', 14)),
      ...(i ? [words(shortName, 130, 0, STRONG, { room: 300 })] : []),
      words(`${what}${place}`, SHEET_WIDTH, 0, CAPTION, { align: 'right' }),
    ]
    return [...marks, ...moved(footer, 0, pageHeight - FOOT + 22)]
  })
}
