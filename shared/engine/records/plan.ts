import { z } from 'zod'
import type { Id } from './'
import { idField, nameField, text, whole } from './fields'
import { LIMITS } from './limits'

/** A year of daily blocks for a large party. */
export const MOST_BLOCKS = 5_000

export const dayField = (what: string) => whole(what, 1, LIMITS.days)

/** The kinds of block that every game has. */
export const REST = 'rest'
export const PLACE = 'place'

/** An id of 0 asks for a new one. */
export const blockSchema = z.object({
  id: z.number().int().min(0).default(0),
  kind: text('A kind of block'),
  /** Null for everyone. */
  who: idField.nullable(),
  /** Day 1 is always the next to be played, so a fight or a corrected clock never puts a plan out of step. */
  day: dayField('A block’s day'),
  days: dayField('A block’s length').default(1),
  rest: text('A kind of rest').nullable().default(null),
  place: idField.nullable().default(null),
  medic: idField.nullable().default(null),
  /** The injury or impairment that it is for. */
  target: idField.nullable().default(null),
  /** It happens on its day whatever the risk. */
  pinned: z.boolean().default(false),
  /** One test covers all of its days. */
  once: z.boolean().default(false),
  /** It gives way to its medic's other patients. */
  waits: z.boolean().default(false),
  /** It is not started unless the recovery would be over by this day. */
  by: dayField('The last day').nullable().default(null),
  /** How its latest test went. */
  passed: z.boolean().nullable().default(null),
  /** Plan for me placed it, and may take it away again. */
  suggested: z.boolean().default(false),
})
export type Block = z.infer<typeof blockSchema>

export const newBlock = (block: Pick<Block, 'kind' | 'who' | 'day'> & Partial<Block>): Block => ({
  id: 0,
  days: 1,
  rest: null,
  place: null,
  medic: null,
  target: null,
  pinned: false,
  once: false,
  waits: false,
  by: null,
  passed: null,
  suggested: false,
  ...block,
})

export const placeSchema = z.object({
  id: z.number().int().min(0).default(0),
  name: nameField('A place’s name'),
  /** The best to be had there. */
  rest: text('A kind of rest'),
  equipped: z.boolean().default(false),
})
export type Place = z.infer<typeof placeSchema>

/** A medic from outside the party. A facility is a character too, who holds its doctor's numbers. */
export interface Outsider {
  id: Id
  facility: boolean
  /** Null when the medic is with those of the party who are at no place. */
  place: Id | null
  /** Plan for me may call on this medic. */
  allowed: boolean
}

export interface Plan {
  readonly id: Id
  title: string
  /** What an empty day takes. */
  rest: string
  /** Whether there is equipment where the party is, outside any place. */
  equipped: boolean
  /** The day after which the party leaves. */
  lastDay: number | null
  blocks: Block[]
  places: Place[]
  outsiders: Outsider[]
  /** Why Plan for me chose as it did. */
  why: string
}

export const lastDayOf = ({ day, days }: Pick<Block, 'day' | 'days'>) => day + days - 1

export const daysOf = ({ day, days }: Block) => Array.from({ length: days }, (_, i) => day + i)

export const covers = (block: Block, day: number) => block.day <= day && day <= lastDayOf(block)

export const overlap = (a: Block, b: Block) => a.day <= lastDayOf(b) && b.day <= lastDayOf(a)

/** One line of the timeline: one kind of block, for one person and one thing. */
export type Lane = Pick<Block, 'who' | 'kind' | 'target'>

export const sameLane = (a: Lane, b: Lane) => a.who === b.who && a.kind === b.kind && a.target === b.target

export const laneKey = ({ who, kind, target }: Lane) => `${who} ${kind} ${target}`
