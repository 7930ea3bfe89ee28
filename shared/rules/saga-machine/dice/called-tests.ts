import { isMechanical } from '../../../engine/bodies'
import type { Id } from '../../../engine/records'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import { meetDefense } from '../combat/defense'
import type { SagaCharacter, SagaWorld } from '../game'
import { sameWord } from '../names'
import { isDown, standing } from '../sheet/scores'
import { isFinished, type ExtendedTest } from './extended-tests'
import type { Notation } from './notation'
import type { Aptitude } from './notation-names'
import { offerPanicTable } from './panic'
import type { TestSpec } from './pool'
import { progressed } from './test-outcomes'
import { isSuccess, rollTest, type TestResult, type TestOverride } from './tests'

/** What was called for, as this character's test. */
export function specFor({ sheet }: SagaCharacter, called: Aptitude & Partial<Notation>, tn: number): TestSpec {
  const { skill, specialisation, usual, boons, panic } = called
  const own = usual ? sheet.skills.find(({ name }) => sameWord(name, skill ?? '')) : undefined
  const extra = boons ? [{ source: 'Situation', count: boons }] : []
  return { stat: own?.stat ?? called.stat, skill, specialisation, tn, extra, panic }
}

export function tester(world: SagaWorld, who: Id): SagaCharacter {
  const character = world.character(who)
  return isDown(character) ? refuse(`${character.name} is ${standing(character)}, and rolls nothing.`) : character
}

/** A test that the GM has called for, and whom it is against. */
export interface CalledTest {
  test: Notation
  opponent: Id | null
  name: string
}

export function opponentIn(
  world: SagaWorld,
  { opponent }: Pick<CalledTest, 'opponent'>,
  who: readonly Id[],
): SagaCharacter {
  const character = tester(world, opponent ?? refuse('An opposed test needs an opponent.'))
  return who.includes(character.id) ? refuse(`${character.name} cannot be on both sides of a test.`) : character
}

/** An opponent rolls once, however many are tested against them. */
export function setTn(world: SagaWorld, calledTest: CalledTest, who: readonly Id[], override?: TestOverride): number {
  const { versus, tn } = calledTest.test
  if (!versus) return tn
  const opponent = opponentIn(world, calledTest, who)
  if (typeof versus === 'string') return tn
  const { total } = rollTest(
    world,
    opponent.id,
    'test',
    { ...specFor(opponent, versus, 0), setsTn: true },
    { override },
  )
  return Math.max(0, total ?? 0)
}

export function takeTest(
  world: SagaWorld,
  who: Id,
  calledTest: CalledTest,
  tn: number,
  override?: TestOverride,
): TestResult {
  const { test, opponent, name } = calledTest
  const { name: called, sheet } = world.character(who)
  if (test.panic && isMechanical(sheet.body)) refuse(`${called} is a ${sheet.body}, and does not panic.`)
  const key = world.table.key(who, 'test')
  const other = (test.versus && opponent) ?? undefined
  const met = typeof test.versus === 'string' && other ? meetDefense(world, key, who, other, test.versus) : undefined
  const spec = specFor(tester(world, who), test, met?.tn ?? tn)
  const result = rollTest(world, who, 'test', spec, { key, override, other, what: name || undefined, met })
  if (test.panic && !isSuccess(result)) offerPanicTable(world, who)
  return result
}

export const extendedTest = (world: SagaWorld, id: Id): ExtendedTest =>
  world.campaign.props.extendedTests.find((test) => test.id === id) ?? refuse('That extended test is gone.')

export function changeExtendedTest(world: SagaWorld, id: Id, change: Partial<ExtendedTest> | null): void {
  const { extendedTests } = world.campaign.props
  world.changeProps({
    extendedTests: extendedTests.flatMap((test) => (test.id !== id ? test : change ? { ...test, ...change } : [])),
  })
}

export function beginExtendedTest(world: SagaWorld, who: Id, { test, opponent, name }: CalledTest): Id {
  const { extendedTests } = world.campaign.props
  const terms = test.extended ?? refuse('An extended test needs a Tally, as in Survival-10 (Tally 10, 1 day).')
  if (extendedTests.length >= LIMITS.list) refuse(`There can be at most ${LIMITS.list} extended tests.`)
  const begun: ExtendedTest = {
    ...terms,
    id: world.newId(),
    name,
    who,
    tester: tester(world, who).name,
    opponent: test.versus ? opponentIn(world, { opponent }, [who]).id : null,
    test: { ...test, extended: null },
    progress: 0,
    tries: 0,
    pinned: true,
  }
  world.changeProps({ extendedTests: [...extendedTests, begun] })
  return begun.id
}

/** One interval's test. A success adds its margin, and at least 1. */
export function tryExtendedTest(world: SagaWorld, id: Id, tn: number, override?: TestOverride): void {
  const before = extendedTest(world, id)
  if (isFinished(before)) refuse('That extended test has reached its Tally.')
  const result = takeTest(world, before.who, before, tn, override)
  const gained = isSuccess(result) ? Math.max(1, result.margin) : 0
  const now = { progress: Math.min(LIMITS.score, before.progress + gained), tries: before.tries + 1 }
  changeExtendedTest(world, id, now)
  const { who, name, tally, interval } = before
  world.report(progressed, { who, name, tally, interval, gained, ...now })
}
