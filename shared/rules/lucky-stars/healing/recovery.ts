import { isMechanical } from '../../../engine/bodies'
import type { Id } from '../../../engine/records'
import { LIMITS } from '../../../engine/records/limits'
import { endCondition, reportWaking } from '../conditions/conditions'
import { suffers } from '../conditions/standing'
import { stressTotal } from '../conditions/stress'
import { endTimers } from '../conditions/timers'
import type { StarsCharacter, StarsWorld } from '../game'
import { alter, alterWound, resetDef } from '../sheet/reconcile'
import { maxDef, maxVit } from '../sheet/scores'
import { severityOf } from '../wounds/wound-types'
import { stressShed, vitRegained, woundEased, woundHealed } from './recovery-outcomes'

export const needsRest = (character: StarsCharacter) =>
  character.state.stress.length > 0 || suffers(character, 'fatigued')

export function feelsTime(character: StarsCharacter): boolean {
  const { vit, def, wounds, stress, conditions, effects } = character.state
  const anyHeld = [wounds, stress, conditions, effects].some(({ length }) => length > 0)
  return anyHeld || vit < maxVit(character) || def < maxDef(character)
}

/** An hour's rest. It leaves the clock to its caller. */
export function restHour(world: StarsWorld, who: Id): void {
  const before = world.character(who)
  if (before.state.dead) return
  endTimers(world, who)
  if (!isMechanical(before.sheet.body)) endCondition(world, who, 'fatigued')
  if (before.state.stress.length) {
    const left = stressTotal(alter(world, who, { stress: [] }))
    world.report(stressShed, { who, amount: stressTotal(before) - left, left })
  }
  resetDef(world, who)
}

/** It takes its conditions and Stress with it, and stays as a scar. */
export function healWound(world: StarsWorld, who: Id, id: Id): void {
  const { wounds, scars } = world.character(who).state
  const wound = wounds.find((other) => other.id === id)
  if (!wound) return
  const { type, severity, limb, subject, minute, body } = wound
  const scar = { ...(body && { body }), type, severity, limb, subject, minute, healedAt: world.campaign.minute }
  alter(world, who, { wounds: wounds.filter((other) => other !== wound), scars: [...scars, scar].slice(-LIMITS.list) })
  world.report(woundHealed, { who, wound })
}

function mendWounds(world: StarsWorld, who: Id): void {
  for (const before of world.character(who).state.wounds.filter(({ dressed }) => dressed)) {
    const wound = { ...before, daysHealed: before.daysHealed + 1 }
    alterWound(world, who, wound.id, wound)
    if (wound.daysHealed >= (wound.healDays ?? 0)) healWound(world, who, wound.id)
    else if (severityOf(wound) !== severityOf(before)) world.report(woundEased, { who, wound })
  }
}

/** One whole day, of rest or not. It rolls nothing, and leaves the clock to its caller. */
export function passDay(world: StarsWorld, who: Id, rested: boolean): void {
  if (world.character(who).state.dead) return
  if (rested) restHour(world, who)
  else endTimers(world, who)
  if (isMechanical(world.character(who).sheet.body)) return void resetDef(world, who)

  const before = world.character(who)
  if (rested && (before.state.vit < maxVit(before) || before.state.displaced)) {
    const after = alter(world, who, { vit: before.state.vit + 1 })
    if (after.state.vit > before.state.vit)
      world.report(vitRegained, { who, vit: after.state.vit, maxVit: maxVit(after) })
    reportWaking(world, before, after)
  }
  mendWounds(world, who)
  resetDef(world, who)
}
