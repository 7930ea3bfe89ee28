import type { Character, Profile } from '../engine/records'
import { cell, heading, labelledCells, passage, type Band, type Row, type Section } from './blocks'
import { field, NAME_WIDTH, nameSection, withFooters } from './frame'
import { SHEET_WIDTH, STRONG, type Graphic } from './marks'
import { layOut, type PageSetup } from './pages'
import type { SheetRules } from './rules'

export interface Printing {
  game: SheetRules
  gameName: string
  /** The campaign's clock. */
  printedAt: string
  hasPortrait: boolean
}

const PORTRAIT = 78

function header(character: Profile | null, { printedAt, hasPortrait }: Printing, setup: PageSetup): Band {
  const name = character
    ? nameSection('Character', character.name, setup, hasPortrait ? PORTRAIT + 14 : 0)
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

/** The marks of each page of one sheet. Null asks for a blank one. */
export function sheetPages(character: Character | null, printing: Printing, setup: PageSetup): Graphic[][] {
  const bands = [header(character, printing, setup), ...printing.game.bands(character), notes(character)]
  return withFooters(layOut(bands, setup), character?.name ?? '', `Character sheet for ${printing.gameName}`, setup)
}
