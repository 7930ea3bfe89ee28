import type { Question } from '../engine/dice/question'
import type { JournalLine } from '../engine/journal'
import {
  isInParty,
  type Campaign,
  type Character,
  type Encounter,
  type GameTypes,
  type Id,
  type Records,
} from '../engine/records'
import type { Source } from '../engine/world'
import type { Update } from './updates'

/** What the GM's page keeps of a campaign. Only `applyUpdate` changes it. */
export interface PageRecords<out G extends GameTypes = GameTypes> {
  revision: number
  campaign: Campaign<G> | null
  /** The one that is running. */
  encounter: Encounter | null
  plan: Records['plans'] | null
  library: Records['library'] | null
  /** The party, the combatants and the plan's medics. */
  readonly characters: Map<Id, Character<G>>
  /** The newest journal lines that are not routine, oldest first. */
  feed: JournalLine[]
  undo: string | null
  redo: string | null
  question: Question | null
}

export const noRecords = (characters = new Map<Id, Character>()): PageRecords => ({
  revision: 0,
  campaign: null,
  encounter: null,
  plan: null,
  library: null,
  characters,
  feed: [],
  undo: null,
  redo: null,
  question: null,
})

export function applyUpdate(records: PageRecords, update: Update): void {
  const { whole, characters, states, charactersGone, lines, linesGone, ...fields } = update
  Object.assign(records, fields)

  if (whole) records.characters.clear()
  for (const id of charactersGone) records.characters.delete(id)
  for (const character of characters) records.characters.set(character.id, character)
  for (const { id, state } of states) {
    const held = records.characters.get(id)
    if (held) records.characters.set(id, { ...held, state })
  }

  if (!whole && !lines.length && !linesGone.length) return
  const stale = new Set([...linesGone, ...lines.map(({ id }) => id)])
  const kept = whole ? [] : records.feed.filter(({ id }) => !stale.has(id))
  records.feed = [...kept, ...lines].sort((a, b) => a.id - b.id)
}

/** The page's records, for the rules to preview on. */
export const sourceOf = <G extends GameTypes>(records: PageRecords<G>): Source<G> => ({
  campaign: () => records.campaign ?? undefined,
  characters: (id) => records.characters.get(id),
  encounters: (id) => (records.encounter?.id === id ? records.encounter : undefined),
  prepared: () => undefined,
  imports: () => undefined,
  library: () => records.library ?? undefined,
  plans: () => records.plan ?? undefined,
  journal: (id) => records.feed.find((line) => line.id === id),
  party: () =>
    [...records.characters.values()]
      .filter(isInParty)
      .map(({ id }) => id)
      .sort((a, b) => a - b),
})

/** The command that wrote the newest line of the feed. */
export const latestCommandId = ({ feed }: Pick<PageRecords, 'feed'>) => feed.at(-1)?.commandId ?? 0

/** The lines of the feed that one command wrote: the latest, unless another is named. */
export const linesOfCommand = (records: Pick<PageRecords, 'feed'>, commandId = latestCommandId(records)) =>
  records.feed.filter((line) => line.commandId === commandId)
