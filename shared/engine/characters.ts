import { z } from 'zod'
import { followConcealment, newNames } from './fight/creature-names'
import { checkRoomFor, pausedWith } from './fight/encounters'
import { seat } from './fight/turns'
import { profileSchema, SIDES, type Character, type GameTypes, type Id, type Profile } from './records'
import { firstProblem, idField, parseOrRefuse, text, whole } from './records/fields'
import { LIMITS } from './records/limits'
import { refuse } from './refusal'
import { isRecord } from './replayed-edit'
import { listed } from './text/phrase'
import type { World } from './world'

/** Names them for an Undo label, and refuses if there is nobody. */
export function namesOf(world: World, ids: readonly Id[]): string {
  if (!ids.length) refuse('Choose someone first.')
  return listed(ids.map((id) => world.character(id).name))
}

const part = z.record(z.string(), z.unknown())

type DeepPartial<T> = T extends readonly (infer Entry)[]
  ? readonly DeepPartial<Entry>[]
  : T extends object
    ? { [Key in keyof T]?: DeepPartial<T[Key]> }
    : T

/** Any of a character's profile fields. A top-level field of the sheet or the state is replaced whole. */
export type Draft<G extends { sheet: object; state: object } = { sheet: object; state: object }> = Partial<Profile> & {
  sheet?: DeepPartial<G['sheet']>
  state?: DeepPartial<G['state']>
}

/** A draft as it is sent. Its fields are checked once the game and the character are known. */
export const draftSchema = z.custom<Draft>(
  (draft) => z.looseObject({ sheet: part.optional(), state: part.optional() }).safeParse(draft).success,
  'That is not a set of a character’s fields.',
)

const sheetDraft = z.custom<object>(isRecord, 'That is not a set of a sheet’s fields.')

/** A schema drops the keys that it does not know, so a misspelt field would do nothing, unseen. */
function checkKeys(given: unknown, kept: unknown, path: string[] = []): void {
  if (!isRecord(given) || !isRecord(kept)) return
  for (const [key, value] of Object.entries(given)) {
    if (Object.hasOwn(kept, key)) checkKeys(value, kept[key], [...path, key])
    else if (value !== undefined) refuse(`A character has no field called “${[...path, key].join('.')}”.`)
  }
}

/** Gives an id to each item that a draft has brought without one. */
function withItemIds<State extends GameTypes['state']>(world: World, state: State): State {
  if (state.items.every(({ id }) => id)) return state
  return { ...state, items: state.items.map((item) => ({ ...item, id: item.id || world.newId() })) }
}

/** Checks a draft and fills in the rest. Wounds that it brings set nothing off. */
export function createCharacter<G extends GameTypes>(world: World<G>, draft: Draft<NoInfer<G>>): Character<G> {
  const { rules } = world
  const sheet = parseOrRefuse(rules.sheet, draft.sheet ?? {})
  const state = parseOrRefuse(rules.state, { ...rules.freshState(sheet), ...draft.state })
  const character = {
    ...parseOrRefuse(profileSchema, draft),
    id: world.newId(),
    sheet,
    state: withItemIds(world, state),
  }
  checkKeys(draft, character)
  return world.characters.save(rules.reconcile(world, character, null))
}

/** An edit by the GM: any field is changed as asked, and no rule is set off. */
export function changeCharacter<G extends GameTypes>(world: World<G>, id: Id, draft: Draft<NoInfer<G>>): Character<G> {
  const { rules } = world
  const before = world.character(id)
  const sheet = draft.sheet ? parseOrRefuse(rules.sheet, { ...before.sheet, ...draft.sheet }) : before.sheet
  const state = draft.state ? parseOrRefuse(rules.state, { ...before.state, ...draft.state }) : before.state
  const edited = {
    ...parseOrRefuse(profileSchema, { ...before, ...draft }),
    id,
    sheet,
    state: withItemIds(world, state),
  }
  checkKeys(draft, edited)
  if (edited.kind === 'template' && (world.isFighting(id) || pausedWith(world, id))) {
    refuse(`${before.name} is in a fight, so cannot become a template. Make a template from a copy instead.`)
  }
  const after = world.characters.save(rules.reconcile(world, edited, before))
  if (world.isFighting(id) && rules.turns.rank(after) !== rules.turns.rank(before)) seat(world, id)
  if (after.concealed !== before.concealed) followConcealment(world, after)
  return world.character(id)
}

/** Refuses a command that has taken anyone past a limit, since an export of them could not be imported. */
export function checkStates({ characters, rules }: World): void {
  for (const [id, character] of characters.changed) {
    const before = characters.original(id)?.state ?? {}
    const isBroken = ([field, now]: [string, unknown]) =>
      now !== Reflect.get(before, field) && rules.state.shape[field]?.safeParse(now).error
    const error = Object.entries(character?.state ?? {}).some(isBroken) && rules.state.safeParse(character?.state).error
    // Someone whom an older version let past a limit must be able to come back under it.
    if (error && rules.state.safeParse(before).success) refuse(`${character?.name}: ${firstProblem(error)}`)
  }
}

/** What a copy of a character starts from. It is unhurt, unless the original is a template that was written as hurt. */
export const likenessOf = ({ id: _, ...original }: Character): Draft => ({
  ...original,
  archived: false,
  origin: null,
  copyOf: undefined,
  sheet: { ...original.sheet },
  state: original.kind === 'template' ? { ...original.state } : {},
})

/** Some who come to a fight together: copies of a template, creatures made up on the spot, or one named character. */
export const groupSchema = z.object({
  template: idField.nullable().default(null),
  /** The character comes in person, unchanged but for `concealed`. */
  who: idField.nullable().default(null),
  name: text('A name').trim().default(''),
  count: whole('The number of creatures', 1, LIMITS.combatants).default(1),
  side: z.enum(SIDES).default('enemy'),
  minion: z.boolean().optional(),
  concealed: z.boolean().optional(),
  sheet: sheetDraft.optional(),
})
export type Group = z.infer<typeof groupSchema>

/** Makes a group's creatures for the running encounter. */
export function createGroup(world: World, group: Group): Id[] {
  const { who, count, side, concealed } = group
  if (who !== null) return [concealed === undefined ? who : world.characters.update(who, { concealed }).id]

  checkRoomFor(world, count)
  const template = group.template === null ? null : world.character(group.template)
  const stem = group.name || template?.name || 'NPC'
  const names = newNames(world, stem, count, { own: Boolean(group.name), concealed })

  const draft: Draft = {
    ...(template && likenessOf(template)),
    kind: 'extra',
    copyOf: stem,
    side,
    minion: group.minion ?? template?.minion,
    concealed,
    sheet: { ...template?.sheet, ...group.sheet },
  }
  return names.map((name) => createCharacter(world, { ...draft, name }).id)
}
