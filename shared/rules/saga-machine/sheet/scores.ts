import { isVehicle } from '../../../engine/bodies'
import { refuse } from '../../../engine/refusal'
import { heldRules } from '../conditions/condition-rules'
import { hasTrait, type Trait } from '../conditions/effects'
import type { SagaCharacter } from '../game'
import { sameWord } from '../names'
import type { Sheet, Weapon } from './sheet'
import type { ConditionKind } from './state'
import { dropsAtHealth, vehicleScores } from '../bodies/vehicles'

/** Enough of a character to work out the scores, so that an editor can ask of one who does not exist yet. */
type Sheeted = { sheet: Sheet }
type Living = Pick<SagaCharacter, 'sheet' | 'state'>

export const half = (n: number) => Math.floor(n / 2)

const median = (a: number, b: number, c: number) => Math.max(Math.min(a, b), Math.min(Math.max(a, b), c))

export const health = ({ sheet, sheet: { stats, overrides } }: Sheeted) =>
  overrides.health ?? vehicleScores(sheet)?.health ?? Math.max(1, stats.str + stats.end)

export const defense = ({ sheet, sheet: { stats, overrides } }: Sheeted) =>
  overrides.defense ?? vehicleScores(sheet)?.defense ?? median(stats.dex, stats.spd, stats.per)

export const willpower = ({ sheet, sheet: { stats, overrides } }: Sheeted) =>
  overrides.willpower ?? vehicleScores(sheet)?.willpower ?? median(stats.int, stats.chr, stats.det)

export const fullMove = ({ sheet: { stats, overrides, armor } }: Sheeted) =>
  overrides.move ?? Math.max(0, median(stats.spd, stats.end, stats.det) - armor.bulky)

/** The change that sets a score. At the value that the stats give, it follows them again. */
export function scoreAt({ sheet }: Sheeted, score: 'health' | 'move', value: number) {
  const { [score]: _, ...overrides } = sheet.overrides
  const derived = { health, move: fullMove }[score]({ sheet: { ...sheet, overrides } })
  return { sheet: { overrides: value === derived ? overrides : { ...overrides, [score]: value } } }
}

export const edgeScore = ({ sheet }: Sheeted) => sheet.overrides.edge ?? 5

/** A vehicle has none to spend. */
export const edgeOf = ({ sheet, state }: Living) => (isVehicle({ sheet }) ? 0 : state.edge)

export const weaponAt = ({ name, sheet }: SagaCharacter, place: number) =>
  sheet.weapons[place] ?? refuse(`${name} has no such weapon.`)

export const weaponDamage = ({ sheet }: Sheeted, weapon: Weapon) =>
  Math.max(0, weapon.damage + (weapon.damageStat ? sheet.stats[weapon.damageStat] : 0))

export const isMelee = (weapon: Pick<Weapon, 'skill'>) => sameWord(weapon.skill, 'Melee')

export function woundTotal({ state }: Living): number {
  let total = 0
  for (const injury of state.injuries) total += injury.value
  return total
}

export const fatigueTotal = ({ state }: Living) =>
  state.injuries.reduce((total, injury) => total + (injury.kind === 'fatigue' ? injury.value : 0), 0)

/** Fatigue hinders a character only once the Wound Total has reached Health. */
export const isExhausted = (character: Living) =>
  fatigueTotal(character) > 0 && woundTotal(character) >= health(character)

export function countOf({ state }: Living, kind: ConditionKind): number {
  let count = 0
  for (const condition of state.conditions) if (condition.kind === kind) count += condition.count
  return count
}

export const suffers = ({ state }: Living, trait: Trait['kind']) =>
  state.effects.some((effect) => hasTrait(effect, trait))

export const ARMOR_VALUES = ['armor', 'ballistic', 'reflect'] as const
export type ArmorValue = (typeof ARMOR_VALUES)[number]

export const armorLeft = ({ sheet, state }: Living, value: ArmorValue = 'armor') =>
  Math.max(0, sheet.armor[value] - state.wear[value])

/** The change that leaves so much of an armor value. More than it had when whole is better armor, until taken back. */
export function armorAt({ sheet, state }: Living, which: ArmorValue, left: number) {
  const raised = state.armorRaised?.[which]
  const from = raised?.to === sheet.armor[which] ? raised.from : sheet.armor[which]
  const full = Math.max(from, left)
  return {
    sheet: { armor: { ...sheet.armor, [which]: full } },
    state: {
      wear: { ...state.wear, [which]: full - left },
      armorRaised: { ...state.armorRaised, [which]: { from, to: full } },
    },
  }
}

/** The name of everything that halves the character's Move. */
export const moveHalvers = (character: Living): string[] => [
  ...(isExhausted(character) ? ['Fatigue'] : []),
  ...heldRules(character.state).flatMap(({ name, halvesMove }) => (halvesMove ? name : [])),
  ...character.state.effects
    .filter((effect) => hasTrait(effect, 'halveMove') || hasTrait(effect, 'crawl'))
    .map(({ title }) => title),
]

export const move = (character: Living) =>
  suffers(character, 'cannotMove') ? 0 : moveHalvers(character).reduce(half, fullMove(character))

export type Standing = 'up' | 'unconscious' | 'out' | 'dead'

export function standing(character: SagaCharacter): Standing {
  if (character.state.dead) return 'dead'
  if (dropsAtHealth(character) && woundTotal(character) >= health(character)) return 'out'
  return character.state.unconscious ? 'unconscious' : 'up'
}

/** Dead, or a minion who has dropped: nothing more is rolled for them. */
export const isDown = (character: SagaCharacter) => standing(character) === 'dead' || standing(character) === 'out'

export const dyingTn = (character: Living) => Math.max(0, woundTotal(character) - health(character))
