import { z } from 'zod'
import { changeCharacter, draftSchema } from '../engine/characters'
import type { World } from '../engine/world'

/** The input log entry for what the GM has since learnt was already so, such as armor that was worn: a draft by character. */
export const AMENDED_CHARACTERS = 'hindsight'

export const amendedCharactersSchema = z.record(z.string(), draftSchema)

/** Runs ahead of a command, so that it and everything after it meet the characters as they should have been. */
export function amendCharacters(world: World): void {
  for (const [id, draft] of Object.entries(world.table.override(AMENDED_CHARACTERS, amendedCharactersSchema) ?? {})) {
    if (world.characters.find(Number(id))) changeCharacter(world, Number(id), draft)
  }
}
