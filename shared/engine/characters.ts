import { z } from 'zod'
import { checkRoomFor } from './encounters'
import { idField, parseOrRefuse, text, whole } from './fields'
import { LIMITS } from './limits'
import { listed } from './phrase'
import { profileSchema, SIDES, type Character, type Game, type Id } from './records'
import { refuse } from './refusal'
import { changeEncounter, running, seat } from './turns'
import type { World } from './world'

/** Names them for an Undo label, and refuses if there is nobody. */
export function namesOf(world: World, ids: readonly Id[]): string {
  if (!ids.length) refuse('Choose someone first.')
  return listed(ids.map((id) => world.character(id).name))
}

const part = z.record(z.string(), z.unknown())

/** Any of a character's profile fields, and any of the top-level fields of her sheet and state. */
export const draftSchema = z.looseObject({ sheet: part.optional(), state: part.optional() })
export type Draft = z.infer<typeof draftSchema>

/** Checks a draft and fills in the rest. Wounds that it brings set nothing off. */
export function createCharacter<G extends Game>(world: World<G>, draft: Draft): Character<G> {
  const { rules } = world
  const sheet = parseOrRefuse(rules.sheet, draft.sheet ?? {})
  const state = parseOrRefuse(rules.state, { ...rules.freshState(sheet), ...draft.state })
  const character = { ...parseOrRefuse(profileSchema, draft), id: world.newId(), sheet, state }
  return world.characters.save(rules.reconcile(world, character, null))
}

/** The GM's last word: any field, changed as she says, with nothing set off. */
export function changeCharacter<G extends Game>(world: World<G>, id: Id, draft: Draft): Character<G> {
  const { rules } = world
  const before = world.character(id)
  const sheet = draft.sheet ? parseOrRefuse(rules.sheet, { ...before.sheet, ...draft.sheet }) : before.sheet
  const state = draft.state ? parseOrRefuse(rules.state, { ...before.state, ...draft.state }) : before.state
  const edited = { ...parseOrRefuse(profileSchema, { ...before, ...draft }), id, sheet, state }
  const after = world.characters.save(rules.reconcile(world, edited, before))
  if (world.isFighting(id) && rules.turns.rank(after) !== rules.turns.rank(before)) seat(world, id)
  return after
}

/** Some creatures that exist for one fight: copies of a template, or made up on the spot. */
export const groupSchema = z.object({
  template: idField.nullable().default(null),
  name: text('A name').trim().default(''),
  count: whole('The number of creatures', 1, LIMITS.combatants).default(1),
  side: z.enum(SIDES).default('enemy'),
  minion: z.boolean().optional(),
  concealed: z.boolean().default(false),
  sheet: part.optional(),
})
export type Group = z.infer<typeof groupSchema>

/** Makes a group's creatures for the running encounter. One with a name of its own gets no number. */
export function createGroup(world: World, group: Group): Id[] {
  checkRoomFor(world, group.count)
  const template = group.template === null ? null : world.character(group.template)
  const stem = group.name || template?.name || 'NPC'
  const numbers = new Map(running(world).numbers)
  const last = numbers.get(stem) ?? 0
  const numbered = group.count > 1 || !group.name || last > 0
  changeEncounter(world, { numbers: [...numbers.set(stem, last + group.count)] })

  return Array.from({ length: group.count }, (_, i) => {
    const number = numbered ? ` ${last + i + 1}` : ''
    return createCharacter(world, {
      ...template,
      name: stem.slice(0, LIMITS.name - number.length) + number,
      kind: 'extra',
      side: group.side,
      minion: group.minion ?? template?.minion,
      concealed: group.concealed,
      archived: false,
      origin: null,
      sheet: { ...template?.sheet, ...group.sheet },
      state: template?.kind === 'template' ? { ...template.state } : {},
    }).id
  })
}
