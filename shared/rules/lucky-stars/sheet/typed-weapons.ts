import { parseOrRefuse } from '../../../engine/records/fields'
import { refuse } from '../../../engine/refusal'
import { asTyped, entriesOf, outsideQuotes, unquoted, wordsOf } from '../../../roster/typed-list'
import { attributeNamed, BLOWS, DAMAGE_TYPES } from '../names'
import { weaponSchema, type Weapon } from './sheet'

const FLAGS = { unarmed: 'unarmed', 'non-lethal': 'nonLethal', extreme: 'extreme' } as const

/** What a weapon's name says of it. Anything typed after the name overrules this. */
export function usualFor(name: string): Pick<Weapon, 'attribute' | 'blow' | 'unarmed'> {
  const is = (words: string) => new RegExp(`(${words})s?\\b`, 'i').test(name)
  if (is('fist|punch|kick|unarmed')) return { attribute: 'str', blow: 'blunt', unarmed: true }
  if (is('pistol|rifle|gun|carbine|revolver|blaster|bow|dart|caster'))
    return { attribute: 'dex', blow: 'stab', unarmed: false }
  if (is('club|baton|hammer|mace|staff|wrench|spanner|pipe|bar'))
    return { attribute: 'str', blow: 'blunt', unarmed: false }
  return {
    attribute: 'str',
    blow: is('sword|axe|blade|cutlass|sabre|saber|machete|cleaver|claw') ? 'slash' : 'stab',
    unarmed: false,
  }
}

/** "DEX", "DEX+1", or "ATK+2" for an attack that uses no attribute. */
function readAttack(word: string): Partial<Weapon> | null {
  const [, name = '', added = '0'] = /^(\p{L}+)([+-]\d+)?$/u.exec(word) ?? []
  const attribute = /^atk$/i.test(name) ? null : attributeNamed(name)
  return attribute === undefined ? null : { attribute, atk: Number(added) }
}

/** "d10", "1d8+2" or "dmg+2". */
function readDamage(word: string): object | null {
  const found = /^(?:1?d(\d+)|dmg)([+-]\d+)?$/i.exec(word)
  return found && { die: found[1] ? Number(found[1]) : null, damage: Number(found[2] ?? 0) }
}

function readProperty(word: string): object | null {
  const lower = word.toLowerCase().replace('nonlethal', 'non-lethal')
  const type = DAMAGE_TYPES.find((name) => name === lower)
  const blow = BLOWS.find((name) => name === lower)
  const flag = Object.entries(FLAGS).find(([name]) => name === lower)?.[1]
  if (lower === 'armed') return { unarmed: false }
  return type ? { type } : blow ? { blow } : flag ? { [flag]: true } : readDamage(word)
}

const isOnlyProperty = (word: string) =>
  /^(non-?lethal|extreme)$/i.test(word) || DAMAGE_TYPES.some((type) => type === word.toLowerCase())

/** "DEX + 1" is one word. */
const closedUp = (part: string) =>
  part.replace(/([\p{L}\d]+) ?([+−–-]) ?(\d+)\b/gu, (typed, before: string, sign: string, n: string) =>
    readAttack(before) || readDamage(before) ? `${before}${sign === '+' ? '+' : '-'}${n}` : typed,
  )

const wordsIn = (entry: string) => wordsOf(outsideQuotes(entry, closedUp))

/** A name may hold any word, so it runs up to the last attribute or, without one, up to what can only be a property. */
function nameLength(words: string[]): number {
  const attack = words.findLastIndex((word, i) => i > 0 && readAttack(word))
  if (attack > 0) return attack
  const damage = words.findIndex((word, i) => i > 0 && /^(\d*d\d+|dmg)([+-]\d+)?$/i.test(word))
  const start = damage > 0 ? damage : words.length
  const plain = Math.max(1, words.slice(0, start).findLastIndex((word) => !readProperty(word)) + 1)
  // "Hammer head" is a name, and "Stun baton non-lethal" is not.
  return words.slice(plain, start).some(isOnlyProperty) ? plain : start
}

function readWeapon(entry: string): Weapon {
  const words = wordsIn(entry)
  const bare = words.map((word) => word.replace(/[(),]/g, ''))
  const place = nameLength(bare)
  if (place === words.length && /\s[+−–-]\s?\d+$/.test(entry))
    refuse(`In “${entry}”, put an attribute before the bonus, as in “DEX+1”.`)
  const name = unquoted(words.slice(0, place).join(' ').replace(/:$/, ''))
  const properties = bare
    .slice(place)
    .filter(Boolean)
    .map(
      (word) =>
        readAttack(word) ??
        readProperty(word) ??
        refuse(
          `In “${entry}”, “${word}” is not damage of one die (d10, dmg+1), a damage type, a blow (${BLOWS.join(', ')}) or one of ${Object.keys(FLAGS).join(', ')}.`,
        ),
    )
  return parseOrRefuse(weaponSchema, Object.assign({ name, ...usualFor(name) }, ...properties))
}

/** "Rivet gun DEX+1, Cutlass, Stun baton STR shock non-lethal, Harpoon STR d10+1" */
export function readWeapons(typed: string): Weapon[] {
  const entries: string[] = []
  for (const entry of entriesOf(typed)) {
    const [last, words] = [entries.at(-1), wordsIn(entry)]
    // "Maul STR, extreme" is one weapon.
    const goesOn =
      last &&
      !/^unarmed$/i.test(entry) &&
      words.every(readProperty) &&
      (words.some(isOnlyProperty) || wordsIn(last).slice(1).some(readAttack))
    entries.push(goesOn ? `${entries.pop()} ${entry}` : entry)
  }
  return entries.map(readWeapon)
}

/** "shock", "non-lethal" and the like. */
export const propertyWords = (weapon: Weapon): string[] => [
  ...(weapon.type === 'physical' ? [] : [weapon.type]),
  ...(weapon.nonLethal ? ['non-lethal'] : []),
  ...(weapon.extreme ? ['extreme'] : []),
]

const added = (n: number) => (n > 0 ? `+${n}` : n ? String(n) : '')

function weaponAsTyped(weapon: Weapon): string {
  const { name, attribute, atk, die, damage, blow, unarmed } = weapon
  const usual = usualFor(name)
  return [
    asTyped(name, (bare) => readWeapon(`${bare} STR`).name),
    `${(attribute ?? 'atk').toUpperCase()}${added(atk)}`,
    die || damage ? `${die ? `d${die}` : 'dmg'}${added(damage)}` : [],
    blow === usual.blow ? [] : blow,
    unarmed === usual.unarmed ? [] : unarmed ? 'unarmed' : 'armed',
    propertyWords(weapon),
  ]
    .flat()
    .join(' ')
}

export const weaponsAsTyped = (weapons: Weapon[]): string => weapons.map(weaponAsTyped).join(', ')
