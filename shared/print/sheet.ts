import type { Character, Profile } from '../engine/records'
import { cell, heading, labelledCells, passage, type Band, type Row, type Section } from './blocks'
import { CAPTION, INK, textStyle, moved, ring, rule, shape, SHEET_WIDTH, STRONG, words, type Graphic } from './marks'
import { FOOT, layOut, type PageSetup } from './pages'
import type { SheetRules } from './rules'
import { lettersOf } from './wrap'

export interface Printing {
  game: SheetRules
  gameName: string
  /** The campaign's clock. */
  printedAt: string
  hasPortrait: boolean
}

const PORTRAIT = 78
const NAME_WIDTH = 440

function nameSection(name: string, left: number, { ruler }: PageSetup): Section {
  const width = NAME_WIDTH - left
  const fitting = (width - 1) / ruler.width(name, textStyle('serif', 1))
  const size = Math.min(50, Math.max(fitting, name.length > 60 ? 15 : 22))
  const caption = {
    height: 14 + (fitting < size ? 0 : 0.55 * (50 - size)),
    marks: [words('Character', left, 6, CAPTION)],
  }
  return { body: [caption, { cells: [cell(left, width, passage(name, textStyle('serif', size)))] }] }
}

const field = (label: string, value: string, width: number): Section => ({
  body: [
    { height: 44, marks: [words(label, 0, 34, CAPTION)] },
    { cells: [cell(0, width, passage(value, textStyle('plain', value.length > 40 ? 11 : 15)))] },
    { height: 0, marks: [rule(0, 0, width)] },
  ],
})

function header(character: Profile | null, { printedAt, hasPortrait }: Printing, setup: PageSetup): Band {
  const name = character
    ? nameSection(character.name, hasPortrait ? PORTRAIT + 14 : 0, setup)
    : field('Character', '', NAME_WIDTH)
  const portrait: Section = { body: [{ height: PORTRAIT, marks: [{ kind: 'picture', x: 0, y: 0, size: PORTRAIT }] }] }
  return {
    columns: [
      { x: 0, sections: [name] },
      { x: 464, sections: [field('Player', character?.player ?? '', 150)] },
      { x: 636, sections: [character ? field('Printed at', printedAt, 160) : field('Date', '', 160)] },
      ...(hasPortrait ? [{ x: 0, sections: [portrait] }] : []),
    ],
  }
}

/** What every game's characters have. A game puts it where it has room, and adds the traits that its rules know. */
export function belongings(character: Profile | null, width: number, ruleTraits: string[]): Section {
  const traits = [character?.traits, ruleTraits.join(' ')].filter(Boolean).join('\n')
  const middle = width / 2
  const lines = character ? 1 : 2
  const body: Row[] = [
    { cells: labelledCells('Traits', traits, 0, width, 48), lines, ruled: character ? undefined : 'each line' },
    {
      cells: [
        ...labelledCells('Money', character?.money ?? '', 0, middle - 8, 48),
        ...labelledCells('Experience', character?.experience ?? '', middle, width, 72),
      ],
    },
    { cells: labelledCells('Gear', character?.gear ?? '', 0, width, 48) },
  ]
  return { head: heading('Traits and gear', width), body, ruled: width }
}

function notes(character: Profile | null): Band {
  const secret = character?.privateNotes
  const passages = [
    passage(character?.notes ?? ''),
    ...(secret ? [passage('For the GM', STRONG), passage(secret)] : []),
  ]
  const body: Row[] = [{ cells: [cell(0, SHEET_WIDTH, ...passages)], ruled: 'each line' }]
  return { columns: [{ x: 0, sections: [{ head: heading('Notes', SHEET_WIDTH), body, ruled: SHEET_WIDTH }] }] }
}

const LOGO: Graphic[] = [
  ring(0, 1.9, 5.2, 1.6),
  shape('M0 -3.3V-6.3M-5.5 -5.7L5.5 -7.5', 0, 0, 1.7),
  shape('M0 -1.1C.8 .4 2 1.4 2 2.7A2 2 0 0 1 -2 2.7C-2 1.4 -.8 .4 0 -1.1Z', 0, 0, 0, { fill: INK }),
]

function footer(name: string, page: number, pages: number, { gameName }: Printing): Graphic[] {
  const letters = lettersOf(name)
  const shortName = letters.length > 30 ? `${letters.slice(0, 29).join('')}…` : name
  return [
    ...moved(LOGO, 8, 0),
    words('Tourniquet', 24, 0, textStyle('serif', 14)),
    ...(page > 1 ? [words(shortName, 130, 0, STRONG, { room: 300 })] : []),
    words(`Character sheet for ${gameName}${pages > 1 ? ` · page ${page} of ${pages}` : ''}`, SHEET_WIDTH, 0, CAPTION, {
      align: 'right',
    }),
  ]
}

/** The marks of each page of one sheet. Null asks for a blank one. */
export function sheetPages(character: Character | null, printing: Printing, setup: PageSetup): Graphic[][] {
  const bands = [header(character, printing, setup), ...printing.game.bands(character), notes(character)]
  const y = setup.pageHeight - FOOT + 22
  return layOut(bands, setup).map((marks, i, { length }) => [
    ...marks,
    ...moved(footer(character?.name ?? '', i + 1, length, printing), 0, y),
  ])
}
