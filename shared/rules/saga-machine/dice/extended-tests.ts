import { z } from 'zod'
import { idField, listOf, text, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { notationSchema } from './notation'

export const extendedTestSchema = z.object({
  id: idField,
  /** What she is trying to do. */
  name: text('A name'),
  who: idField,
  /** Her name when it began, for when she is not at the table. */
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
