import { z } from 'zod'
import { isVehicle } from '../../../engine/bodies'
import type { CheckResult } from '../../../engine/actions/rules'
import { overrideKey, type Key, type Rolled } from '../../../engine/dice/table'
import type { Id } from '../../../engine/records'
import { whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import type { Cost } from '../combat/costs'
import type { DefenseMet } from '../combat/defense'
import { stressGained } from '../conditions/condition-outcomes'
import { changeCondition } from '../conditions/conditions'
import type { SagaWorld } from '../game'
import { USES } from '../names'
import { countOf, edgeOf, edgeScore } from '../sheet/scores'
import { hasDoubleOnes, judge, keepDice, type Result } from './dice'
import { poolFor, type Pool, type TestSpec } from './pool'
import { withOverride } from './situations'
import { briefOf, tested } from './test-outcomes'

export type TestPurpose = 'test' | 'attack' | 'dying' | 'collapse' | 'medicine' | 'surgery' | 'care' | 'breather'

export interface TestResult {
  /** Null when a ruined limb failed it without a roll. */
  total: number | null
  result: Result
  margin: number
  mentalBreak: boolean
  /** Empty when a player called the total. */
  faces: number[]
  kept: number[]
}

export const isSuccess = ({ result }: Pick<TestResult, 'result'>) =>
  result === 'success' || result === 'critical success'

export const checkResultOf = (test: Pick<TestResult, 'result' | 'margin'>): CheckResult => ({
  success: isSuccess(test),
  margin: test.margin,
  critical: test.result === 'critical success',
})

/** What the GM can say of any test, before it or after. It lives on the input log at `overrideKey(key)`. */
export const testOverrideSchema = z
  .object({
    /** How many times Edge has been spent to roll it again. */
    edge: whole('Edge', 0, LIMITS.dice),
    /** More boons, or below 0 more banes. */
    boons: whole('Boons', -LIMITS.dice, LIMITS.dice),
    modifier: whole('A modifier', -LIMITS.score, LIMITS.score),
    uses: z.array(z.enum(USES)),
    hinderingWound: z.boolean(),
    fixation: z.boolean(),
    stressBoon: z.boolean(),
    bolstered: z.boolean(),
    target: z.array(z.enum(['cover', 'heavyCover', 'largeTarget', 'smallTarget', 'beyondRange'])).max(5),
  })
  .partial()
export type TestOverride = z.infer<typeof testOverrideSchema>

/** Each Edge spent makes a new roll, and the old ones stay on the input log. */
export const rollKey = (key: Key, edge = 0) => (edge ? `${key}:edge ${edge}` : key)

export function gainStress(world: SagaWorld, who: Id): void {
  const { stress } = world.changeState(who, {
    stress: Math.min(LIMITS.score, world.character(who).state.stress + 1),
  }).state
  world.report(stressGained, { who, stress })
}

function readDice(rolled: Rolled, pool: Pool, tn: number, stress: number): TestResult {
  if ('total' in rolled) {
    const { total, ticks } = rolled
    const mentalBreak = pool.stressDice > 0 && stress > 0 && ticks.includes('mentalBreak')
    return {
      total,
      ...judge(total, tn, pool.net < 0 && ticks.includes('doubleOnes')),
      mentalBreak,
      faces: [],
      kept: [],
    }
  }
  const { faces } = rolled
  const { die, kept } = keepDice(faces, pool.net)
  const total = die + pool.bonus
  const mentalBreak = pool.stressDice > 0 && faces.slice(-pool.stressDice).some((face) => face <= stress)
  return { total, ...judge(total, tn, hasDoubleOnes(faces, pool.net)), mentalBreak, faces, kept }
}

function payFor(world: SagaWorld, who: Id, { edge = 0, stressBoon, bolstered }: TestOverride): void {
  const character = world.character(who)
  if (edge > edgeOf(character)) refuse(`${character.name} has no Edge left.`)
  if (stressBoon && !character.state.stress) refuse(`${character.name} has no Stress to take a boon from.`)
  if (bolstered && !countOf(character, 'bolstered')) refuse(`${character.name} is not Bolstered.`)
  if (edge) world.changeState(who, { edge: character.state.edge - edge })
  if (bolstered) changeCondition(world, who, { kind: 'bolstered' }, -1)
}

export interface TestContext {
  /** Its key, if that had to be taken before a roll that may stop the command. */
  key?: Key
  /** The target, opponent or patient, and the weapon or the task, for the journal. */
  other?: Id
  what?: string
  /** It is an action against Defense or Willpower, as a grenade is, and so is told and seen as an attack. */
  blow?: boolean
  /** Set when the TN is one that `other` could raise with a reaction. */
  met?: DefenseMet
  /** A total that was called before anyone asked. A roll on the input log overrules it. */
  called?: { total: number; ticks: string[] }
  /** What was said of it beforehand. An amendment's override goes on top. */
  override?: TestOverride
  /** What the action cost, for the journal. */
  cost?: Cost
}

/** A TN that a roll is held against, and whose it is. */
interface Against {
  tn: number
  other?: Id
  met?: DefenseMet
}

/**
 * Every test in the game goes through here, so Edge, Stress and the GM's overrides work on all of them. One roll is
 * held against each TN. It costs Stress only if it fails critically against them all.
 */
export function rollAgainstEach<One extends Against>(
  world: SagaWorld,
  who: Id,
  purpose: TestPurpose,
  asked: TestSpec,
  against: readonly One[],
  context: TestContext,
): (TestResult & One)[] {
  const { table } = world
  const { key = table.key(who, purpose), what, blow, called, cost } = context
  const amended = table.override(overrideKey(key), testOverrideSchema)
  const override = amended ? { ...context.override, ...amended } : context.override
  if (override) payFor(world, who, override)
  const terms = override ? withOverride(asked, override) : asked
  const character = world.character(who)
  const [{ stress }, edgeLeft] = [character.state, edgeOf(character)]
  const pool = poolFor(character, terms)

  let rolled: Rolled | undefined =
    called && !override?.edge && table.override(key, z.unknown()) === undefined ? called : undefined
  const results = against.map((one) => {
    const { tn, other, met } = one
    const spec = tn === terms.tn ? terms : { ...terms, tn }
    const names = { who: character.name, other: other && other !== who ? world.character(other).name : undefined }
    const brief = () => briefOf({ purpose, spec, pool, what, names, other }, stress)
    const roll = () =>
      (rolled ??= table.roll(rollKey(key, override?.edge), { who, purpose, dice: pool.dice, sides: 10, brief }))
    const result: TestResult = pool.failsBy
      ? { total: null, result: 'failure', margin: 0, mentalBreak: false, faces: [], kept: [] }
      : readDice(roll(), pool, tn, stress)
    const test = {
      who,
      key,
      purpose,
      spec,
      pool,
      override,
      edgeLeft,
      other,
      names,
      what,
      met,
      ...(blow && { blow }),
      ...result,
    }
    world.report(tested, cost && one === against[0] ? { ...test, cost } : test)
    return { ...one, ...result }
  })

  if (results.every(({ result }) => result === 'critical failure') && !isVehicle(character)) {
    gainStress(world, who)
    world.changeState(who, { edge: Math.max(edgeScore(character), character.state.edge + 1) })
  }
  return results
}

export function rollTest(
  world: SagaWorld,
  who: Id,
  purpose: TestPurpose,
  spec: TestSpec,
  context: TestContext = {},
): TestResult {
  const { other, met } = context
  const [result] = rollAgainstEach(world, who, purpose, spec, [{ tn: spec.tn, other, met }], context)
  return result ?? refuse('Nothing was rolled.')
}
