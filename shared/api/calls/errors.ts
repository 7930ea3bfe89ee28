import { z } from 'zod'
import { text } from '../../engine/records/fields'
import { LIMITS } from '../../engine/records/limits'
import { call } from '../call'

/** Adds a page's unexpected error to the local log, and gives the log's path. */
export const logError = call<string>()('logError', z.object({ details: text('An error', LIMITS.note) }))

export const readDataFolder = call<string>()('readDataFolder', z.object({}))
