export const STATS = ['str', 'dex', 'spd', 'end', 'int', 'per', 'chr', 'det'] as const
export type Stat = (typeof STATS)[number]

export const PHYSICAL: readonly Stat[] = ['str', 'dex', 'spd', 'end']
export const MENTAL: readonly Stat[] = ['int', 'per', 'chr', 'det']

export const STAT_NAMES: Record<Stat, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  spd: 'Speed',
  end: 'Endurance',
  int: 'Intelligence',
  per: 'Perception',
  chr: 'Charisma',
  det: 'Determination',
}

/** Each skill with its default stat. */
export const SKILLS: ReadonlyMap<string, Stat> = new Map([
  ['Academics', 'int'],
  ['Animals', 'det'],
  ['Athletics', 'str'],
  ['Awareness', 'per'],
  ['Deception', 'chr'],
  ['Empathy', 'per'],
  ['Expression', 'end'],
  ['Investigation', 'per'],
  ['Language', 'int'],
  ['Medicine', 'int'],
  ['Melee', 'str'],
  ['Persuasion', 'chr'],
  ['Projectiles', 'dex'],
  ['Socializing', 'chr'],
  ['Stealth', 'spd'],
  ['Streetwise', 'det'],
  ['Survival', 'end'],
  ['Thievery', 'dex'],
  ['Trade', 'dex'],
  ['Vehicles', 'spd'],
])

export const DAMAGE_TYPES = ['burn', 'cor', 'cut', 'fat', 'fr', 'pi', 'sm', 'tox'] as const
export type DamageType = (typeof DAMAGE_TYPES)[number]

export const DAMAGE_NAMES: Record<DamageType, string> = {
  burn: 'burning',
  cor: 'corrosive',
  cut: 'cutting',
  fat: 'fatigue',
  fr: 'freezing',
  pi: 'piercing',
  sm: 'smashing',
  tox: 'toxic',
}

export const SHOTS = ['bullet', 'laser'] as const

/** What a test may depend on. */
export const USES = ['arm', 'leg', 'hand', 'sight'] as const
export type Use = (typeof USES)[number]

export const sameWord = (a: string, b: string) => a === b || a.toLowerCase() === b.toLowerCase()

/** A stat by its three letters or its full name. Other games' sheets write Charisma as "Cha". */
export const statNamed = (word: string): Stat | undefined =>
  sameWord(word, 'cha') ? 'chr' : STATS.find((stat) => sameWord(word, stat) || sameWord(word, STAT_NAMES[stat]))

export const skillNamed = (word: string): string | undefined =>
  [...SKILLS.keys()].find((skill) => sameWord(skill, word))

/** A damage type by its abbreviation, or by any longer start of its name. */
export function damageTypeNamed(word: string): DamageType | undefined {
  const typed = word.toLowerCase()
  return DAMAGE_TYPES.find((type) => typed.startsWith(type) && DAMAGE_NAMES[type].startsWith(typed))
}
