import { z } from 'zod'
import type { Character } from '../../engine/records'
import { idField, listOf } from '../../engine/records/fields'
import { LIMITS } from '../../engine/records/limits'
import { call } from '../call'

/** For characters whom the page does not keep: anyone outside the party and the fight. */
export const readCharacters = call<Character[]>()(
  'readCharacters',
  z.object({ ids: listOf('characters at once', idField, LIMITS.importedCharacters) }),
)
