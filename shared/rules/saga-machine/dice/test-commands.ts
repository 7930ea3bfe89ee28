import { z } from 'zod'
import { isMechanical } from '../../../engine/bodies'
import { namesOf } from '../../../engine/characters'
import type { Id } from '../../../engine/records'
import { idField, text, whoField } from '../../../engine/records/fields'
import { sagaCommand, type SagaWorld } from '../game'
import * as calledTests from './called-tests'
import { extendedTestSchema } from './extended-tests'
import { readNotation, skillsAtHand, writeNotation } from './notation'
import { testOverrideSchema, type TestOverride } from './tests'

const calledInput = z.object({
  who: whoField,
  test: text('A test'),
  opponent: idField.nullable().default(null),
  /** What it is for. */
  name: text('A name').trim().default(''),
})

const overridesInput = {
  /** Said of everyone who is tested. */
  override: testOverrideSchema.optional(),
  /** Said of one of them, or of the opponent, by id. */
  own: z.record(z.string(), testOverrideSchema).default({}),
}

function readCall(world: SagaWorld, { who, test, opponent, name }: z.output<typeof calledInput>) {
  const names = namesOf(world, who)
  const notation = readNotation(test, skillsAtHand(world, who))
  return { test: notation, opponent, name, label: `${name || writeNotation(notation)} for ${names}` }
}

const overrideFor = (who: Id, { override, own }: { override?: TestOverride; own: Record<string, TestOverride> }) =>
  own[who] ? { ...override, ...own[who] } : override

/** A test with a Tally starts an extended test for each of them, and rolls its first interval. */
export const test = sagaCommand('test', {
  input: calledInput.extend(overridesInput),
  run(world, input) {
    const called = readCall(world, input)
    const tn = calledTests.setTn(world, called, input.who, input.own[called.opponent ?? 0])
    // Of a group that is told to test Panic, the machines are passed over.
    const living = input.who.filter((who) => !isMechanical(world.character(who).sheet.body))
    world.table.together(called.test.panic && living.length ? living : input.who, (who) => {
      const override = overrideFor(who, input)
      if (!called.test.extended) calledTests.takeTest(world, who, called, tn, override)
      else calledTests.tryExtendedTest(world, calledTests.beginExtendedTest(world, who, called), tn, override)
    })
    return called.label
  },
})

export const pinTest = sagaCommand('pinTest', {
  input: calledInput,
  run(world, input) {
    const called = readCall(world, input)
    for (const who of input.who) calledTests.beginExtendedTest(world, who, called)
    return `Pin ${called.label}`
  },
})

function labelOf(world: SagaWorld, id: Id): string {
  const { name, test, who, tester } = calledTests.extendedTest(world, id)
  return `${name || writeNotation(test)} for ${world.characters.find(who)?.name ?? tester}`
}

export const continueTest = sagaCommand('continueTest', {
  input: z.object({ id: idField, ...overridesInput }),
  run(world, input) {
    const extended = calledTests.extendedTest(world, input.id)
    const tn = calledTests.setTn(world, extended, [extended.who], input.own[extended.opponent ?? 0])
    calledTests.tryExtendedTest(world, input.id, tn, overrideFor(extended.who, input))
    return labelOf(world, input.id)
  },
})

/** A change of null removes it. */
export const editExtendedTest = sagaCommand('editExtendedTest', {
  input: z.object({
    id: idField,
    change: extendedTestSchema.pick({ name: true, progress: true, tally: true, pinned: true }).partial().nullable(),
  }),
  run(world, { id, change }) {
    const label = labelOf(world, id)
    calledTests.changeExtendedTest(world, id, change)
    return `${change ? 'Change' : 'Remove'} ${label}`
  },
})
