export const PHYSICAL = ['str', 'agi', 'dex', 'fort'] as const
export const MENTAL = ['kno', 'ins', 'cha', 'will'] as const
export const ATTRIBUTES = [...PHYSICAL, ...MENTAL] as const
export type Attribute = (typeof ATTRIBUTES)[number]

export const ATTRIBUTE_NAMES: Record<Attribute, string> = {
  str: 'Strength',
  agi: 'Agility',
  dex: 'Dexterity',
  fort: 'Fortitude',
  kno: 'Knowledge',
  ins: 'Instinct',
  cha: 'Charisma',
  will: 'Willpower',
}

/** What a decision roll can be made with. */
export const TRAITS = [...ATTRIBUTES, 'grapple', 'initiative'] as const
export type Trait = (typeof TRAITS)[number]

export const traitName = (trait: Trait) =>
  trait === 'grapple' ? 'Grapple' : trait === 'initiative' ? 'Initiative' : trait.toUpperCase()

/** An attribute by its abbreviation or its full name. */
export const attributeNamed = (word: string): Attribute | undefined =>
  ATTRIBUTES.find((attribute) => [attribute, ATTRIBUTE_NAMES[attribute].toLowerCase()].includes(word.toLowerCase()))

export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge'] as const
export type Size = (typeof SIZES)[number]

export const DAMAGE_TYPES = [
  'physical',
  'mental',
  'toxin',
  'burn',
  'cold',
  'shock',
  'radiation',
  'sonic',
  'magic',
] as const
export type DamageType = (typeof DAMAGE_TYPES)[number]

/** How physical damage is dealt. It decides which wounds are likely. */
export const BLOWS = ['stab', 'slash', 'blunt', 'fall', 'head'] as const
export type Blow = (typeof BLOWS)[number]

export const BLOW_NAMES: Record<Blow, string> = {
  stab: 'Stab or shot',
  slash: 'Slash',
  blunt: 'Blunt',
  fall: 'Fall or throw',
  head: 'To the head',
}

export const WOUND_TYPES = ['burn', 'contusion', 'dislocation', 'fracture', 'laceration', 'puncture', 'sprain'] as const
export type WoundType = (typeof WOUND_TYPES)[number]

export const SEVERITIES = ['minor', 'major'] as const
export type Severity = (typeof SEVERITIES)[number]

export const LIMBS = ['arm', 'leg'] as const
export type Limb = (typeof LIMBS)[number]

/** The conditions that can be given. Stressed follows from Stress alone. */
export const GIVEN_CONDITIONS = [
  'asphyxiating',
  'bleeding',
  'confused',
  'crippled',
  'dying',
  'fatigued',
  'frightened',
  'immobilized',
  'pinned',
  'prone',
  'restrained',
  'shaken',
  'sick',
  'unconscious',
] as const
export type GivenCondition = (typeof GIVEN_CONDITIONS)[number]

export type ConditionKind = GivenCondition | 'stressed'
export const CONDITION_KINDS: readonly ConditionKind[] = [...GIVEN_CONDITIONS, 'stressed' as const].sort()

/** The conditions that a wound keeps up. Any other that comes with it then runs by itself. */
export const HELD_CONDITIONS = ['bleeding', 'crippled', 'restrained'] as const

export const DIE_SIZES = [12, 10, 8, 6, 4] as const

/** From full to empty. */
export const SUPPLY_DICE = [...DIE_SIZES, 0] as const
export type SupplyDie = (typeof SUPPLY_DICE)[number]

export const supplyName = (die: SupplyDie) => (die ? `d${die}` : 'empty')

/** The properties that a weapon simply has or lacks. */
export const WEAPON_PROPERTIES = [
  'ranged',
  'melee',
  'blast',
  'single shot',
  'long reload',
  'rounds reload',
  'belt fed',
  'two-handed',
  'versatile',
  'arcing',
  'shock charger',
] as const
export type WeaponProperty = (typeof WEAPON_PROPERTIES)[number]

export const ROUNDS_IN_A_MINUTE = 10
