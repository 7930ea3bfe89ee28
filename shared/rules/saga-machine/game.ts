import { z } from 'zod'
import { commandsFor } from '../../engine/command'
import type { Character } from '../../engine/records'
import { whole } from '../../engine/records/fields'
import { LIMITS } from '../../engine/records/limits'
import type { World } from '../../engine/world'
import { CARD_IDS } from './deck/cards'
import { extendedTestsSchema } from './dice/extended-tests'
import type { Sheet } from './sheet/sheet'
import type { State } from './sheet/state'

const apSetting = (turn: string, ap: number, least = 1) =>
  whole('AP', least, 10)
    .default(ap)
    .meta({ title: `AP for ${turn}`, description: 'The default is a guess: check it against your book.' })

export const settingsSchema = z.object({
  gentlerDying: z.boolean().default(false).meta({
    title: 'Gentler Dying',
    description: 'A hit on someone already past Health that reaches 2 × Health adds one Dying, not two.',
  }),
  reshuffleEachFlip: z.boolean().default(false).meta({
    title: 'Reshuffle after every flip',
    description: 'Every Grave Wound draws from a full deck, so a card can come up twice in a fight.',
  }),
  fastAp: apSetting('a fast turn', 2),
  npcAp: apSetting('an NPC’s turn', 2),
  slowAp: apSetting('a slow turn', 3),
  attackAp: apSetting('an attack', 1, 0),
  actionAp: apSetting('Focus, standing or Staunch Bleeding', 1, 0),
  firstAidHours: whole('Hours', 1, 24 * LIMITS.days)
    .default(24)
    .meta({ title: 'Hours in which first aid helps', description: 'An injury this old can no longer take first aid.' }),
  regrowthDays: whole('Days', 1, LIMITS.days)
    .default(28)
    .meta({ title: 'Days of regrowth therapy', description: 'How long a facility takes to regrow a limb or an eye.' }),
})

export const propsSchema = z.object({
  /** Oldest first. The draw pile is every other card, in no order until one is drawn. */
  discards: z.array(z.enum(CARD_IDS)).default([]),
  /** How many more have left a real deck without being named. None of them was a Joker. */
  unnamed: z.number().int().min(0).optional(),
  extendedTests: extendedTestsSchema,
})

export interface Saga {
  sheet: Sheet
  state: State
  settings: z.infer<typeof settingsSchema>
  props: z.infer<typeof propsSchema>
}

export type SagaCharacter = Character<Saga>
export type SagaWorld = World<Saga>

export const sagaCommand = commandsFor<Saga>()
