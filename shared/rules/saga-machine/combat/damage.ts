import { isMechanical } from '../../../engine/bodies'
import { HOUR } from '../../../engine/clock'
import { rollSum } from '../../../engine/dice/table'
import type { Id } from '../../../engine/records'
import { collapsed, minionDropped } from '../conditions/condition-outcomes'
import { changeCondition } from '../conditions/conditions'
import type { Effect } from '../conditions/effects'
import { isSecret } from '../conditions/lasting-harm'
import { sufferGraveWound } from '../deck/grave-wound'
import { isSuccess, rollTest } from '../dice/tests'
import type { SagaCharacter, SagaWorld } from '../game'
import type { DamageType } from '../names'
import { armorLeft, fatigueTotal, half, health, standing, woundTotal, type ArmorValue } from '../sheet/scores'
import { newInjury, type Condition, type Injury } from '../sheet/state'
import { changeAndCapAp } from './ap'
import { harmed, type ArmorStep, type Susceptibility } from './damage-outcomes'
import { dropsAtHealth, immunitiesOf } from '../bodies/vehicles'

export interface Harm {
  amount: number
  type: DamageType
  critical?: boolean
  ongoing?: boolean
  subject?: string
  attacker?: Id | null
  /** The effect that does it. */
  effect?: Effect
}

export interface Hit extends Harm {
  pierce?: number
  /** Left out, it follows from the type. */
  bypass?: boolean
  shot?: 'bullet' | 'laser' | null
}

export const bypassesByDefault = (type: DamageType) => type === 'fat' || type === 'tox'

/** Ballistic stands in for Armor against a bullet, and Reflect against a laser, when it is higher. */
function bestArmor(target: SagaCharacter, { shot }: Hit): ArmorValue {
  const special = shot && ({ bullet: 'ballistic', laser: 'reflect' } as const)[shot]
  return special && armorLeft(target, special) > armorLeft(target) ? special : 'armor'
}

function meetArmor(target: SagaCharacter, hit: Hit): ArmorStep | null {
  if (hit.bypass ?? bypassesByDefault(hit.type)) return null
  const which = bestArmor(target, hit)
  const value = armorLeft(target, which)
  const pierce = hit.pierce ?? 0
  const counted = Math.max(0, value - pierce)
  // Armor wears only when it slowed a hit without stopping it; acid eats it regardless.
  const wears = (hit.type === 'cor' && hit.amount > 0) || (counted > 0 && hit.amount > counted)
  return { which, value, pierce, counted, wears }
}

function wearArmor(world: SagaWorld, target: SagaCharacter): void {
  const worn = (value: ArmorValue) => Math.min(target.sheet.armor[value], target.state.wear[value] + 1)
  world.changeState(target.id, {
    wear: { armor: worn('armor'), ballistic: worn('ballistic'), reflect: worn('reflect') },
  })
}

function susceptibility(
  { sheet }: SagaCharacter,
  type: DamageType,
  amount: number,
): { value: number; tempers: Susceptibility[] } {
  const tempers = (['immune', 'vulnerable', 'resistant'] as const).filter((kind) =>
    (kind === 'immune' ? immunitiesOf(sheet) : sheet[kind]).includes(type),
  )
  if (tempers.includes('immune')) return { value: 0, tempers: ['immune'] }
  const doubled = tempers.includes('vulnerable') ? 2 * amount : amount
  return { value: tempers.includes('resistant') ? half(doubled) : doubled, tempers }
}

/** How many of `from` × Health, (`from` + 1) × Health, … a rise in the Wound Total reaches. */
export function multiplesReached(character: SagaCharacter, rise: number, from: 1 | 2): number {
  const multiple = (total: number) => Math.max(from - 1, Math.floor(total / health(character)))
  return multiple(woundTotal(character) + rise) - multiple(woundTotal(character))
}

function dyingFrom(
  world: SagaWorld,
  target: SagaCharacter,
  value: number,
  type: DamageType,
  bleeding: boolean,
): number {
  if (dropsAtHealth(target)) return 0
  if (type === 'fat') return multiplesReached(target, value, 2)
  if (bleeding) return multiplesReached(target, value, 1)
  if (woundTotal(target) + value < health(target)) return 0
  return world.campaign.settings.gentlerDying
    ? Math.max(1, multiplesReached(target, value, 1))
    : 1 + multiplesReached(target, value, 2)
}

function collapseTest(world: SagaWorld, who: Id): void {
  const character = world.character(who)
  if (standing(character) !== 'up') return
  if (isSuccess(rollTest(world, who, 'collapse', { stat: 'end', tn: fatigueTotal(character) }))) return
  const hours = rollSum(world.table, who, 'hours', 1, 10)
  changeAndCapAp(world, who, { unconscious: { until: world.campaign.minute + hours * HOUR } })
  world.report(collapsed, { who, hours })
}

/** With `bleeding`, which an effect's damage is too, it grows one injury that is never grave. */
function injure(world: SagaWorld, who: Id, harm: Harm, armor: ArmorStep | null, bleeding: boolean): void {
  const target = world.character(who)
  const { amount, type, critical = false, ongoing = false, subject = '', attacker = null, effect } = harm
  const { value, tempers } = susceptibility(target, type, Math.max(0, amount - (armor?.counted ?? 0)))
  if (bleeding && value === 0) return
  const total = woundTotal(target) + value
  const grave = !bleeding && (critical || total >= health(target))
  const kind: Injury['kind'] = type === 'fat' ? 'fatigue' : grave ? 'grave' : 'wound'
  const dying = value > 0 ? dyingFrom(world, target, value, type, bleeding) : 0
  world.report(harmed, {
    who,
    attacker,
    amount,
    type,
    critical,
    bleeding,
    cause: effect?.title,
    armor,
    tempers,
    kind,
    value,
    total,
    health: health(target),
    dying,
  })
  if (value === 0) return

  const { injuries, conditions } = target.state
  const { minute } = world.campaign
  const isCause = (condition: Condition) =>
    bleeding && !effect && condition.kind === 'bleeding' && condition.type === type
  const open = effect
    ? injuries.find((injury) => injury.cause === effect.title && injury.type === type)
    : injuries.find(({ id }) => conditions.some((condition) => isCause(condition) && condition.injury === id))
  const caused = effect && { cause: effect.title, secret: isSecret(effect), ongoing: true }
  const injury = open
    ? { ...open, value: open.value + value, minute, ...caused }
    : newInjury({ id: world.newId(), kind, value, type, subject, ongoing, minute, ...caused })
  const hurt = world.changeState(who, {
    injuries: open ? injuries.map((other) => (other === open ? injury : other)) : [...injuries, injury],
    conditions: conditions.map((condition) => (isCause(condition) ? { ...condition, injury: injury.id } : condition)),
  })
  if (standing(hurt) === 'out' && standing(target) !== 'out') world.report(minionDropped, { who })
  changeCondition(world, who, { kind: 'dying' }, dying)

  if (kind === 'fatigue' && (critical || total >= health(target))) collapseTest(world, who)
  if (kind === 'grave' && !dropsAtHealth(target) && !world.character(who).state.dead) {
    sufferGraveWound(world, { who, injury: injury.id, type, attacker })
  }
}

/** Damage from its first step: armor, wear, immunities, the injury, Dying, and a card or a collapse. */
export function takeHit(world: SagaWorld, who: Id, hit: Hit): void {
  const target = world.character(who)
  if (target.state.dead) return
  const armor = meetArmor(target, hit)
  if (armor?.wears) wearArmor(world, target)
  injure(world, who, hit, armor, false)
}

/** Damage that armor has no say in, such as a card's. */
export const takeInjury = (world: SagaWorld, who: Id, harm: Harm) => injure(world, who, harm, null, false)

export const bleed = (world: SagaWorld, who: Id, type: DamageType, amount: number) =>
  injure(
    world,
    who,
    { amount, type, subject: isMechanical(world.character(who).sheet.body) ? 'Leak' : 'Blood loss' },
    null,
    true,
  )

export const sufferEffect = (world: SagaWorld, who: Id, effect: Effect, type: DamageType, amount: number) =>
  injure(world, who, { amount, type, subject: effect.title, effect }, null, true)
