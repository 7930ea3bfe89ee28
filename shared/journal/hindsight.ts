import { z } from 'zod'
import { changeCharacter, draftSchema } from '../engine/characters'
import type { World } from '../engine/world'

/** The tape entry for what the GM has since learnt was already so, such as armor that was worn: a draft by character. */
export const HINDSIGHT = 'hindsight'

export const hindsightSchema = z.record(z.string(), draftSchema)

/** Runs ahead of a command, so that it and everything after it meet the characters as they should have been. */
export function applyHindsight(world: World): void {
  for (const [id, draft] of Object.entries(world.table.ruling(HINDSIGHT, hindsightSchema) ?? {})) {
    if (world.characters.find(Number(id))) changeCharacter(world, Number(id), draft)
  }
}
