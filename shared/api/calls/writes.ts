import { z } from 'zod'
import type { Id } from '../../engine/records'
import { text } from '../../engine/records/fields'
import { LIMITS } from '../../engine/records/limits'
import { call } from '../call'

export interface Written {
  /** False when it stopped at a question. */
  done: boolean
  /** The command that it played last, or that is waiting at the question. Null if it played none. */
  commandId: number | null
  /** The characters that it made. */
  created: Id[]
}

const revision = z.number().int()
/** One gesture's own id, and the uuid of the campaign that it was made in. Sent again, it is answered and not applied. */
const intent = z.object({ id: text('An intent'), campaign: text('A campaign') }).optional()
export type Intent = z.infer<typeof intent>

const write = <Fields extends z.ZodRawShape>(name: string, fields: Fields) =>
  call<Written>()(name, z.object({ ...fields, intent }))

const byKey = z.record(text('A key'), z.unknown())

/** `overrides` are entries for its input log, such as Edge spent, that an amendment could otherwise add later. */
export const sendCommand = write('command', {
  name: text('A command'),
  input: z.unknown(),
  overrides: byKey.default({}),
  revision: revision.optional(),
})

/** Answers some or all of the open question's asks, or accepts its review. */
export const answerQuestion = write('answer', {
  answers: byKey.default({}),
  appRollsTheRest: z.boolean().default(false),
  revision,
})

export const cancelQuestion = write('cancel', {})

/** Takes back the command with this command id, runs it again changed, and then everything after it on its own dice. */
export const amendCommand = write('amend', {
  commandId: z.number().int(),
  /** Replaces these fields of its input. */
  input: byKey.default({}),
  /** Replaces these entries of its input log; null forgets one. */
  overrides: byKey.default({}),
  strike: z.boolean().default(false),
  /** Shows what would change, and waits. */
  review: z.boolean().default(false),
  /** What Undo will call it. */
  label: text('A label', LIMITS.note).optional(),
  revision: revision.optional(),
})

/** With `to`, undoes every step that came after that command. */
export const undo = write('undo', { to: z.number().int().optional() })

/** With `all`, redoes every step that has been undone. */
export const redo = write('redo', { all: z.boolean().default(false) })
