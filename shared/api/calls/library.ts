import type { ReadLibrary } from '../../files/library'
import { call } from '../call'
import { uploadSchema } from './uploads'

/** Reads the library in another campaign's file, or in its JSON export, and changes nothing. */
export const readLibrary = call<ReadLibrary>()('readLibrary', uploadSchema)
