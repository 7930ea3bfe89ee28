import { z } from 'zod'
import { ONLY } from '../records'
import { listOf, nameField, parseOrRefuse } from '../records/fields'
import { refuse } from '../refusal'
import type { RuleSet } from '../rule-set'
import { compareText, fold, sameText } from '../text/typed-text'
import type { World } from '../world'
import { known } from './rules'
import { actionSchema, itemSchema, timingSchema, type Action, type Check, type Item, type Step } from './schema'

export const LIBRARY_KINDS = ['effect', 'item', 'action', 'weapon'] as const
export type LibraryKind = (typeof LIBRARY_KINDS)[number]

/** Something that the GM has made. An effect's and a weapon's other fields are the game's. */
export const libraryEntrySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('effect'), value: z.looseObject({ title: nameField() }) }),
  z.object({ kind: z.literal('item'), value: itemSchema }),
  z.object({ kind: z.literal('action'), value: actionSchema }),
  z.object({ kind: z.literal('weapon'), value: z.looseObject({ name: nameField() }) }),
])
export type LibraryEntry = z.infer<typeof libraryEntrySchema>

export const MOST_ENTRIES = 1_000
export const TOO_MANY_ENTRIES = 'A library can hold at most 1,000 entries.'
export const libraryEntriesSchema = listOf('entries in the library', libraryEntrySchema, MOST_ENTRIES)

/** The GM's own effects, items, actions and weapons, in order of name. A campaign has at most one. */
export interface Library {
  readonly id: typeof ONLY
  entries: LibraryEntry[]
}

/** An entry is known by its kind and its name. */
export interface EntryKey {
  kind: LibraryKind
  name: string
}

export const entryName = (entry: LibraryEntry) => (entry.kind === 'effect' ? entry.value.title : entry.value.name)

export const keyOf = (entry: LibraryEntry): EntryKey => ({ kind: entry.kind, name: entryName(entry) })

export const isEntry = (entry: LibraryEntry, { kind, name }: EntryKey) =>
  entry.kind === kind && sameText(entryName(entry), name)

export const libraryOf = (world: World): LibraryEntry[] => world.library.find(ONLY)?.entries ?? []

export const libraryEffects = (world: World) =>
  libraryOf(world).flatMap((entry) => (entry.kind === 'effect' ? [entry.value] : []))

/** The GM's own come first, and hide any of the game's that have the same name. */
function overlaid<T extends { name: string }>(own: T[], games: readonly T[]): T[] {
  const hidden = new Set(own.map(({ name }) => fold(name)))
  return [...own, ...games.filter(({ name }) => !hidden.has(fold(name)))]
}

export const allItems = (world: World): Item[] =>
  overlaid(
    libraryOf(world).flatMap((entry) => (entry.kind === 'item' ? [entry.value] : [])),
    world.rules.actions.starterItems,
  )

export const allActions = (world: World): Action[] =>
  overlaid(
    libraryOf(world).flatMap((entry) => (entry.kind === 'action' ? [entry.value] : [])),
    world.rules.actions.common,
  )

const idsIn = (list: readonly { id: string }[]) => list.map(({ id }) => id)

function checkRoll({ actions }: RuleSet, check: Check | undefined): void {
  for (const aptitude of [check, check?.against]) {
    if (typeof aptitude === 'object') known(idsIn(actions.vocabulary.stats), aptitude.stat, 'stat')
  }
}

/** Refuses steps that name what the game lacks, now and not when they are first taken. */
function checkSteps(rules: RuleSet, steps: readonly Step[] = []): void {
  const { conditions, damageTypes, specials } = rules.actions.vocabulary
  for (const step of steps) {
    if (step.kind === 'damage') {
      known(idsIn(damageTypes), step.type, 'damage type')
      checkRoll(rules, step.save)
    }
    if (step.kind === 'condition' || step.kind === 'clear') known(idsIn(conditions), step.condition, 'condition')
    if (step.kind === 'special') known(idsIn(specials), step.special, 'step')
    if (step.kind === 'effect') freshEffect(rules, step.effect)
  }
}

/** An effect, checked and filled in, with none of its time used up. */
export function freshEffect(rules: RuleSet, given: object) {
  const { timing, ...effect } = parseOrRefuse(rules.actions.effect, given)
  checkRoll(rules, timing?.check)
  checkSteps(rules, [...(timing?.steps ?? []), ...(timing?.atTheEnd ?? [])])
  const fresh = timing && timingSchema.omit({ elapsed: true, suffered: true }).parse(timing)
  return { ...effect, id: 0, ...(fresh && { timing: fresh }) }
}

/** The entry as the library keeps it. Refuses one that this game cannot use. */
export function checkedEntry(rules: RuleSet, entry: LibraryEntry): LibraryEntry {
  if (entry.kind === 'effect') return { kind: 'effect', value: freshEffect(rules, entry.value) }
  if (entry.kind === 'weapon') {
    const [weapon = entry.value] = parseOrRefuse(rules.sheet, { weapons: [entry.value] }).weapons
    return { kind: 'weapon', value: { ...weapon } }
  }
  for (const check of entry.value.rolls) checkRoll(rules, check)
  checkSteps(rules, entry.value.steps)
  return entry.kind === 'item' ? { kind: 'item', value: { ...entry.value, id: 0 } } : entry
}

export function saveLibrary(world: World, entries: LibraryEntry[]): void {
  if (entries.length > MOST_ENTRIES) refuse(TOO_MANY_ENTRIES)
  world.library.save({ id: ONLY, entries: entries.toSorted((a, b) => compareText(entryName(a), entryName(b))) })
}

/** Puts an entry in the library, in place of any of its kind and name. */
export function keepInLibrary(world: World, entry: LibraryEntry): void {
  const others = libraryOf(world).filter((other) => !isEntry(other, keyOf(entry)))
  saveLibrary(world, [...others, checkedEntry(world.rules, entry)])
}

/** The `offered` entries whose kind and name the library lacks, each once. */
export function newAmong(library: readonly LibraryEntry[], offered: readonly LibraryEntry[]): LibraryEntry[] {
  const key = (entry: LibraryEntry) => `${entry.kind} ${fold(entryName(entry))}`
  const taken = new Set(library.map(key))
  return offered.filter((entry) => !taken.has(key(entry)) && taken.add(key(entry)))
}
