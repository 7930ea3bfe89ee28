import { z } from 'zod'
import { commandsFor } from '../../engine/command'
import type { Character } from '../../engine/records'
import type { World } from '../../engine/world'
import type { Sheet } from './sheet/sheet'
import type { State } from './sheet/state'

/** The game has no settings, and nothing that lies on the table for everyone. */
export const nothingSchema = z.object({})

export interface Stars {
  sheet: Sheet
  state: State
  settings: z.infer<typeof nothingSchema>
  props: z.infer<typeof nothingSchema>
}

export type StarsCharacter = Character<Stars>
export type StarsWorld = World<Stars>

export const starsCommand = commandsFor<Stars>()
