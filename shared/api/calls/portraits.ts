import { z } from 'zod'
import { text } from '../../engine/records/fields'
import { call } from '../call'

/** The longer side of a stored portrait, in pixels. */
export const PORTRAIT_SIZE = 512

/** Keeps a JPEG that the page has shrunk, and gives its hash. */
export const storePortrait = call<string>()('storePortrait', z.object({ base64: z.base64().min(1) }))

/** The picture as a data URL, or null if the campaign does not have it. */
export const readPortrait = call<string | null>()('readPortrait', z.object({ hash: text('A portrait') }))
