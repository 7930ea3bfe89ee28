import { z } from 'zod'
import type { initiatorsSchema } from '../engine/fight/line-up'
import type { Campaign, Character, Encounter, Id } from '../engine/records'
import type { PreparedGroup } from '../engine/records/prepared-encounter'

/** A fight that has gone on for this many rounds is cut off. */
export const MOST_ROUNDS = 50

export const AIMS = ['focus', 'spread'] as const
export type Aim = (typeof AIMS)[number]

export const BREAKS = ['first', 'quarter', 'half', 'most', 'never'] as const

/** When the enemy runs, each with the share of it that has dropped by then. */
export const BREAKING_POINTS: Record<(typeof BREAKS)[number], { share: number; words: string }> = {
  first: { share: Number.MIN_VALUE, words: 'runs when the first drops' },
  quarter: { share: 1 / 4, words: 'runs when a quarter have dropped' },
  half: { share: 1 / 2, words: 'runs when half have dropped' },
  most: { share: 3 / 4, words: 'runs when three quarters have dropped' },
  never: { share: Infinity, words: 'fights to the last' },
}

/** The round in which reinforcements come, unless the GM gives another. */
export const USUAL_ARRIVAL = 3

/** The GM's choices. By default the enemy never runs, so that no fight looks safer than it may be. */
export const ordersSchema = z.object({
  party: z.enum(AIMS).default('focus'),
  enemy: z.enum(AIMS).default('spread'),
  breaks: z.enum(BREAKS).default('never'),
  /** By group, the round in which reinforcements come. */
  arrivals: z.record(z.string(), z.number().int().min(1)).default({}),
})
export type Orders = z.infer<typeof ordersSchema>

/** A fight to forecast, as plain data that can go to a worker. */
export interface Fight {
  campaign: Campaign
  /** Everyone who is named below, and the groups' templates. */
  characters: Character[]
  /** Given for a fight that is under way, which is played on from where it stands. */
  encounter: Encounter | null
  /** Who comes in person, besides those in `groups` and in `encounter`. */
  who: Id[]
  groups: PreparedGroup[]
  initiators: z.infer<typeof initiatorsSchema>
  orders: Orders
}

/** The characters that a line-up draws on. */
export const sourcesOf = (groups: readonly PreparedGroup[]): Id[] =>
  groups.flatMap(({ template, who }) => who ?? template ?? [])

/** Reinforcements whose round has already begun come in the next. */
export function arrivalOf({ orders, encounter }: Pick<Fight, 'orders' | 'encounter'>, group: Id): number {
  return Math.max(orders.arrivals[group] ?? USUAL_ARRIVAL, (encounter?.round ?? 0) + 1)
}
