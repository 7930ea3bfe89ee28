import { SIDES, type GameTypes, type Profile } from '../engine/records'
import { readTags, tagsAsTyped } from '../roster/tags'
import { choiceCell, tickCell, tickText } from './cells'
import type { Column, FileRules } from './rules'

type ProfileColumn = Column<GameTypes, Profile>
type FieldOf<T> = { [Field in keyof Profile]-?: Profile[Field] extends T ? Field : never }[keyof Profile]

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
  synonyms: ['Names', 'Full name', 'PC name', 'NPC name', 'Creature name', 'Char name', 'Char', 'PC', 'NPC', 'Monster'],
  // A cell may have been broken into lines to fit its column.
  read: (cell) => ({ name: cell.replace(/ ?[\n\t]+ ?/g, ' ') }),
}
export const PLAYER = {
  ...words('player', 'Player', 'Player name', 'Played by'),
  synonyms: ['Players', 'Player’s name', 'Owner'],
}

const SIDE_WORDS = {
  pc: 'party',
  player: 'party',
  friend: 'ally',
  friendly: 'ally',
  allied: 'ally',
  npc: 'enemy',
  foe: 'enemy',
  hostile: 'enemy',
  monster: 'enemy',
} as const

/** Only ever written, by `rosterCsv`. */
export const STAMP: ProfileColumn = { header: 'Tourniquet ID', write: () => '' }

const BEFORE_THE_GAME: ProfileColumn[] = [
  NAME,
  PLAYER,
  {
    header: 'Side',
    synonyms: ['PC or NPC', 'PC/NPC', 'Allegiance'],
    write: ({ side }) => side,
    read: (cell) => ({ side: choiceCell(cell, SIDES, SIDE_WORDS) }),
  },
]

const AFTER_THE_GAME: ProfileColumn[] = [
  { ...words('traits', 'Traits'), synonyms: ['Trait', 'Abilities', 'Special abilities', 'Talents', 'Features'] },
  { ...words('gear', 'Gear', 'Equipment', 'Inventory'), synonyms: ['Items', 'Possessions', 'Belongings'] },
  { ...words('money', 'Money'), synonyms: ['Cash', 'Credits', 'Currency', 'Wealth', 'Funds', 'Gold'] },
  { ...words('experience', 'Experience', 'XP'), synonyms: ['Exp', 'Experience points'] },
  { ...words('notes', 'Notes', 'Note'), synonyms: ['Description', 'Comments', 'Comment', 'Remarks', 'Bio'] },
  {
    ...words('privateNotes', 'Private notes', 'GM notes'),
    synonyms: ['GM note', 'DM notes', 'GM only', 'Secrets', 'Secret', 'Secret notes'],
  },
  {
    header: 'Tags',
    synonyms: ['Tag', 'Labels', 'Keywords'],
    write: ({ tags }) => tagsAsTyped(tags),
    read: (cell) => ({ tags: readTags(cell) }),
  },
  {
    header: 'Template',
    write: ({ kind }) => tickText(kind === 'template'),
    read: (cell) => ({ kind: tickCell(cell) ? 'template' : 'named' }),
  },
  tick('minion', 'Minion'),
  tick('away', 'Away'),
  tick('gmRun', 'GM-run'),
  { ...tick('concealed', 'Concealed'), synonyms: ['Hidden'] },
  tick('archived', 'Archived'),
]

export const PROFILE_COLUMNS = [...BEFORE_THE_GAME, ...AFTER_THE_GAME]

export const allColumns = (files: FileRules): Column<GameTypes, object>[] => [
  ...BEFORE_THE_GAME,
  ...files.columns,
  ...(files.stateColumns ?? []),
  ...AFTER_THE_GAME,
]
