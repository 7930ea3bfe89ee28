import { bodyColumn } from '../../../files/body-column'
import { isVehicle } from '../../../engine/bodies'
import { refuse } from '../../../engine/refusal'
import { bare, choiceCell, tickCell, tickText, wholeCell } from '../../../files/cells'
import type { Column } from '../../../files/rules'
import { stressTotal } from '../conditions/stress'
import type { Stars } from '../game'
import { ATTRIBUTE_NAMES, ATTRIBUTES, SIZES, SUPPLY_DICE, supplyName } from '../names'
import { addUp, score, scoreTerms, type Score } from '../sheet/scores'
import type { State } from '../sheet/state'
import { readDamageTypes } from '../sheet/typed-harm'
import { readWeapons, weaponsAsTyped } from '../sheet/typed-weapons'
import { spacesOf } from '../bodies/collisions'

const SYNONYMS: Partial<Record<string, string[]>> = {
  vit: ['HP', 'Hit points', 'Max HP', 'Health', 'Max Vitality'],
  def: ['Max Defense', 'Max Defence'],
  threshold: ['Threshold', 'Max Stress'],
  speed: ['Move', 'Movement', 'Spd'],
  luck: ['Luck points'],
  partial: ['Partial', 'Resistance', 'Resistances', 'Resistant'],
  full: ['Full', 'Immune', 'Immunity', 'Immunities'],
  weak: ['Weak', 'Weaknesses', 'Vulnerable', 'Vulnerabilities'],
}

const attributes = ATTRIBUTES.map((name): Column<Stars> => ({
  header: name.toUpperCase(),
  aliases: [ATTRIBUTE_NAMES[name]],
  write: ({ sheet }) => sheet.attributes[name],
  read: (cell, sheet) => ({ attributes: { ...sheet.attributes, [name]: wholeCell(cell) } }),
}))

/** As it is when unhurt. One that is not what the attributes give gets the modifier that makes it so. */
const derived = (name: Score, header: string, ...aliases: string[]): Column<Stars> => ({
  header,
  aliases,
  synonyms: SYNONYMS[name],
  isOverruled: ({ sheet }) => sheet.modifiers[name] !== 0,
  write: ({ sheet }) => score({ sheet }, name),
  read(cell, sheet, note) {
    const given = wholeCell(cell)
    const modifiers = { ...sheet.modifiers, [name]: 0 }
    const unmodified = { sheet: { ...sheet, modifiers } }
    const usual = score(unmodified, name)
    if (given === usual) return { modifiers }
    const modified = { ...modifiers, [name]: given - addUp(scoreTerms(unmodified, name)) }
    note(
      `${header} is kept at ${score({ sheet: { ...sheet, modifiers: modified } }, name)}, where the rules give ${usual}.`,
    )
    return { modifiers: modified }
  },
})

const damageTypes = (list: 'partial' | 'full' | 'weak', header: string): Column<Stars> => ({
  header,
  synonyms: SYNONYMS[list],
  write: ({ sheet }) => sheet[list].join(', '),
  read: (cell) => ({ [list]: readDamageTypes(cell) }),
})

/** Derived values come after all that they follow from. */
export const columns: Column<Stars>[] = [
  {
    header: 'Archetype',
    synonyms: ['Class'],
    write: ({ sheet }) => sheet.archetype,
    read: (archetype) => ({ archetype }),
  },
  {
    header: 'Level',
    aliases: ['Lvl'],
    synonyms: ['Lv'],
    write: ({ sheet }) => sheet.level,
    read: (cell) => ({ level: wholeCell(cell) }),
  },
  { header: 'Size', write: ({ sheet }) => sheet.size, read: (cell) => ({ size: choiceCell(cell, SIZES) }) },
  bodyColumn,
  {
    header: 'Spaces',
    write: ({ sheet }) => (isVehicle({ sheet }) ? spacesOf(sheet) : ''),
    read: (cell) => ({ spaces: wholeCell(cell) }),
  },
  ...attributes,
  {
    header: 'Armor',
    aliases: ['Armour'],
    synonyms: ['Armor DEF', 'Armour DEF', 'Armor bonus', 'Armour bonus', 'DEF bonus'],
    write: ({ sheet }) => sheet.armor.def,
    read: (cell, sheet) => ({ armor: { ...sheet.armor, def: wholeCell(cell) } }),
  },
  {
    header: 'Armor penalty',
    aliases: ['Armour penalty', 'Penalty'],
    write: ({ sheet }) => sheet.armor.penalty,
    read(cell, sheet, note) {
      const given = wholeCell(cell)
      if (given > 0) note(`The armor penalty of ${given} is taken from AGI and DEX.`)
      return { armor: { ...sheet.armor, penalty: 0 - Math.abs(given) } }
    },
  },
  {
    header: 'Armor name',
    aliases: ['Armour name'],
    write: ({ sheet }) => sheet.armor.name,
    read: (name, sheet) => ({ armor: { ...sheet.armor, name } }),
  },
  derived('def', 'Max DEF', 'DEF', 'Defense', 'Defence'),
  derived('vit', 'Max VIT', 'VIT', 'Vitality'),
  derived('threshold', 'Stress threshold'),
  derived('initiative', 'Initiative', 'Init'),
  derived('speed', 'Speed'),
  derived('grapple', 'Grapple'),
  derived('ap', 'AP', 'Action points'),
  derived('luck', 'Luck'),
  { header: 'Current VIT', write: ({ state }) => state.vit },
  { header: 'Current Stress', write: stressTotal },
  {
    header: 'Weapons',
    aliases: ['Weapon', 'Attacks'],
    synonyms: ['Attack'],
    write: ({ sheet }) => weaponsAsTyped(sheet.weapons),
    read: (cell) => ({ weapons: readWeapons(cell) }),
  },
  damageTypes('partial', 'Partial resistance'),
  damageTypes('full', 'Full resistance'),
  damageTypes('weak', 'Weakness'),
  {
    header: 'Medic Training',
    write: ({ sheet }) => tickText(sheet.medicTraining),
    read: (cell) => ({ medicTraining: tickCell(cell) }),
  },
]

const kitIn = (cell: string) =>
  SUPPLY_DICE.find((die) => [supplyName(die), `1d${die}`, String(die)].includes(bare(cell))) ??
  refuse(`“${cell}” is not a supply die: d12, d10, d8, d6, d4 or empty.`)

export const stateColumns: Column<Stars, State>[] = [
  {
    header: 'Medic kit',
    aliases: ['Med kit'],
    write: ({ state }) => (state.kit === null ? '' : supplyName(state.kit)),
    read: (cell) => ({ kit: bare(cell) === 'no' ? null : kitIn(cell) }),
  },
]
