import { parseOrRefuse } from '../../../engine/records/fields'
import { refuse } from '../../../engine/refusal'
import { capitalised } from '../../../engine/text/phrase'
import { asTyped, entriesOf, outsideQuotes, unquoted, wordsOf } from '../../../roster/typed-list'
import { damageTypeNamed, skillNamed, SKILLS, statNamed } from '../names'
import { sheetSchema, weaponSchema, type Weapon } from './sheet'
import { readSkillName } from './typed-skills'

const COUNTED = ['pierce', 'parry', 'shots'] as const
const FLAGS = { ignores: 'ignoresArmor', feeble: 'feeble', stun: 'stun', auto: 'auto' } as const
const PROPERTIES =
  /^(?:(?:(?:pierce|parry|shots) \d+|\d+ shots?|ignores(?: armou?r)?|feeble|stun|auto|bullets?|laser|no shot) ?)+$/i
const MELEE = { stat: 'str', skill: 'Melee', shot: null } as const

/** What a weapon's name says of it. Anything typed after its damage overrules this. */
export function usualFor(name: string): Pick<Weapon, 'stat' | 'skill' | 'shot'> {
  const ranged = { stat: 'dex', skill: 'Projectiles' } as const
  if (/(sword|blade|knife|axe|whip|butt|bayonet|scalpel|elbow)s?$/i.test(name)) return MELEE
  if (/\blas(er|gun|pistol|rifle|carbine|\b)/i.test(name)) return { ...ranged, shot: 'laser' }
  if (/(pistol|rifle|gun|carbine|revolver|musket|\bsmg)s?\b/i.test(name)) return { ...ranged, shot: 'bullet' }
  if (/(bow|sling|dart|grenade|launcher|thrower|thrown)s?\b/i.test(name)) return { ...ranged, shot: null }
  return MELEE
}

/** "4", "Str" or "Str+2". */
export function readDamage(word: string): Pick<Weapon, 'damage' | 'damageStat'> | null {
  if (/^\d+$/.test(word)) return { damage: Number(word), damageStat: null }
  const [, stat = '', added = '0'] = /^(\p{L}+)([+-]\d+)?$/u.exec(word) ?? []
  const damageStat = statNamed(stat)
  return damageStat ? { damage: Number(added), damageStat } : null
}

function readProperties(weapon: Weapon, words: string[], entry: string): Weapon {
  const [word, next = '', ...rest] = words
  if (word === undefined) return weapon
  const lower = word.toLowerCase()
  const withTwo = (change: Partial<Weapon>) => readProperties({ ...weapon, ...change }, rest, entry)
  const withOne = (change: Partial<Weapon>) => readProperties({ ...weapon, ...change }, words.slice(1), entry)

  const counted = COUNTED.find((name) => name === lower)
  if (counted)
    return /^\d+$/.test(next)
      ? withTwo({ [counted]: Number(next) })
      : refuse(`In “${entry}”, ${capitalised(lower)} needs a number.`)
  if (/^\d+$/.test(word) && /^shots?$/i.test(next)) return withTwo({ shots: Number(word) })
  if (lower === 'no' && /^shot$/i.test(next)) return withTwo({ shot: null })
  const flag = Object.entries(FLAGS).find(([name]) => name === lower)?.[1]
  if (flag) return (/^armou?r$/i.test(next) ? withTwo : withOne)({ [flag]: true })
  if (/^(bullets?|laser)$/.test(lower)) {
    const ranged = weapon.skill === 'Melee' ? ({ stat: 'dex', skill: 'Projectiles' } as const) : {}
    return withOne({ ...ranged, shot: lower === 'laser' ? 'laser' : 'bullet' })
  }

  const [, first = word, second] = /^(\p{L}+)\/(.+)$/su.exec(word) ?? []
  const skill = second ? readSkillName(second) : skillNamed(first)
  const stat = second ? statNamed(first) : SKILLS.get(skill ?? '')
  if (skill && stat) return withOne({ skill, stat })
  return refuse(
    `In “${entry}”, “${word}” is not a skill or a weapon property (Pierce 2, Parry 1, Ignores, Feeble, Stun, Auto, bullet, laser, 6 shots).`,
  )
}

/** Closes up "Str + 2", and opens up "4sm". */
const spaced = (typed: string) =>
  typed
    .replace(/\b(\p{L}+) ?([+−–-]) ?(\d+)/gu, (whole, stat: string, sign: string, n: string) =>
      statNamed(stat) ? `${stat}${sign === '+' ? '+' : '-'}${n}` : whole,
    )
    .replace(/\b(\d+)(\p{L}+)/gu, (whole, n: string, type: string) => (damageTypeNamed(type) ? `${n} ${type}` : whole))

function readWeapon(entry: string): Weapon {
  const words = wordsOf(outsideQuotes(entry, spaced))
  const bare = words.map((word) => outsideQuotes(word, (part) => part.replace(/[(),]/g, '')))
  // A name may hold numbers, so the damage is the one that a type follows.
  const place = bare.findIndex((word, i) => i > 0 && readDamage(word) && damageTypeNamed(bare[i + 1] ?? ''))
  const damage =
    readDamage(bare[place] ?? '') ??
    refuse(`“${entry}” needs a name, its damage and a type, as in “Baton 4 sm” or “Axe Str+2 cut”.`)
  const name = unquoted(
    words
      .slice(0, place)
      .join(' ')
      .replace(/:$| [-–—]$/, ''),
  )
  const weapon = parseOrRefuse(weaponSchema, {
    name,
    ...usualFor(name),
    ...damage,
    type: damageTypeNamed(bare[place + 1] ?? ''),
  })
  return parseOrRefuse(weaponSchema, readProperties(weapon, bare.slice(place + 2).filter(Boolean), entry))
}

/** "Baton 4 sm, Rifle 8 pi Pierce 2 Auto, Knife Str+1 cut Dex/Melee" */
export function readWeapons(typed: string): Weapon[] {
  const entries: string[] = []
  for (const entry of entriesOf(typed))
    entries.push(entries.length && PROPERTIES.test(entry) ? `${entries.pop()} ${entry}` : entry)
  return parseOrRefuse(sheetSchema.shape.weapons, entries.map(readWeapon))
}

/** "Pierce 2", "Auto" and the like. */
export const propertyWords = (weapon: Weapon): string[] => [
  ...(['pierce', 'parry'] as const).flatMap((name) => (weapon[name] ? `${capitalised(name)} ${weapon[name]}` : [])),
  ...Object.entries(FLAGS).flatMap(([name, flag]) => (weapon[flag] ? capitalised(name) : [])),
]

const damageAsTyped = ({ damage, damageStat }: Weapon) =>
  damageStat ? `${capitalised(damageStat)}${damage > 0 ? '+' : ''}${damage || ''}` : String(Math.max(0, damage))

function weaponAsTyped(weapon: Weapon): string {
  const name = asTyped(weapon.name, (bare) => readWeapon(`${bare} 1 sm`).name)
  const words = [name, damageAsTyped(weapon), weapon.type]
  if (weapon.shots) words.push(`${weapon.shots} shots`)
  words.push(...propertyWords(weapon))
  if (weapon.shot !== usualFor(weapon.name).shot) words.push(weapon.shot ?? 'no shot')
  const read = readWeapon(words.join(' '))
  if (read.stat !== weapon.stat || read.skill !== weapon.skill) {
    const skill = asTyped(weapon.skill, (bare) => readWeapon(`Club 1 sm Str/${bare}`).skill)
    words.push(`${capitalised(weapon.stat)}/${skill}`)
  }
  return words.join(' ')
}

export const weaponsAsTyped = (weapons: Weapon[]): string => weapons.map(weaponAsTyped).join(', ')
