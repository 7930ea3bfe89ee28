import type { Id } from '../../../engine/records'
import { refuse } from '../../../engine/refusal'
import { heldRules } from '../conditions/condition-rules'
import { changeCondition } from '../conditions/conditions'
import type { Modifier, TestSpec } from '../dice/pool'
import { isSuccess, rollTest, type TestContext, type TestResult, type TestOverride } from '../dice/tests'
import type { SagaCharacter, SagaWorld } from '../game'
import { half, isDown, isMelee, weaponDamage } from '../sheet/scores'
import type { Weapon } from '../sheet/sheet'
import { takeHit, type Hit } from './damage'
import { meetDefense } from './defense'

export interface Attack {
  who: Id
  weapon: Weapon
  target: Id
  pointBlank?: boolean
  called?: TestContext['called']
  override?: TestOverride
}

/** One Bolstered is good for one test, so of several targets it goes to the first. */
export const overrideAt = (override: TestOverride | undefined, place: number) =>
  place > 0 && override?.bolstered ? { ...override, bolstered: false } : override

export function attackTest(weapon: Weapon, target: SagaCharacter | null, tn: number, pointBlank = false): TestSpec {
  const melee = isMelee(weapon)
  const extra: Modifier[] = []
  if (weapon.auto) extra.push({ source: 'Auto', count: 1 })
  for (const { name, attacked } of target ? heldRules(target.state) : []) {
    if (attacked) extra.push({ source: `${name} target`, count: melee || pointBlank ? attacked.close : attacked.far })
  }
  return { stat: weapon.stat, skill: weapon.skill, tn, extra, attack: melee ? 'melee' : 'ranged' }
}

export function weaponHit(weapon: Weapon, amount: number, critical: boolean, attacker: Id | null): Hit {
  const { type, pierce, shot, feeble, ignoresArmor } = weapon
  return {
    amount: feeble ? half(amount) : amount,
    type,
    critical,
    pierce,
    shot,
    attacker,
    bypass: ignoresArmor || undefined,
  }
}

/** The hits that a test's result lands: none, one, or with Auto one more for each 5 of margin that leaves some over. */
export function hitsOf(attacker: SagaCharacter, weapon: Weapon, test: Pick<TestResult, 'result' | 'margin'>): Hit[] {
  if (!isSuccess(test)) return []
  const hit = (margin: number, critical: boolean) =>
    weaponHit(weapon, weaponDamage(attacker, weapon) + margin, critical, attacker.id)
  const hits = [hit(test.margin, test.result === 'critical success')]
  if (weapon.auto) for (let margin = test.margin - 5; margin > 0; margin -= 5) hits.push(hit(margin, false))
  return hits
}

export function attack(world: SagaWorld, { who, weapon, target, pointBlank, called, override }: Attack): void {
  const defender = world.character(target)
  if (defender.state.dead) refuse(`${defender.name} is dead.`)
  const key = world.table.key(who, 'attack')
  const met = meetDefense(world, key, who, target, 'defense')
  const spec = attackTest(weapon, defender, met.tn, pointBlank)
  const test = rollTest(world, who, 'attack', spec, { key, other: target, what: weapon.name, met, called, override })
  for (const hit of hitsOf(world.character(who), weapon, test)) {
    takeHit(world, target, hit)
    if (weapon.stun && !isDown(world.character(target))) changeCondition(world, target, { kind: 'stunned' }, 1)
  }
}
