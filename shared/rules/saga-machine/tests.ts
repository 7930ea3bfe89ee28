import { z } from 'zod'
import { whole } from '../../engine/fields'
import { LIMITS } from '../../engine/limits'
import type { Id } from '../../engine/records'
import { refuse } from '../../engine/refusal'
import type { Key, Rolled } from '../../engine/table'
import { changeCondition } from './conditions'
import { hasDoubleOnes, judge, keepDice, type Result } from './dice'
import type { SagaWorld } from './game'
import { USES } from './names'
import { stressGained } from './outcomes/conditions'
import { briefOf, tested } from './outcomes/tests'
import { poolFor, type Pool, type TestSpec } from './pool'
import { countOf, edgeScore } from './scores'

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

/** What the GM can say of any test, before it or after. It lives on the tape at `rulingKey(key)`. */
export const testRulingSchema = z
  .object({
    /** How many times Edge has been spent to roll it again. */
    edge: whole('Edge', 0, LIMITS.dice),
    /** More boons, or below 0 more banes. */
    boons: whole('Boons', -LIMITS.dice, LIMITS.dice),
    uses: z.array(z.enum(USES)),
    stressBoon: z.boolean(),
    bolstered: z.boolean(),
  })
  .partial()
export type TestRuling = z.infer<typeof testRulingSchema>

export const rulingKey = (key: Key) => `${key}:ruling`

export function gainStress(world: SagaWorld, who: Id): void {
  const { stress } = world.changeState(who, { stress: world.character(who).state.stress + 1 }).state
  world.report(stressGained, { who, stress })
}

export function readDice(rolled: Rolled, pool: Pool, tn: number, stress: number): TestResult {
  if ('total' in rolled) {
    const { total, ticks } = rolled
    const mentalBreak = pool.stressDice > 0 && ticks.includes('mentalBreak')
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

/** Charges her for what a ruling spends, and gives the test as it then stands. */
function applyRuling(world: SagaWorld, who: Id, spec: TestSpec, ruling: TestRuling): TestSpec {
  const character = world.character(who)
  const { edge = 0, boons = 0, uses = spec.uses, stressBoon = false, bolstered = false } = ruling
  if (edge > character.state.edge) refuse(`${character.name} has no Edge left.`)
  if (stressBoon && !character.state.stress) refuse(`${character.name} has no Stress to take a boon from.`)
  if (bolstered && !countOf(character, 'bolstered')) refuse(`${character.name} is not Bolstered.`)
  if (edge) world.changeState(who, { edge: character.state.edge - edge })
  if (bolstered) changeCondition(world, who, { kind: 'bolstered' }, -1)

  const extra = [...(spec.extra ?? [])]
  if (boons) extra.push({ source: 'GM', count: boons })
  if (bolstered) extra.push({ source: 'Bolstered', count: 1 })
  return { ...spec, uses, extra, stressBoons: (spec.stressBoons ?? 0) + edge + Number(stressBoon) }
}

export interface TestContext {
  /** Her target or patient, and the weapon or the task, for the journal. */
  other?: Id
  what?: string
  /** A total that was called before anyone asked. */
  total?: number
  /** What was said of it beforehand. An amendment's ruling goes on top. */
  ruling?: TestRuling
}

/** Every test in the game goes through here, so Edge, Stress and the GM's rulings work on all of them. */
export function rollTest(
  world: SagaWorld,
  who: Id,
  purpose: TestPurpose,
  asked: TestSpec,
  context: TestContext = {},
): TestResult {
  const { table } = world
  const key = table.key(who, purpose)
  const amended = table.ruling(rulingKey(key), testRulingSchema)
  const ruling = amended ? { ...context.ruling, ...amended } : context.ruling
  const spec = ruling ? applyRuling(world, who, asked, ruling) : asked
  const character = world.character(who)
  const pool = poolFor(character, spec)

  const roll = (): Rolled => {
    if (context.total !== undefined && !ruling?.edge) return { total: context.total, ticks: [] }
    const request = {
      who,
      purpose,
      dice: pool.dice,
      sides: 10,
      brief: () => briefOf(purpose, spec, pool, context.what),
    }
    return table.roll(ruling?.edge ? `${key}:edge ${ruling.edge}` : key, request)
  }
  const result: TestResult = pool.failsBy
    ? { total: null, result: 'failure', margin: 0, mentalBreak: false, faces: [], kept: [] }
    : readDice(roll(), pool, spec.tn, character.state.stress)
  world.report(tested, { who, key, purpose, spec, pool, ruling, other: context.other, what: context.what, ...result })

  if (result.result === 'critical failure') {
    gainStress(world, who)
    world.changeState(who, { edge: Math.max(edgeScore(character), character.state.edge + 1) })
  }
  return result
}
