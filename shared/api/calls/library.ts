import { z } from 'zod'
import type { ReadLibrary } from '../../files/library'
import { call } from '../call'

/** Reads the library in another campaign's file, or in its JSON export, and changes nothing. */
export const readLibrary = call<ReadLibrary>()('readLibrary', z.object({ base64: z.string() }))
