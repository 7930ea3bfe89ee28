import { SIDES, type Game, type Profile } from '../engine/records'
import type { Column, FileRules } from './rules'
import { readTags, tagsAsTyped } from '../roster/tags'
import { choiceCell, tickCell, tickText } from './cells'

type ProfileColumn = Column<Game, Profile>
type FieldOf<T> = { [Field in keyof Profile]: Profile[Field] extends T ? Field : never }[keyof Profile]

const words = (field: FieldOf<string>, header: string, ...aliases: string[]): ProfileColumn => ({
  header,
  aliases,
  write: (character) => character[field],
  read: (cell) => ({ [field]: cell }),
})

const tick = (field: FieldOf<boolean>, header: string): ProfileColumn => ({
  header,
  write: (character) => tickText(character[field]),
  read: (cell) => ({ [field]: tickCell(cell) }),
})

export const NAME: ProfileColumn = {
  ...words('name', 'Name', 'Character', 'Character name', 'Creature'),
  // A cell may have been broken into lines to fit its column.
  read: (cell) => ({ name: cell.replace(/ ?[\n\t]+ ?/g, ' ') }),
}
export const PLAYER = words('player', 'Player', 'Player name', 'Played by')

const BEFORE_THE_GAME: ProfileColumn[] = [
  NAME,
  PLAYER,
  {
    header: 'Side',
    write: ({ side }) => side,
    read: (cell) => ({ side: choiceCell(cell, SIDES, { pc: 'party', npc: 'enemy' }) }),
  },
]

const AFTER_THE_GAME: ProfileColumn[] = [
  words('traits', 'Traits'),
  words('gear', 'Gear', 'Equipment', 'Inventory'),
  words('money', 'Money'),
  words('experience', 'Experience', 'XP'),
  words('notes', 'Notes', 'Note'),
  words('privateNotes', 'Private notes', 'GM notes'),
  { header: 'Tags', write: ({ tags }) => tagsAsTyped(tags), read: (cell) => ({ tags: readTags(cell) }) },
  {
    header: 'Template',
    write: ({ kind }) => tickText(kind === 'template'),
    read: (cell) => ({ kind: tickCell(cell) ? 'template' : 'named' }),
  },
  tick('minion', 'Minion'),
  tick('away', 'Away'),
  tick('gmRun', 'GM-run'),
  tick('concealed', 'Concealed'),
  tick('archived', 'Archived'),
]

export const PROFILE_COLUMNS = [...BEFORE_THE_GAME, ...AFTER_THE_GAME]

export const allColumns = (files: FileRules): Column<Game, object>[] => [
  ...BEFORE_THE_GAME,
  ...files.columns,
  ...(files.stateColumns ?? []),
  ...AFTER_THE_GAME,
]
