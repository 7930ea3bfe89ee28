import { z } from 'zod'
import { namesOf } from '../../../engine/characters'
import { livingAmong } from '../../../engine/death'
import { outcomesOf } from '../../../engine/outcome'
import { idField, text, whoField, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { sagaCommand } from '../game'
import { DAMAGE_NAMES, DAMAGE_TYPES, SHOTS } from '../names'
import { injuryName } from '../sheet/state'
import { takeHit } from './damage'
import { harmed } from './damage-outcomes'

const amount = whole('Damage', 0, LIMITS.damage)

export const damage = sagaCommand('damage', {
  input: z.object({
    who: whoField,
    amount,
    /** In a blast, the targets who take some other amount. */
    shares: z.record(z.string(), amount).default({}),
    type: z.enum(DAMAGE_TYPES),
    critical: z.boolean().default(false),
    pierce: whole('Pierce', 0, LIMITS.score).default(0),
    bypass: z.boolean().optional(),
    shot: z.enum(SHOTS).nullable().default(null),
    ongoing: z.boolean().default(false),
    subject: text('An injury’s name').default(''),
    attacker: idField.nullable().default(null),
  }),
  run(world, { who, shares, ...hit }) {
    const living = livingAmong(world, who)
    world.table.together(living, (id) => takeHit(world, id, { ...hit, amount: shares[id] ?? hit.amount }))

    const [harm] = outcomesOf(harmed, world.reports)
    const dealt = living.length === 1 && harm?.value ? injuryName(harm) : `${hit.amount} ${DAMAGE_NAMES[hit.type]}`
    return `${dealt} on ${namesOf(world, living)}`
  },
})
