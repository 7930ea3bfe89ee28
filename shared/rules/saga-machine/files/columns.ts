import { bodyColumn } from '../../../files/body-column'
import { capitalised } from '../../../engine/text/phrase'
import { tickCell, wholeCell } from '../../../files/cells'
import type { Column } from '../../../files/rules'
import type { Saga } from '../game'
import { DAMAGE_NAMES, STAT_NAMES, STATS } from '../names'
import { defense, edgeScore, fullMove, health, willpower, woundTotal } from '../sheet/scores'
import type { Sheet } from '../sheet/sheet'
import { readDamageTypes } from '../sheet/typed-damage-types'
import { readSkills, skillsAsTyped } from '../sheet/typed-skills'
import { readWeapons, weaponsAsTyped } from '../sheet/typed-weapons'
import { vehicleColumns } from '../bodies/vehicle-columns'

const SYNONYMS: Partial<Record<string, string[]>> = {
  end: ['Stamina', 'Constitution', 'Con'],
  int: ['Intellect'],
  per: ['Perc'],
  armor: ['Armor value', 'Armour value', 'Armor rating', 'Armour rating', 'DR'],
  health: ['HP', 'Hit points', 'Max HP', 'Max Health', 'Health max'],
  defense: ['Def'],
  willpower: ['Will', 'WP'],
  move: ['Movement'],
  edge: ['Luck'],
  immune: ['Immunity', 'Immune to'],
  vulnerable: ['Vulnerability', 'Vulnerable to'],
  resistant: ['Resistance', 'Resistant to', 'Resists'],
}

const stats = STATS.map((stat): Column<Saga> => ({
  header: capitalised(stat),
  aliases: [STAT_NAMES[stat], ...(stat === 'chr' ? ['Cha'] : [])],
  synonyms: SYNONYMS[stat],
  write: ({ sheet }) => sheet.stats[stat],
  read: (cell, sheet) => ({ stats: { ...sheet.stats, [stat]: wholeCell(cell) } }),
}))

const armorValue = (value: Exclude<keyof Sheet['armor'], 'name' | 'powered'>, ...aliases: string[]): Column<Saga> => ({
  header: capitalised(value),
  aliases,
  synonyms: SYNONYMS[value],
  write: ({ sheet }) => sheet.armor[value],
  read: (cell, sheet) => ({ armor: { ...sheet.armor, [value]: wholeCell(cell) } }),
})

/** A score that is not what the stats give overrules them. */
const score = (name: keyof Sheet['overrides'], of: typeof health, ...aliases: string[]): Column<Saga> => ({
  header: capitalised(name),
  aliases,
  synonyms: SYNONYMS[name],
  isOverruled: ({ sheet }) => sheet.overrides[name] !== undefined,
  write: of,
  read(cell, sheet, note) {
    const given = wholeCell(cell)
    const { [name]: _own, ...overrides } = sheet.overrides
    const usual = of({ sheet: { ...sheet, overrides } })
    if (given === usual) return { overrides }
    note(`${capitalised(name)} is kept at ${given}, where the rules give ${usual}.`)
    return { overrides: { ...overrides, [name]: given } }
  },
})

const damageTypes = (list: 'immune' | 'vulnerable' | 'resistant', ...aliases: string[]): Column<Saga> => ({
  header: capitalised(list),
  aliases,
  synonyms: SYNONYMS[list],
  write: ({ sheet }) => sheet[list].map((type) => DAMAGE_NAMES[type]).join(', '),
  read: (cell) => ({ [list]: readDamageTypes(cell) }),
})

/** Scores come after all that they follow from. */
export const columns: Column<Saga>[] = [
  bodyColumn,
  ...stats,
  ...vehicleColumns,
  armorValue('armor', 'Armour'),
  armorValue('ballistic'),
  armorValue('reflect'),
  armorValue('bulky'),
  {
    header: 'Powered',
    aliases: ['Powered armor', 'Powered armour'],
    write: ({ sheet }) => (sheet.armor.powered ? 'yes' : 'no'),
    read(cell, sheet) {
      const { powered: _, ...armor } = sheet.armor
      return { armor: tickCell(cell) ? { ...armor, powered: true } : armor }
    },
  },
  {
    header: 'Armor name',
    aliases: ['Armour name'],
    write: ({ sheet }) => sheet.armor.name,
    read: (name, sheet) => ({ armor: { ...sheet.armor, name } }),
  },
  score('health', health),
  score('defense', defense, 'Defence'),
  score('willpower', willpower),
  score('move', fullMove),
  score('edge', edgeScore, 'Edge score'),
  { header: 'Wound Total', write: woundTotal },
  {
    header: 'AP adjustment',
    write: ({ sheet }) => sheet.apAdjustment,
    read: (cell) => ({ apAdjustment: wholeCell(cell) }),
  },
  {
    header: 'Skills',
    aliases: ['Skill'],
    write: ({ sheet }) => skillsAsTyped(sheet.skills),
    read: (cell) => ({ skills: readSkills(cell) }),
  },
  {
    header: 'Weapons',
    aliases: ['Weapon', 'Attacks'],
    synonyms: ['Attack'],
    write: ({ sheet }) => weaponsAsTyped(sheet.weapons),
    read: (cell) => ({ weapons: readWeapons(cell) }),
  },
  damageTypes('immune', 'Immunities'),
  damageTypes('vulnerable', 'Vulnerabilities'),
  damageTypes('resistant', 'Resistances'),
]
