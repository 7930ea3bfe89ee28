import { stepsAt, takeSteps } from '../../../engine/actions/perform'
import type { Id } from '../../../engine/records'
import { refuse } from '../../../engine/refusal'
import { immunitiesOf } from '../bodies/vehicles'
import { heldRules } from '../conditions/condition-rules'
import { changeCondition } from '../conditions/conditions'
import type { Modifier, TestSpec } from '../dice/pool'
import {
  checkResultOf,
  isSuccess,
  rollAgainstEach,
  type TestContext,
  type TestResult,
  type TestOverride,
} from '../dice/tests'
import type { SagaCharacter, SagaWorld } from '../game'
import { half, isDown, isMelee, weaponDamage, woundTotal } from '../sheet/scores'
import type { Weapon } from '../sheet/sheet'
import { shotsAt, shotsLeft } from './ammunition'
import { payAp } from './ap'
import type { Cost } from './costs'
import { takeHit, type Hit } from './damage'
import { meetDefense, type DefenseTn } from './defense'

export interface Attack {
  who: Id
  weapon: Weapon
  target: Id
  /** Everyone else whom a Blast catches. */
  others?: readonly Id[]
  pointBlank?: boolean
  /** One shot from a weapon with Auto. */
  single?: boolean
  /** It goes off by accident, and costs no AP. */
  accident?: boolean
  called?: TestContext['called']
  override?: TestOverride
}

/** One Bolstered is good for one test, so of several targets it goes to the first. */
export const overrideAt = (override: TestOverride | undefined, place: number) =>
  place > 0 && override?.bolstered ? { ...override, bolstered: false } : override

export const asFired = (weapon: Weapon, single = false): Weapon => (single ? { ...weapon, auto: false } : weapon)

export const PLAIN_AUTO = 3

export const shotsUsed = (weapon: Weapon) => (weapon.auto ? (weapon.autoShots ?? PLAIN_AUTO) : 1)

/** What an attack's test needs to know of its weapon. A grapple has no more than this. */
type Means = Pick<Weapon, 'stat' | 'skill'> & Partial<Weapon>

export const tnAttackedBy = (weapon: Means): DefenseTn => (weapon.willpower ? 'willpower' : 'defense')

/** Below this Str an attack takes a bane. Without Str N it follows from Hands N, unless the damage adds a stat. */
function strNeeded({ str, hands, damage = 0, damageStat }: Means): number | undefined {
  if (str !== undefined || hands === undefined || damageStat) return str
  return hands >= 2 ? damage / 2 : damage
}

/** The boons and banes on an attack that come from its target. Only the best cover counts, and only against shots. */
export function targetModifiers(
  { state }: SagaCharacter,
  melee: boolean,
  tn: DefenseTn,
  pointBlank = false,
): Modifier[] {
  if (tn === 'willpower') return []
  const found = heldRules(state).flatMap(({ name, attacked }): Modifier[] =>
    attacked ? [{ source: `${name} target`, count: melee || pointBlank ? attacked.close : attacked.far }] : [],
  )
  const covers = state.effects.flatMap(({ title, traits }) =>
    traits.flatMap((trait) =>
      trait.kind === 'cover' && !melee ? { source: title, count: -trait.count, cover: true } : [],
    ),
  )
  return [...found, ...covers.sort((a, b) => a.count - b.count).slice(0, 1)]
}

/** A Blast is one roll, so it takes only the boons and banes that all of its targets give. */
export function attackTest(
  weapon: Means,
  targets: SagaCharacter | readonly SagaCharacter[] | null,
  tn: number,
  pointBlank = false,
): TestSpec {
  const melee = isMelee(weapon)
  const [first = [], ...rest] = [targets ?? []]
    .flat()
    .map((one) => targetModifiers(one, melee, tnAttackedBy(weapon), pointBlank))
  const shared = first.filter(({ source }) => rest.every((other) => other.some((one) => one.source === source)))
  const extra = weapon.auto ? [{ source: 'Auto', count: 1 }, ...shared] : shared
  const { stat, skill } = weapon
  return { stat, skill, tn, extra, attack: melee ? 'melee' : 'ranged', needsStr: strNeeded(weapon) }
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

type Verdict = Pick<TestResult, 'result' | 'margin'>

/** The hits that a test's result lands: none, one, or with Auto one more for each 5 of margin that leaves some over. */
export function hitsOf(attacker: SagaCharacter, weapon: Weapon, test: Verdict): Hit[] {
  if (!isSuccess(test) || weapon.noDamage) return []
  const hit = (margin: number, critical: boolean) =>
    weaponHit(weapon, weaponDamage(attacker, weapon) + margin, critical, attacker.id)
  const hits = [hit(test.margin, test.result === 'critical success')]
  if (weapon.auto) for (let margin = test.margin - 5; margin > 0; margin -= 5) hits.push(hit(margin, false))
  return hits
}

/** What so many such attacks would cost, as the attacker is now. */
export function costOf(world: SagaWorld, { who, weapon, single, accident }: Omit<Attack, 'target'>, attacks = 1): Cost {
  const attacker = world.character(who)
  const had = shotsLeft(attacker, weapon)
  return {
    ap: accident || !world.isFighting(who) ? 0 : attacks * (weapon.ap ?? world.campaign.settings.attackAp),
    hadAp: attacker.state.ap,
    ...(had !== null && { shots: { used: attacks * shotsUsed(asFired(weapon, single)), had } }),
  }
}

function payFor(world: SagaWorld, made: Attack): Cost {
  const { who, weapon } = made
  const cost = costOf(world, made)
  payAp(world, who, cost.ap)
  if (cost.shots) world.changeState(who, shotsAt(world.character(who), weapon, cost.shots.had - cost.shots.used))
  return cost
}

/** What follows from an attack's result for one target, in parts. Each part may stop for a card or a die. */
export function consequencesOf(world: SagaWorld, who: Id, weapon: Weapon, target: Id, test: Verdict): (() => void)[] {
  const before = woundTotal(world.character(target))
  const isUp = () => !isDown(world.character(target))
  const stun = () => void (weapon.stun && isUp() && changeCondition(world, target, { kind: 'stunned' }, 1))
  const hits = hitsOf(world.character(who), weapon, test).flatMap((hit) => [() => takeHit(world, target, hit), stun])
  function poison(): void {
    const victim = world.character(target)
    const takes = weapon.poison && isUp() && woundTotal(victim) > before && !immunitiesOf(victim.sheet).includes('tox')
    if (takes) changeCondition(world, target, { kind: 'bleeding', type: 'tox' }, weapon.poison ?? 0)
  }
  const result = checkResultOf(test)
  const steps = () => takeSteps(world, target, weapon.steps ?? [], { cause: { name: weapon.name, actor: who }, result })
  return [...(weapon.noDamage && result.success ? [stun] : hits), poison, steps]
}

/** One attack, with its costs in AP and shots. */
export function attack(world: SagaWorld, made: Attack): void {
  const { who, target, others = [], pointBlank, called, override } = made
  const defenders = [target, ...others].map((id) => world.character(id))
  for (const { name, state } of defenders) if (state.dead) refuse(`${name} is dead.`)
  const key = world.table.key(who, 'attack')
  const cost = payFor(world, made)
  const weapon = asFired(made.weapon, made.single)

  // Each target of a Blast has a reaction of their own to the one roll.
  const against = defenders.map(({ id }) => {
    const met = meetDefense(world, others.length ? `${key} at ${id}` : key, who, id, tnAttackedBy(weapon))
    return { other: id, tn: met.tn, met }
  })
  const spec = attackTest(weapon, defenders, 0, pointBlank)
  const tests = rollAgainstEach(world, who, 'attack', spec, against, { key, what: weapon.name, called, override, cost })
  world.table.together(tests, (test) => {
    const steps = stepsAt(weapon.steps ?? [], tests.indexOf(test))
    for (const part of consequencesOf(world, who, { ...weapon, steps }, test.other, test)) part()
  })
}

/** A Blast is one attack on all of the targets. With any other weapon, each target takes an attack of their own. */
export function attackAll(world: SagaWorld, made: Omit<Attack, 'target'>, targets: readonly Id[]): void {
  const [target, ...others] = targets
  if (made.weapon.blast && target !== undefined) return attack(world, { ...made, target, others })
  world.table.together(targets, (one) =>
    attack(world, { ...made, target: one, override: overrideAt(made.override, targets.indexOf(one)) }),
  )
}
