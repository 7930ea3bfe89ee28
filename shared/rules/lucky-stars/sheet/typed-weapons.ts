import { parseOrRefuse } from '../../../engine/records/fields'
import { refuse } from '../../../engine/refusal'
import { asTyped, entriesOf, isQuoted, outsideQuotes, unquoted, wordsOf } from '../../../roster/typed-list'
import { attributeNamed, BLOWS, DAMAGE_TYPES, WEAPON_PROPERTIES } from '../names'
import { weaponSchema, type Weapon } from './sheet'

const FLAGS = { unarmed: 'unarmed', 'non-lethal': 'nonLethal', extreme: 'extreme' } as const

const anyOf = (words: string) => new RegExp(`(${words})s?\\b`, 'i')
const GUN = anyOf('pistol|rifle|gun|carbine|revolver|blaster|bow|dart|caster')

export const isGunName = (name: string) => GUN.test(name)

/** What a weapon's name says of it. Anything typed after the name overrules this. */
export function usualFor(name: string): Pick<Weapon, 'attribute' | 'blow' | 'unarmed'> {
  const is = (words: string) => anyOf(words).test(name)
  if (is('fist|punch|kick|unarmed')) return { attribute: 'str', blow: 'blunt', unarmed: true }
  if (isGunName(name)) return { attribute: 'dex', blow: 'stab', unarmed: false }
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

const count = (typed?: string) => (typed && Number(typed) !== 1 ? Number(typed) : undefined)

const BATTERIES: Partial<Record<string, object>> = {
  micro: { ammo: 6 },
  mini: { ammo: 6 },
  small: { ammo: 12 },
  medium: { ammo: 12, ammoDice: 2 },
  large: { ammo: 12, ammoDice: 4 },
}

/** What one word or phrase says of a weapon. Lists are added to, and anything else is replaced. */
type Said = Pick<Weapon, 'properties' | 'inflicts' | 'labels'> & Record<string, unknown>

/** Properties that are known by their shape. No name is likely to hold one of these. */
const SHAPES: [RegExp, (...found: (string | undefined)[]) => Said][] = [
  [
    /^(?:(\d*)d(\d+)|dmg)([+-]\d+)?$/i,
    (dice, die, damage) => ({ dice: count(dice), die: die ? Number(die) : null, damage: Number(damage ?? 0) }),
  ],
  [/^ammo:? (\d*)d(\d+)$/i, (dice, die) => ({ ammo: Number(die), ammoDice: count(dice) })],
  [/^(micro|mini|small|medium|large) battery$/i, (size = '') => ({ ...BATTERIES[size.toLowerCase()] })],
  [/^range:? (\d+)(?: ?ft)?$/i, (feet) => ({ range: Number(feet) })],
  [/^min(?:imum)?(?: range)? (\d+)(?: ?ft)?$/i, (feet) => ({ minRange: Number(feet) })],
]

const INFLICTS = /^(?:inflicts|on hit:?) (.+)$/i
/** Labels that are common enough to be told from the end of a name. */
const USUAL_LABELS = /^(reach( \d+( ?ft)?)?|thrown|(semi|full)[ -]auto)$/i

function readShape(words: string): Said | null {
  for (const [shape, read] of SHAPES) {
    const found = shape.exec(words)
    if (found) return read(...found.slice(1))
  }
  return null
}

const hyphenless = (words: string) => words.toLowerCase().replaceAll('-', ' ')
const propertyCalled = (words: string) => WEAPON_PROPERTIES.find((name) => hyphenless(name) === hyphenless(words))

function readProperty(words: string): Said | null {
  const lower = words.toLowerCase().replace('nonlethal', 'non-lethal')
  const type = DAMAGE_TYPES.find((name) => name === lower)
  const blow = BLOWS.find((name) => name === lower)
  const flag = Object.entries(FLAGS).find(([name]) => name === lower)?.[1]
  const property = propertyCalled(words)
  const [, inflicted] = INFLICTS.exec(words) ?? []
  if (lower === 'armed') return { unarmed: false }
  if (property) return { properties: [property] }
  if (inflicted) return { inflicts: [unquoted(inflicted)] }
  if (USUAL_LABELS.test(words)) return { labels: [words] }
  return type ? { type } : blow ? { blow } : flag ? { [flag]: true } : readShape(words)
}

/** "Hammer head" and "Plasma blast" are names, so a blow or a blast is a property only after one of these. */
function isOnlyProperty(words: string): boolean {
  const said = readProperty(words)
  return Boolean(said && !said.blow && !('unarmed' in said) && !('die' in said) && propertyCalled(words) !== 'blast')
}

/** "DEX + 1" is one word. */
const closedUp = (part: string) =>
  part.replace(/([\p{L}\d]+) ?([+−–-]) ?(\d+)\b/gu, (typed, before: string, sign: string, n: string) =>
    readAttack(before) || readShape(before) ? `${before}${sign === '+' ? '+' : '-'}${n}` : typed,
  )

const bareOf = (words: string) => outsideQuotes(words, (part) => part.replace(/[(),]/g, ''))

const LONGEST_PHRASE = 4

/** How many words make the phrase that these start with. What a weapon inflicts runs up to a comma or a property. */
function phraseLength(words: string[]): number {
  const upTo = (length: number) => bareOf(words.slice(0, length).join(' '))
  const verb = [1, 2].find((length) => /^(inflicts|on hit:?)$/i.test(upTo(length)))
  if (verb) {
    const isOver = (i: number) =>
      /[,)"]$/.test(words[i - 1] ?? '') || readProperty(bareOf(phrasesOf(words.slice(i, i + LONGEST_PHRASE))[0] ?? ''))
    const end = words.findIndex((_, i) => i > verb && isOver(i))
    return end < 0 ? words.length : end
  }
  for (let length = Math.min(LONGEST_PHRASE, words.length); length > 1; length--)
    if (readProperty(upTo(length))) return length
  return 1
}

/** The words, with those of one property, such as "ammo d8", kept together. */
function phrasesOf(words: string[]): string[] {
  const phrases: string[] = []
  for (let start = 0; start < words.length;) {
    const length = phraseLength(words.slice(start))
    phrases.push(words.slice(start, start + length).join(' '))
    start += length
  }
  return phrases
}

const phrasesIn = (entry: string) => phrasesOf(wordsOf(outsideQuotes(entry, closedUp)))

/** A name may hold any word, so it runs up to the last attribute or, without one, up to what can only be a property. */
function nameLength(phrases: string[]): number {
  const attack = phrases.findLastIndex((phrase, i) => i > 0 && readAttack(phrase))
  if (attack > 0) return attack
  const shaped = phrases.findIndex((phrase, i) => i > 0 && readShape(phrase))
  const start = shaped > 0 ? shaped : phrases.length
  const plain = Math.max(1, phrases.slice(0, start).findLastIndex((phrase) => !readProperty(phrase)) + 1)
  return phrases.slice(plain, start).some(isOnlyProperty) ? plain : start
}

/** Words that mean nothing to the app are a label, up to the next comma, quote or property. */
function readProperties(phrases: string[]): Said[] {
  const said: Said[] = []
  let open: string[] | undefined
  for (const phrase of phrases) {
    const bare = bareOf(phrase)
    const known = isQuoted(bare) ? { labels: [unquoted(bare)] } : (readAttack(bare) ?? readProperty(bare))
    if (known) said.push(known)
    else if (open) open[0] += ` ${bare}`
    else if (bare) said.push({ labels: (open = [bare]) })
    if (known || /[,)]$/.test(phrase)) open = undefined
  }
  return said
}

/** The weapon with more said of it. A list is kept in one order and without repeats, and is left out when empty. */
function weaponWith(weapon: Said, said: Said[]): Weapon {
  const all = [weapon, ...said]
  const list = (name: 'properties' | 'inflicts' | 'labels') => [...new Set(all.flatMap((one) => one[name] ?? []))]
  const lists = {
    properties: WEAPON_PROPERTIES.filter((property) => list('properties').includes(property)),
    inflicts: list('inflicts'),
    labels: list('labels'),
  }
  const fields = Object.entries<unknown>(Object.assign({}, ...all, lists))
  const isGiven = ([, value]: [string, unknown]) => value !== undefined && !(Array.isArray(value) && !value.length)
  return parseOrRefuse(weaponSchema, Object.fromEntries(fields.filter(isGiven)))
}

/** The weapon as the line would give it back. Several dice have a size of their own. */
export const tidyWeapon = (weapon: Weapon): Weapon =>
  weaponWith(weapon, [
    {
      die: weapon.die ?? ((weapon.dice ?? 1) > 1 ? 8 : null),
      dice: count(String(weapon.dice ?? 1)),
      ammoDice: weapon.ammo && count(String(weapon.ammoDice ?? 1)),
    },
  ])

/** Adds the properties that free text names between its commas. The rest of it is no concern of the weapon's. */
export const withPropertiesIn = (weapon: Weapon, notes: string): Weapon =>
  weaponWith(
    weapon,
    entriesOf(notes).flatMap((entry) => {
      const said = phrasesIn(entry).map((phrase) => readProperty(bareOf(phrase)))
      return said.every((one) => one !== null) ? said.filter((one) => !('die' in one)) : []
    }),
  )

function readWeapon(entry: string): Weapon {
  const phrases = phrasesIn(entry)
  const place = nameLength(phrases.map(bareOf))
  if (place === phrases.length && /\s[+−–-]\s?\d+$/.test(entry))
    refuse(`In “${entry}”, put an attribute before the bonus, as in “DEX+1”.`)
  const name = unquoted(phrases.slice(0, place).join(' ').replace(/[:,]$/, ''))
  const said = readProperties(phrases.slice(place))
  const stray = said.flatMap(({ labels = [] }) => labels).find((label) => /^(ammo( \d+)?|[+−–-] ?\d+)$/i.test(label))
  if (stray)
    refuse(`In “${entry}”, “${stray}” needs more: type an ammo die as “ammo d8”, and a bonus as “DEX+1” or “dmg+1”.`)
  return weaponWith({ name, ...usualFor(name) }, said)
}

/** "Rivet gun DEX+1 ammo d8 range 30, Cutlass, Stun baton STR shock non-lethal, Harpoon STR 2d6+1" */
export function readWeapons(typed: string): Weapon[] {
  const entries: string[] = []
  for (const entry of entriesOf(typed)) {
    const [last, phrases] = [entries.at(-1), phrasesIn(entry)]
    // "Maul STR, extreme" is one weapon.
    const goesOn =
      last &&
      !/^(unarmed|blast)$/i.test(entry) &&
      phrases.every(readProperty) &&
      (phrases.some(isOnlyProperty) || phrasesIn(last).slice(1).some(readAttack))
    entries.push(goesOn ? `${entries.pop()}, ${entry}` : entry)
  }
  return entries.map(readWeapon)
}

/** "d8", "2d6" */
export const diceWords = (dice: number | undefined, sides: number) => `${dice && dice > 1 ? dice : ''}d${sides}`

/** "shock", "non-lethal" and "extreme". */
export const kindWords = (weapon: Weapon): string[] => [
  ...(weapon.type === 'physical' ? [] : [weapon.type]),
  ...(weapon.nonLethal ? ['non-lethal'] : []),
  ...(weapon.extreme ? ['extreme'] : []),
]

/** Those, and "range 30" and the like. */
export const propertyWords = (weapon: Weapon): string[] => [
  ...kindWords(weapon),
  ...(weapon.range ? [`range ${weapon.range}`] : []),
  ...(weapon.minRange ? [`min range ${weapon.minRange}`] : []),
  ...(weapon.properties ?? []),
  ...(weapon.labels ?? []),
  ...(weapon.inflicts ?? []).map((name) => `inflicts ${name}`),
]

const added = (n: number) => (n > 0 ? `+${n}` : n ? String(n) : '')

function weaponAsTyped(weapon: Weapon): string {
  const { name, attribute, atk, die, dice, damage, blow, unarmed, ammo, ammoDice, labels = [], inflicts = [] } = weapon
  const usual = usualFor(name)
  const readAfter = (words: string) => readWeapon(`Weapon STR ${words}`)
  // Two labels that the app does not know would be read as one.
  const standsAlone = (label: string) => labels.length === 1 || USUAL_LABELS.test(label)
  return [
    asTyped(name, (bare) => readWeapon(`${bare} STR`).name),
    `${(attribute ?? 'atk').toUpperCase()}${added(atk)}`,
    die || dice || damage ? `${die || dice ? diceWords(dice, die ?? 8) : 'dmg'}${added(damage)}` : [],
    blow === usual.blow ? [] : blow,
    unarmed === usual.unarmed ? [] : unarmed ? 'unarmed' : 'armed',
    ammo ? `ammo ${diceWords(ammoDice, ammo)}` : [],
    propertyWords({
      ...weapon,
      labels: labels.map((label) => asTyped(label, (bare) => (standsAlone(bare) && readAfter(bare).labels?.[0]) || '')),
      inflicts: inflicts.map((one) => asTyped(one, (bare) => readAfter(`inflicts ${bare}`).inflicts?.[0] ?? '')),
    }),
  ]
    .flat()
    .join(' ')
}

export const weaponsAsTyped = (weapons: Weapon[]): string => weapons.map(weaponAsTyped).join(', ')
