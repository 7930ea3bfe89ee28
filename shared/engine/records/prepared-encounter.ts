import { z } from 'zod'
import { groupSchema } from '../characters'
import { STARTING_SIDES } from '../fight/line-up'
import type { Encounter, Id } from './'
import { idField, listOf, nameField, text } from './fields'
import { LIMITS } from './limits'

export const preparedGroupSchema = groupSchema.extend({
  /** Its own within the encounter. */
  id: idField,
  /** What its template or named character was called when it was added, in case that one is deleted. */
  label: text('A name').default(''),
  /** It stays out of the fight until the GM brings it in. */
  reinforcement: z.boolean().default(false),
})
export type PreparedGroup = z.infer<typeof preparedGroupSchema>

export const UNTITLED = 'New fight'

export const preparedSchema = z.object({
  name: nameField(),
  notes: text('Notes', LIMITS.note).default(''),
  startedBy: z.enum(STARTING_SIDES).nullable().default(null),
  groups: listOf('groups', preparedGroupSchema).default([]),
})

/** A fight laid out ahead. Starting it makes new creatures and leaves it as it is, so it can be used again. */
export interface PreparedEncounter extends z.infer<typeof preparedSchema> {
  readonly id: Id
}

/** The reinforcements that have yet to come into a fight that was started from it. */
export const stillToCome = (prepared: PreparedEncounter, encounter: Encounter): PreparedGroup[] =>
  prepared.groups.filter(({ id, reinforcement }) => reinforcement && !encounter.prepared?.arrived.includes(id))

/** "Ganger × 3" */
export const groupWords = ({ name, label, count }: PreparedGroup) =>
  `${name || label || 'NPC'}${count > 1 ? ` × ${count}` : ''}`

/** "Ganger × 3, Mother Brine, then Hound × 2" */
export function lineUpWords({ groups }: Pick<PreparedEncounter, 'groups'>): string {
  const words = (later: boolean) =>
    groups
      .filter((group) => group.reinforcement === later)
      .map(groupWords)
      .join(', ')
  return [words(false), words(true) && `then ${words(true)}`].filter(Boolean).join(', ') || 'Nobody in it yet'
}
