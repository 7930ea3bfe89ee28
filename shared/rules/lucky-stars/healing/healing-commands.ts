import { z } from 'zod'
import { passTime } from '../../../downtime/advance'
import { isFacility } from '../../../downtime/whereabouts'
import { namesOf } from '../../../engine/characters'
import { checkTimeCanPass, HOUR, livingParty } from '../../../engine/clock'
import type { Id } from '../../../engine/records'
import { idField, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import { checkNotPaused } from '../../../engine/treatment'
import { FULL_KIT } from '../downtime/day'
import { starsCommand, type StarsWorld } from '../game'
import { alter } from '../sheet/alter'
import * as aid from './aid'
import * as dressing from './dressing'
import { kitGiven } from './healing-outcomes'
import * as recovery from './recovery'
import { hourRested } from './recovery-outcomes'

/** A facility never runs out. */
function restock(world: StarsWorld, medic: Id): void {
  if (isFacility(world, medic)) alter(world, medic, { kit: FULL_KIT })
}

export const dress = starsCommand('dress', {
  input: z.object({ medic: idField, who: idField, wound: idField, ap: whole('AP', 1, LIMITS.score).optional() }),
  run(world, { medic, who, wound, ap }) {
    checkNotPaused(world, who, medic)
    dressing.dress(world, medic, who, wound, ap)
    restock(world, medic)
    return `Dress ${namesOf(world, [who])}’s wound`
  },
})

/** A new kit, or with `from` the one that someone else carries. */
export const giveKit = starsCommand('giveKit', {
  input: z.object({ who: idField, from: idField.optional() }),
  run(world, { who, from }) {
    const { name, state } = world.character(who)
    if (state.kit) refuse(`${name} has a medic kit already.`)
    const owner = from === undefined ? null : world.character(from)
    const die = owner
      ? owner.state.kit || refuse(`${owner.name} has no medic kit with supplies in it.`)
      : dressing.NEW_KIT
    if (owner) alter(world, owner.id, { kit: null })
    alter(world, who, { kit: die })
    world.report(kitGiven, { who, die, from })
    return `Give ${name} a medic kit`
  },
})

export const interruptDressing = starsCommand('interruptDressing', {
  input: z.object({ medic: idField }),
  run(world, { medic }) {
    const { name, state } = world.character(medic)
    if (!state.dressing) refuse(`${name} is not dressing a wound.`)
    dressing.loseDressing(world, medic, 'interrupted')
    return `Interrupt ${name}’s dressing`
  },
})

export const pressure = starsCommand('pressure', {
  input: z.object({ by: idField, who: idField, wound: idField.optional() }),
  run(world, { by, who, wound }) {
    checkNotPaused(world, who, by)
    aid.applyPressure(world, by, who, wound)
    return `Pressure for ${namesOf(world, [who])}`
  },
})

export const stabilise = starsCommand('stabilise', {
  input: z.object({ medic: idField, who: idField }),
  run(world, { medic, who }) {
    checkNotPaused(world, who, medic)
    aid.stabilise(world, medic, who)
    restock(world, medic)
    return `Stabilise ${namesOf(world, [who])}`
  },
})

export const wake = starsCommand('wake', {
  input: z.object({ by: idField, who: idField }),
  run(world, { by, who }) {
    checkNotPaused(world, who, by)
    aid.wake(world, by, who)
    return `Wake ${namesOf(world, [who])}`
  },
})

/** On the GM's word, whatever its heal time. */
export const healWound = starsCommand('healWound', {
  input: z.object({ who: idField, wound: idField }),
  run(world, { who, wound }) {
    const { name, state } = world.character(who)
    const { type } = state.wounds.find(({ id }) => id === wound) ?? refuse(`${name} has no such wound.`)
    recovery.healWound(world, who, wound)
    return `Heal ${name}’s ${type}`
  },
})

export const restHour = starsCommand('restHour', {
  input: z.object({}),
  run(world) {
    checkTimeCanPass(world, HOUR)
    world.report(hourRested, null)
    for (const { id } of livingParty(world)) recovery.restHour(world, id)
    passTime(world, HOUR, { occupied: true })
    return 'An hour’s rest'
  },
})
