import { z } from 'zod'
import { namesOf } from '../../../engine/characters'
import { idField, text, whoField } from '../../../engine/fields'
import type { Id } from '../../../engine/records'
import { extendedTestSchema } from '../extended-tests'
import { sagaCommand, type SagaWorld } from '../game'
import { readNotation, skillsAtHand, writeNotation } from '../notation'
import * as posedTests from '../posed-tests'
import { testRulingSchema, type TestRuling } from '../tests'

const posedInput = z.object({
  who: whoField,
  test: text('A test'),
  opponent: idField.nullable().default(null),
  /** What it is for. */
  name: text('A name').trim().default(''),
})

const rulingsInput = {
  /** Said of everyone who is tested. */
  ruling: testRulingSchema.optional(),
  /** Said of one of them, or of the opponent, by id. */
  own: z.record(z.string(), testRulingSchema).default({}),
}

function pose(world: SagaWorld, { who, test, opponent, name }: z.output<typeof posedInput>) {
  const names = namesOf(world, who)
  const notation = readNotation(test, skillsAtHand(world, who))
  return { test: notation, opponent, name, label: `${name || writeNotation(notation)} for ${names}` }
}

const rulingFor = (who: Id, { ruling, own }: { ruling?: TestRuling; own: Record<string, TestRuling> }) =>
  own[who] ? { ...ruling, ...own[who] } : ruling

/** A test with a Tally starts an extended test for each of them, and rolls its first interval. */
export const test = sagaCommand('test', {
  input: posedInput.extend(rulingsInput),
  run(world, input) {
    const posed = pose(world, input)
    const tn = posedTests.setTn(world, posed, input.who, input.own[posed.opponent ?? 0])
    world.table.together(input.who, (who) => {
      const ruling = rulingFor(who, input)
      if (!posed.test.extended) posedTests.takeTest(world, who, posed, tn, ruling)
      else posedTests.tryExtendedTest(world, posedTests.beginExtendedTest(world, who, posed), tn, ruling)
    })
    return posed.label
  },
})

export const pinTest = sagaCommand('pinTest', {
  input: posedInput,
  run(world, input) {
    const posed = pose(world, input)
    for (const who of input.who) posedTests.beginExtendedTest(world, who, posed)
    return `Pin ${posed.label}`
  },
})

function labelOf(world: SagaWorld, id: Id): string {
  const { name, test, who, tester } = posedTests.extendedTest(world, id)
  return `${name || writeNotation(test)} for ${world.characters.find(who)?.name ?? tester}`
}

export const continueTest = sagaCommand('continueTest', {
  input: z.object({ id: idField, ...rulingsInput }),
  run(world, input) {
    const extended = posedTests.extendedTest(world, input.id)
    const tn = posedTests.setTn(world, extended, [extended.who], input.own[extended.opponent ?? 0])
    posedTests.tryExtendedTest(world, input.id, tn, rulingFor(extended.who, input))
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
    posedTests.changeExtendedTest(world, id, change)
    return `${change ? 'Change' : 'Remove'} ${label}`
  },
})
