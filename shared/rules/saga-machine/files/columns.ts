import { capitalised } from '../../../engine/phrase'
import { wholeCell } from '../../../files/cells'
import type { Column } from '../../../files/rules'
import type { Saga } from '../game'
import { DAMAGE_NAMES, STAT_NAMES, STATS } from '../names'
import { defense, edgeScore, fullMove, health, willpower, woundTotal } from '../scores'
import type { Sheet } from '../sheet'
import { readDamageTypes } from '../typed-damage-types'
import { readSkills, skillsAsTyped } from '../typed-skills'
import { readWeapons, weaponsAsTyped } from '../typed-weapons'

const stats = STATS.map((stat): Column<Saga> => ({
  header: capitalised(stat),
  aliases: [STAT_NAMES[stat], ...(stat === 'chr' ? ['Cha'] : [])],
  write: ({ sheet }) => sheet.stats[stat],
  read: (cell, sheet) => ({ stats: { ...sheet.stats, [stat]: wholeCell(cell) } }),
}))

const armorValue = (value: Exclude<keyof Sheet['armor'], 'name'>, ...aliases: string[]): Column<Saga> => ({
  header: capitalised(value),
  aliases,
  write: ({ sheet }) => sheet.armor[value],
  read: (cell, sheet) => ({ armor: { ...sheet.armor, [value]: wholeCell(cell) } }),
})

/** A score that is not what her stats give becomes her own. */
const score = (name: keyof Sheet['overrides'], of: typeof health, ...aliases: string[]): Column<Saga> => ({
  header: capitalised(name),
  aliases,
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
  write: ({ sheet }) => sheet[list].map((type) => DAMAGE_NAMES[type]).join(', '),
  read: (cell) => ({ [list]: readDamageTypes(cell) }),
})

/** Scores come after all that they follow from. */
export const columns: Column<Saga>[] = [
  ...stats,
  armorValue('armor', 'Armour'),
  armorValue('ballistic'),
  armorValue('reflect'),
  armorValue('bulky'),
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
    write: ({ sheet }) => weaponsAsTyped(sheet.weapons),
    read: (cell) => ({ weapons: readWeapons(cell) }),
  },
  damageTypes('immune', 'Immunities'),
  damageTypes('vulnerable', 'Vulnerabilities'),
  damageTypes('resistant', 'Resistances'),
]
