import type { Step } from '../../../engine/actions/schema'
import { parseOrRefuse } from '../../../engine/records/fields'
import { refuse } from '../../../engine/refusal'
import { capitalised } from '../../../engine/text/phrase'
import { asTyped, entriesOf, isQuoted, outsideQuotes, unquoted, wordsOf } from '../../../roster/typed-list'
import { damageTypeNamed, sameWord, skillNamed, SKILLS, statNamed } from '../names'
import { sheetSchema, weaponSchema, type Weapon } from './sheet'
import { readSkillName } from './typed-skills'
import { readStep, stepAsTyped } from './typed-steps'

const COUNTED = {
  pierce: 'Pierce',
  parry: 'Parry',
  reload: 'Reload',
  str: 'Str',
  hands: 'Hands',
  poison: 'Poison',
  ap: 'AP',
} as const
const FLAGS = {
  ignoresArmor: 'Ignores',
  feeble: 'Feeble',
  stun: 'Stun',
  willpower: 'Willpower',
  blast: 'Blast',
} as const
const COUNTS = ['pierce', 'parry', 'reload', 'str', 'hands', 'poison', 'ap'] as const
const FLAG_KEYS = ['ignoresArmor', 'feeble', 'stun', 'willpower', 'blast'] as const

const NUMBERED = String.raw`(?:pierce|parry|shots|ammo|reload|str|hands|poison|ap|auto|big) \d+|\d+ shots?|range (?:\d+(?: yards?)?|\p{L}+ ?[x×*] ?\d+)|reach`
const PLAIN = String.raw`ignores(?: armou?r)?|feeble|stun|auto|bullets?|laser|no shot|willpower|blast|close|thrown|sealed`
/** What comes after a comma and is still about the weapon before it. */
const PROPERTIES = new RegExp(`^(?:(?:${NUMBERED}|${PLAIN})(?: |$))+(?:adds .+)?$|^adds .+$`, 'iu')
/** Properties that were typed before the damage. */
const NAME_THEN_PROPERTIES = new RegExp(String.raw`^(.+?) \(?((?:(?:${NUMBERED}),?(?: |\)?$))+)$`, 'iu')
const MELEE = { stat: 'str', skill: 'Melee', shot: null } as const
export const NO_DAMAGE = { noDamage: true, damage: 0, damageStat: null, type: 'fat' } as const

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

const isNumber = (word = '') => /^\d+$/.test(word)

/** "30 shots", and not the end of "Auto 10 Shots 30". */
const startsWithShots = ([first, second = '', third]: string[]) =>
  isNumber(first) && /^shots?$/i.test(second) && !isNumber(third)

type Property = [change: Partial<Weapon>, rest: string[]]

/** The property that the words start with, if it is one that the app runs. */
function readProperty(weapon: Weapon, words: string[], known: readonly Step[]): Property | null {
  const [word = '', next = '', ...rest] = words
  const withOne = (change: Partial<Weapon>): Property => [change, words.slice(1)]
  const number = isNumber(next) && !startsWithShots(words.slice(1)) ? Number(next) : null

  if (startsWithShots(words)) return [{ shots: Number(word) }, rest]
  if (sameWord(word, 'auto'))
    return number === null ? withOne({ auto: true }) : [{ auto: true, autoShots: number }, rest]
  if (sameWord(word, 'ammo') && number !== null) return [{ shots: number }, rest]
  const counted = [...COUNTS, 'shots'].find((name) => sameWord(name, word))
  if (counted && number !== null) return [{ [counted]: number }, rest]
  if (counted === 'reload' || counted === 'poison') return withOne({ [counted]: 1 })
  if (counted) refuse(`In “${weapon.name}”, ${capitalised(word)} needs a number.`)
  if (sameWord(`${word} ${next}`, 'no shot')) return [{ shot: null }, rest]
  const flag = FLAG_KEYS.find((key) => sameWord(FLAGS[key], word))
  if (flag)
    return flag === 'ignoresArmor' && /^armou?r$/i.test(next) ? [{ [flag]: true }, rest] : withOne({ [flag]: true })
  if (/^(bullets?|laser)$/i.test(word)) {
    const ranged = weapon.skill === 'Melee' ? ({ stat: 'dex', skill: 'Projectiles' } as const) : {}
    return withOne({ ...ranged, shot: sameWord(word, 'laser') ? 'laser' : 'bullet' })
  }
  if (sameWord(word, 'adds')) {
    const [step, left] = readStep(words.slice(1), known)
    return [{ steps: [...(weapon.steps ?? []), step] }, left]
  }

  const [, first = word, second] = /^(\p{L}+)\/(.+)$/su.exec(word) ?? []
  const skill = second ? readSkillName(second) : skillNamed(first)
  const stat = second ? statNamed(first) : SKILLS.get(skill ?? '')
  return skill && stat ? withOne({ skill, stat }) : null
}

/** A property that the app does not run. It goes on to the next capital, or the next property that it does run. */
function readLabel(weapon: Weapon, words: string[], known: readonly Step[]): Property {
  const [first = ''] = words
  let length = 1
  if (sameWord(first, 'range') && statNamed(words[1]?.replace(/[x×*]\d*$/, '') ?? '') && !isNumber(words[2])) length++
  const goesOn = (rest: string[]) =>
    /^(?!(range|reach|close|thrown|sealed)$)[^\p{Lu}"]/u.test(rest[0] ?? '') && !readProperty(weapon, rest, known)
  while (!isQuoted(first) && goesOn(words.slice(length))) length++

  // "Baton 4 sm Knife 3 cut" is a missing comma.
  if (words.slice(0, length).some((word, i) => startsDamage(word, words[i + 1]))) {
    refuse(`“${words.join(' ')}” looks like another weapon. Put a comma before it, or “adds” before more damage.`)
  }
  const label = isQuoted(first) ? unquoted(first) : capitalised(words.slice(0, length).join(' '))
  return [{ labels: [...(weapon.labels ?? []), label] }, words.slice(length)]
}

/** `weapon` with the properties in these words. */
function withProperties(weapon: Weapon, words: string[], known: readonly Step[]): Weapon {
  let [read, rest] = [weapon, words]
  while (rest.length) {
    const [change, left] = readProperty(read, rest, known) ?? readLabel(read, rest, known)
    read = parseOrRefuse(weaponSchema, { ...read, ...change })
    rest = left
  }
  return read
}

/** Closes up "Str + 2", and opens up "4sm". */
const spaced = (typed: string) =>
  typed
    .replace(/\b(\p{L}+) ?([+−–-]) ?(\d+)/gu, (whole, stat: string, sign: string, n: string) =>
      statNamed(stat) ? `${stat}${sign === '+' ? '+' : '-'}${n}` : whole,
    )
    .replace(/\b(\d+)(\p{L}+)/gu, (whole, n: string, type: string) => (damageTypeNamed(type) ? `${n} ${type}` : whole))

const startsDamage = (word: string, next = '') => Boolean(readDamage(word) && damageTypeNamed(next))

const unbracketed = (words: string[]) => words.map((word) => outsideQuotes(word, (part) => part.replace(/[(),]/g, '')))

function readWeapon(entry: string, known: readonly Step[] = []): Weapon {
  const words = wordsOf(outsideQuotes(entry, spaced))
  const bare = unbracketed(words)
  const isHarmless = (i: number) => sameWord(`${bare[i]} ${bare[i + 1]}`, 'no damage')
  // A name may hold numbers, so the damage is the one that a type follows.
  const place = bare.findIndex((word, i) => i > 0 && (startsDamage(word, bare[i + 1]) || isHarmless(i)))
  if (place < 0) refuse(`“${entry}” needs a name, its damage and a type, as in “Baton 4 sm” or “Axe Str+2 cut”.`)
  const damage = isHarmless(place)
    ? NO_DAMAGE
    : { ...readDamage(bare[place] ?? ''), type: damageTypeNamed(bare[place + 1] ?? '') }

  const before = words
    .slice(0, place)
    .join(' ')
    .replace(/:$| [-–—]$/, '')
  const [, typedName = before, early = ''] = (!isQuoted(before) && NAME_THEN_PROPERTIES.exec(before)) || []
  const name = unquoted(typedName)
  const weapon = parseOrRefuse(weaponSchema, { name, ...usualFor(name), ...damage })
  return withProperties(weapon, [...unbracketed(wordsOf(early)), ...bare.slice(place + 2)].filter(Boolean), known)
}

/** "Baton 4 sm, Rifle 8 pi Pierce 2 Auto, Knife Str+1 cut Dex/Melee". An effect in `known` can follow "adds". */
export function readWeapons(typed: string, known: readonly Step[] = []): Weapon[] {
  const entries: string[] = []
  for (const entry of entriesOf(typed))
    entries.push(entries.length && PROPERTIES.test(entry) ? `${entries.pop()} ${entry}` : entry)
  return parseOrRefuse(
    sheetSchema.shape.weapons,
    entries.map((entry) => readWeapon(entry, known)),
  )
}

function ruleWords(weapon: Weapon): string[] {
  const isWritten = (key: (typeof COUNTS)[number]) =>
    key === 'pierce' || key === 'parry' ? weapon[key] > 0 : weapon[key] !== undefined
  return [
    ...COUNTS.filter(isWritten).map((key) => `${COUNTED[key]} ${weapon[key]}`),
    ...FLAG_KEYS.filter((key) => weapon[key]).map((key) => FLAGS[key]),
    ...(weapon.auto ? [weapon.autoShots ? `Auto ${weapon.autoShots}` : 'Auto'] : []),
  ]
}

/** "Pierce 2", "Auto", "Reach", "adds Prone" and the like, to be read by people. */
export const propertyWords = (weapon: Weapon): string[] => [
  ...ruleWords(weapon),
  ...(weapon.labels ?? []),
  ...(weapon.steps ?? []).map((step) => {
    const typed = stepAsTyped(step, [step])
    return typed.startsWith('"{') ? 'adds a special effect' : `adds ${typed}`
  }),
]

function damageAsTyped({ damage, damageStat, type, noDamage }: Weapon): string {
  if (noDamage) return 'no damage'
  return `${damageStat ? `${capitalised(damageStat)}${damage > 0 ? '+' : ''}${damage || ''}` : Math.max(0, damage)} ${type}`
}

/** Between two others, so that it is known not to run into either. */
const labelAsTyped = (label: string) =>
  asTyped(label, (bare) => {
    const { labels = [], ...rest } = readWeapon(`Club 1 sm Range ${bare} Str 1`)
    return labels.length === 2 && rest.str === 1 && !/^(shots?|armou?r)\b/i.test(bare) ? (labels[1] ?? '') : ''
  })

function weaponAsTyped(weapon: Weapon, known: readonly Step[]): string {
  const name = asTyped(weapon.name, (bare) => (PROPERTIES.test(`${bare} 1 sm`) ? '' : readWeapon(`${bare} 1 sm`).name))
  const words = [name, damageAsTyped(weapon)]
  if (weapon.shots) words.push(`${weapon.shots} shots`)
  words.push(...ruleWords(weapon))
  if (weapon.shot !== usualFor(weapon.name).shot) words.push(weapon.shot ?? 'no shot')
  const read = readWeapon(words.join(' '))
  if (read.stat !== weapon.stat || read.skill !== weapon.skill) {
    const skill = asTyped(weapon.skill, (bare) => readWeapon(`Club 1 sm Str/${bare}`).skill)
    words.push(`${capitalised(weapon.stat)}/${skill}`)
  }
  words.push(...(weapon.labels ?? []).map(labelAsTyped))
  words.push(...(weapon.steps ?? []).map((step) => `adds ${stepAsTyped(step, known)}`))
  return words.join(' ')
}

/** What `readWeapons` reads back as the same weapons, given the same `known`. */
export const weaponsAsTyped = (weapons: Weapon[], known: readonly Step[] = []): string =>
  weapons.map((weapon) => weaponAsTyped(weapon, known)).join(', ')

/** "Str/Melee · Pierce 2" */
export const weaponDetails = (weapon: Weapon): string =>
  [`${capitalised(weapon.stat)}/${weapon.skill}`, weapon.shot, ...propertyWords(weapon)].filter(Boolean).join(' · ')

/** The rules give nobody an unarmed attack, so this one is offered to whoever has no weapon. */
export const FISTS = 'Fists Str sm Feeble'
