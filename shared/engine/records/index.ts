import { z } from 'zod'
import type { Body } from '../bodies'
import type { Library } from '../actions/library'
import type { Item, TimedEffect } from '../actions/schema'
import type { JournalLine } from '../journal'
import { listOf, nameField, text } from './fields'
import type { ImportRecord } from './import-record'
import { LIMITS } from './limits'
import type { Plan } from './plan'
import type { PreparedEncounter } from './prepared-encounter'

export type Id = number

/** The shapes that a rule set brings. Common code carries them without looking inside. */
export interface GameTypes {
  /** What a character is. */
  sheet: { body: Body; weapons: { name: string }[] }
  /** What has happened to a character. */
  state: { effects: TimedEffect[]; conditions: { kind: string; subject?: string }[]; items: Item[]; ap: number }
  settings: object
  /** What lies on the table for everyone, such as a deck. */
  props: object
}

export const SIDES = ['party', 'ally', 'enemy', 'neutral'] as const
export type Side = (typeof SIDES)[number]

/** What every character has, in any game. */
export const profileSchema = z.object({
  name: nameField(),
  /** A template is only ever copied; an extra exists for one fight and stays off the roster. */
  kind: z.enum(['named', 'template', 'extra']).default('named'),
  side: z.enum(SIDES).default('party'),
  minion: z.boolean().default(false),
  away: z.boolean().default(false),
  gmRun: z.boolean().default(false),
  concealed: z.boolean().default(false),
  archived: z.boolean().default(false),
  player: text('A player’s name').default(''),
  tags: listOf('tags', nameField('A tag')).default([]),
  traits: text('Traits', LIMITS.note).default(''),
  gear: text('Gear', LIMITS.note).default(''),
  money: text('Money').default(''),
  experience: text('Experience').default(''),
  notes: text('Notes', LIMITS.note).default(''),
  privateNotes: text('Private notes', LIMITS.note).default(''),
  /** The hash of the picture. */
  portrait: text('A portrait').nullable().default(null),
  /** The character's identity in the file that they were imported from. */
  origin: text('An origin', 1_000).nullable().default(null),
  /** The name of the creature that an extra was made as. Copies are grouped by it. */
  copyOf: text('A creature’s name').optional(),
})
export type Profile = z.infer<typeof profileSchema>

export interface Character<G extends GameTypes = GameTypes> extends Profile {
  readonly id: Id
  readonly sheet: G['sheet']
  readonly state: G['state']
}

/** Party members and allies: those whose injuries the campaign follows. */
export const isFriendly = (character: Pick<Profile, 'side'>) => character.side === 'party' || character.side === 'ally'

export const sameSide = (a: Pick<Profile, 'side'>, b: Pick<Profile, 'side'>) =>
  a.side === b.side || (isFriendly(a) && isFriendly(b))

export const isInParty = (character: Profile) =>
  isFriendly(character) && character.kind !== 'template' && !character.archived

export type Withdrawal = 'fled' | 'surrendered'

/** The fields of a character's state that leaving a fight changed. */
export interface Leaving {
  before: object
  after: object
}

export interface Encounter {
  readonly id: Id
  name: string
  notes: string
  status: 'running' | 'paused' | 'ended'
  /** The campaign clock when it started. */
  minute: number
  round: number
  order: Id[]
  turn: Id | null
  /** The last to hold the turn in the players' sight. */
  openTurn: Id | null
  /** Those whose turn has started this round, and those whose turn has ended. */
  begun: Id[]
  acted: Id[]
  /** Those who have done something with their turn this round. */
  used?: Id[]
  /** Those who have taken part in a group attack this round. */
  attacked?: Id[]
  /** Those who have left this round. */
  leftWith?: Partial<Record<Id, Leaving>>
  withdrawn: Partial<Record<Id, Withdrawal>>
  /** Those who have left it, and everyone once it has ended, as they were then. */
  fought?: (Pick<Character, 'id' | 'name' | 'side' | 'concealed'> & { dead?: true })[]
  /** The last number given to each kind of creature, so that none is used twice. */
  numbers: [name: string, last: number][]
  /** The prepared encounter that it was started from, and the groups of it that have come in. */
  prepared: { id: Id; arrived: Id[] } | null
}

export const diceSettingsSchema = z.object({
  mode: z.enum(['app', 'players']),
  /** Where the GM has changed who makes a kind of roll: true for the players. */
  kinds: z.record(text('A kind of roll'), z.boolean()),
  realDeck: z.boolean(),
})

export interface Campaign<G extends GameTypes = GameTypes> {
  readonly id: Id
  /** Tells this campaign's backups from another's, whatever its file is called. */
  readonly uuid: string
  readonly rules: string
  name: string
  /** Minutes since midnight of day 1. */
  minute: number
  /** The calendar date of day 1, as YYYY-MM-DD, if the GM wants dates. */
  firstDate: string | null
  /** The encounter that is running, and those that are paused, with whom each is holding still. */
  encounter: Id | null
  paused: Pick<Encounter, 'id' | 'name' | 'round' | 'order'>[]
  /** How many game sessions have been started. */
  evening: number
  dice: z.infer<typeof diceSettingsSchema>
  /** Whether the player display keeps a card back until the GM reveals it. */
  holdCards: boolean
  /** Who has a card that is being kept back, and the command that dealt it. */
  heldCards?: { who: Id; commandId: number }[]
  readonly settings: G['settings']
  readonly props: G['props']
}

/** The id of a record of which a campaign has just one: the campaign itself, its plan and its library. */
export const ONLY = 1

/** Every table that commands read and write, with the record that it holds. */
export interface Records<G extends GameTypes = GameTypes> {
  campaign: Campaign<G>
  characters: Character<G>
  encounters: Encounter
  prepared: PreparedEncounter
  plans: Plan
  imports: ImportRecord
  library: Library
  journal: JournalLine
}

/** A command numbers what it makes from its own command id, so that running it again gives the same ids. */
export const IDS_PER_COMMAND = 1_000_000

export const commandIdOf = (id: Id) => Math.floor(id / IDS_PER_COMMAND)
