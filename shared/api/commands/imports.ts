import { z } from 'zod'
import { changeCharacter, createCharacter, draftSchema, namesOf } from '../../engine/characters'
import { command } from '../../engine/command'
import type { Character } from '../../engine/records'
import { idField, listOf } from '../../engine/records/fields'
import { LIMITS } from '../../engine/records/limits'
import { broughtSchema, type Brought } from '../../engine/records/import-record'
import { withBrought } from '../../files/brought'
import { recordWritten } from '../../roster/written-injuries'

const many = <T extends z.ZodType>(item: T) => listOf('characters in one import', item, LIMITS.importedCharacters)

export const importCharacters = command('importCharacters', {
  input: z.object({
    /** Each draft is a new character, or with `who` an update of that one. */
    characters: many(z.object({ who: idField.nullable(), draft: draftSchema, brought: broughtSchema })),
    /** Those in the same files who had nothing to update. */
    unchanged: many(z.object({ who: idField, brought: broughtSchema })).default([]),
  }),
  run(world, { characters, unchanged }) {
    const remember = ({ id, side }: Character, brought: Brought) =>
      world.imports.save({ id, side, files: withBrought(world.imports.find(id)?.files ?? [], brought) }).id

    for (const { who, brought } of unchanged) remember(world.character(who), brought)
    const imported = characters.map(({ who, draft, brought }) =>
      remember(
        who === null ? recordWritten(world, null, createCharacter(world, draft)) : changeCharacter(world, who, draft),
        brought,
      ),
    )
    return `Import ${namesOf(world, imported)}`
  },
})
