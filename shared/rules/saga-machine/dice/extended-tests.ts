import { z } from 'zod'
import { idField, listOf, text, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { notationSchema } from './notation'

export const extendedTestSchema = z.object({
  id: idField,
  /** What the tester is trying to do. */
  name: text('A name'),
  who: idField,
  /** The tester's name when it began, for when they are not at the table. */
  tester: text('A name'),
  opponent: idField.nullable(),
  test: notationSchema,
  tally: whole('A Tally', 1, LIMITS.score),
  interval: text('An interval'),
  progress: whole('Progress', 0, LIMITS.score),
  tries: z.number().int(),
  pinned: z.boolean(),
})
export type ExtendedTest = z.infer<typeof extendedTestSchema>

export const extendedTestsSchema = listOf('extended tests', extendedTestSchema).default([])

export const isFinished = ({ progress, tally }: Pick<ExtendedTest, 'progress' | 'tally'>) => progress >= tally
