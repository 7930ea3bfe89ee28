import { z } from 'zod'
import { call } from '../call'

/**
 * Files cross in parts of this many bytes, either way, so that a command never waits behind a large message. Larger ones
 * would also be kept outside V8's young generation, and only a full collection would free them.
 */
export const PART_BYTES = 2 ** 16

/** Makes room for a file of this many bytes, and gives the number by which later calls name it. */
export const beginUpload = call<number>()('beginUpload', z.object({ size: z.number().int().min(0) }))

/** Adds to the end of what has arrived. */
export const uploadPart = call<null>()('uploadPart', z.object({ upload: z.number().int(), base64: z.string() }))

/** A file's bytes, or else the number of the upload that went ahead with them. */
export const uploadSchema = z.object({ upload: z.number().int().optional(), base64: z.string().default('') })
export type Upload = z.input<typeof uploadSchema>
