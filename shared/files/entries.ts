import { changeCharacter, createCharacter, type Draft } from '../engine/characters'
import type { Character, Id } from '../engine/records'
import type { World } from '../engine/world'
import type { Arrival, FileRules, Note } from './rules'
import { roleOf, type PreviewEntry } from './preview'

/** An update leaves her name, her injuries and all else that has happened to her. */
export function draftOf(arrival: Arrival, before: Character | null, note: Note = () => {}): Draft {
  const { state, ...draft } = arrival.read(before, note)
  const { origin } = arrival
  return before ? { ...draft, name: before.name, origin: before.origin ?? origin } : { ...draft, state, origin }
}

const inWords = (field: string) => field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)

function changedFields(before: object, after: object): string[] {
  const old = new Map(Object.entries(before))
  return Object.entries(after).flatMap(([field, value]) =>
    JSON.stringify(value) === JSON.stringify(old.get(field)) ? [] : [field],
  )
}

const UNLISTED = ['sheet', 'state', 'origin']

/** Tries an arrival out in a world that is then thrown away. Refuses just as importing her would. */
export function previewEntry(world: World, files: FileRules, arrival: Arrival, match: Id | null): PreviewEntry {
  const notes = new Set<string>()
  const before = match === null ? null : world.character(match)
  const draft = draftOf(arrival, before, (note) => notes.add(note))
  const after = before ? changeCharacter(world, before.id, draft) : createCharacter(world, draft)
  const changes = before ? [...changedFields(before.sheet, after.sheet), ...changedFields(before, after)] : []
  return {
    name: arrival.name,
    role: roleOf(after),
    summary: files.summary(after),
    match: before && { name: before.name, changes: changes.filter((field) => !UNLISTED.includes(field)).map(inWords) },
    notes: [...notes],
  }
}
