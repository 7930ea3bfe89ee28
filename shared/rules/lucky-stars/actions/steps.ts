import { z } from 'zod'
import type { Amount, Step } from '../../../engine/actions/schema'
import type { DamageType, GivenCondition } from '../names'
import { effectSchema } from '../sheet/state'
import type { SPECIALS } from './specials'

// The game's own data is written with these, so that the compiler checks each id.

export type EffectDraft = z.input<typeof effectSchema>

export const dice = (count: number, sides: number): Amount => ({ dice: count, sides, plus: 0 })

export const ONE: Amount = { dice: 0, sides: 6, plus: 1 }

export const special = (id: keyof typeof SPECIALS, value?: number): Step => ({ kind: 'special', special: id, value })

export const condition = (kind: GivenCondition): Step => ({ kind: 'condition', condition: kind })

export const ends = (title: string): Step => ({ kind: 'endEffect', title })

/** The players know of all of these. */
export const gives = (effect: EffectDraft, rounds?: Amount): Step => ({
  kind: 'effect',
  effect: { seen: true, ...effect },
  rounds,
})

export const damage = (
  amount: Amount,
  type: DamageType,
  more: Partial<Extract<Step, { kind: 'damage' }>> = {},
): Step => ({
  kind: 'damage',
  amount,
  type,
  ...more,
})
