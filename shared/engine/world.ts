import type { Table } from './dice/table'
import type { JournalText, NameResolver, OutcomeKind } from './outcome'
import {
  IDS_PER_COMMAND,
  isInParty,
  ONLY,
  type Campaign,
  type Character,
  type Encounter,
  type GameTypes,
  type Id,
  type Records,
} from './records'
import { refuse } from './refusal'
import type { RuleSet } from './rule-set'

/** Where records come from: the campaign file, or the renderer's cache. */
export type Source<G extends GameTypes = GameTypes> = {
  readonly [Name in keyof Records]: (id: Id) => Records<G>[Name] | undefined
} & {
  /** Party members and allies, oldest first. */
  readonly party: () => Id[]
  /** Named characters outside the party whom time would change. Only the campaign file knows of them. */
  readonly ailing?: () => Id[]
}

/** One table as a command sees it: loaded as it is asked for, with the command's changes on top. */
export class RecordSet<out T extends { id: Id }> {
  private readonly loaded = new Map<Id, T | undefined>()
  /** Null for a record that was removed. */
  readonly changed = new Map<Id, T | null>()

  constructor(
    private readonly load: (id: Id) => T | undefined,
    private readonly missing: string,
  ) {}

  /** The record as it was before this command. */
  original(id: Id): T | undefined {
    if (!this.loaded.has(id)) this.loaded.set(id, this.load(id))
    return this.loaded.get(id)
  }

  find(id: Id): T | undefined {
    const changed = this.changed.get(id)
    return changed === undefined ? this.original(id) : (changed ?? undefined)
  }

  get(id: Id): T {
    return this.find(id) ?? refuse(this.missing)
  }

  lastKnown(id: Id): T | undefined {
    return this.changed.get(id) ?? this.original(id)
  }

  save(record: T): T {
    this.changed.set(record.id, record)
    return record
  }

  update(id: Id, change: Partial<T>): T {
    return this.save({ ...this.get(id), ...change })
  }

  remove(id: Id): void {
    this.get(id)
    this.changed.set(id, null)
  }
}

export interface Told {
  words: JournalText
  /** Everyone whom the words name. */
  who: Set<Id>
  people: NameResolver
}

export interface Report {
  kind: OutcomeKind<unknown>
  type: string
  data: unknown
  minute: number
  encounter: Id | null
  round: number | null
  /** Kept here, since in a WeakMap it would hold its whole world until a full collection. */
  told?: Told
}

/** Everything that one command can read and change. Records are never altered, only replaced. */
export class World<out G extends GameTypes = GameTypes> {
  readonly campaigns: RecordSet<Campaign<G>>
  readonly characters: RecordSet<Character<G>>
  readonly encounters: RecordSet<Encounter>
  readonly prepared: RecordSet<Records['prepared']>
  readonly plans: RecordSet<Records['plans']>
  readonly imports: RecordSet<Records['imports']>
  readonly library: RecordSet<Records['library']>
  /** Lines that are already written. A command adds to the journal with `report`. */
  readonly journal: RecordSet<Records['journal']>
  readonly reports: Report[] = []
  private made = 0

  constructor(
    readonly rules: RuleSet<G>,
    private readonly source: Source<G>,
    readonly table: Table,
    readonly commandId: number,
  ) {
    this.campaigns = new RecordSet(source.campaign, 'No campaign is open.')
    this.characters = new RecordSet(source.characters, 'That character is not in this campaign.')
    this.encounters = new RecordSet(source.encounters, 'That encounter is not in this campaign.')
    this.prepared = new RecordSet(source.prepared, 'That prepared encounter is not in this campaign.')
    this.plans = new RecordSet(source.plans, 'There is no plan.')
    this.imports = new RecordSet(source.imports, 'That character was not imported.')
    this.library = new RecordSet(source.library, 'There is no library.')
    this.journal = new RecordSet(source.journal, 'That line is not in the journal.')
  }

  /** A world that starts as this one now is, to try something out in. Nothing done there is kept. */
  fork(table: Table, commandId = this.commandId + 1): World<G> {
    const source: Source<G> = {
      ...this.source,
      campaign: (id) => this.campaigns.find(id),
      characters: (id) => this.characters.find(id),
      encounters: (id) => this.encounters.find(id),
      plans: (id) => this.plans.find(id),
    }
    return new World(this.rules, source, table, commandId)
  }

  get campaign(): Campaign<G> {
    return this.campaigns.get(ONLY)
  }

  /** The encounter that is running. */
  get encounter(): Encounter | null {
    const id = this.campaign.encounter
    return id === null ? null : this.encounters.get(id)
  }

  character(id: Id): Character<G> {
    return this.characters.get(id)
  }

  /** Party members and allies, oldest first. */
  party(): Character<G>[] {
    const ids = new Set([...this.source.party(), ...this.characters.changed.keys()])
    const found = [...ids].map((id) => this.characters.find(id)).filter((one) => one !== undefined)
    return found.filter(isInParty).sort((a, b) => a.id - b.id)
  }

  /** Named characters outside the party who were hurt, or had a timer, as this command began. */
  ailing(): Id[] {
    return this.source.ailing?.() ?? []
  }

  isFighting(id: Id): boolean {
    return this.encounter?.order.includes(id) ?? false
  }

  changeState(id: Id, change: Partial<G['state']>): Character<G> {
    const character = this.character(id)
    return this.characters.save({ ...character, state: { ...character.state, ...change } })
  }

  changeCampaign(change: Partial<Campaign<G>>): void {
    this.campaigns.update(ONLY, change)
  }

  changeProps(change: Partial<G['props']>): void {
    this.changeCampaign({ props: { ...this.campaign.props, ...change } })
  }

  newId(): Id {
    if (++this.made >= IDS_PER_COMMAND) refuse('That is too much for one step. Do it in parts.')
    return this.commandId * IDS_PER_COMMAND + this.made
  }

  report<T>(kind: OutcomeKind<T>, data: T): void {
    const { minute, encounter } = this.campaign
    this.reports.push({ kind, type: kind.type, data, minute, encounter, round: this.encounter?.round ?? null })
  }
}
