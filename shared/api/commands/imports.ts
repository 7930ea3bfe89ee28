import { z } from 'zod'
import { changeCharacter, createCharacter, draftSchema, namesOf } from '../../engine/characters'
import { idField, listOf } from '../../engine/fields'
import { LIMITS } from '../../engine/limits'
import { recordWritten } from '../../roster/written-injuries'
import { command } from '../command'

/** Each draft is a new character, or with `who` an update of that one. */
export const importCharacters = command('importCharacters', {
  input: z.object({
    characters: listOf(
      'characters in one import',
      z.object({ who: idField.nullable(), draft: draftSchema }),
      LIMITS.importedCharacters,
    ),
  }),
  run(world, { characters }) {
    const imported = characters.map(
      ({ who, draft }) =>
        (who === null ? recordWritten(world, null, createCharacter(world, draft)) : changeCharacter(world, who, draft))
          .id,
    )
    return `Import ${namesOf(world, imported)}`
  },
})
