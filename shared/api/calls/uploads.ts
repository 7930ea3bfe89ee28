import { z } from 'zod'
import { call } from '../call'

/** Files cross in parts of this many bytes, either way, so that a command never waits behind a large message. */
export const PART_BYTES = 2 ** 18

/** Gives the number by which a later call can name this part of a file. */
export const uploadPart = call<number>()('uploadPart', z.object({ base64: z.string() }))

/** A file's bytes: the parts that went ahead, and then the rest. */
export const uploadSchema = z.object({ parts: z.array(z.number().int()).default([]), base64: z.string() })
export type Upload = z.infer<typeof uploadSchema>
