import { isMechanical } from '../../../engine/bodies'
import { sum } from '../../../engine/dice/table'
import type { Id } from '../../../engine/records'
import { LIMITS } from '../../../engine/records/limits'
import { endCondition, reportWaking } from '../conditions/conditions'
import { isKeptUp, suffers } from '../conditions/standing'
import { stressTotal } from '../conditions/stress'
import { endTimers } from '../conditions/timers'
import type { StarsCharacter, StarsWorld } from '../game'
import { ATTRIBUTES } from '../names'
import { alter, alterEffect, alterWound, resetDef } from '../sheet/alter'
import { maxDef, maxVit } from '../sheet/scores'
import { asPlayersKnow, effectBehind, severityOf } from '../wounds/wound-types'
import { attributeRegained, stressShed, vitRegained, woundEased, woundHealed } from './recovery-outcomes'

/** No rest ends Fatigued while the heat or hunger that gave it lasts. */
const restEndsFatigue = (character: StarsCharacter) =>
  suffers(character, 'fatigued') && !isMechanical(character.sheet.body) && !isKeptUp(character, 'fatigued')

export const needsRest = (character: StarsCharacter) => character.state.stress.length > 0 || restEndsFatigue(character)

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
  if (restEndsFatigue(world.character(who))) endCondition(world, who, 'fatigued')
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
  const { type, severity, limb, minute, body } = wound
  const { subject } = asPlayersKnow(wound, world.character(who).state)
  const scar = { ...(body && { body }), type, severity, limb, subject, minute, healedAt: world.campaign.minute }
  alter(world, who, { wounds: wounds.filter((other) => other !== wound), scars: [...scars, scar].slice(-LIMITS.list) })
  world.report(woundHealed, { who, wound })
}

/** Gives back a point of attribute damage. False if there is none. */
export function mendAttribute(world: StarsWorld, who: Id): boolean {
  const effect = world.character(who).state.effects.find(({ attributeDamage }) => attributeDamage)
  const name = ATTRIBUTES.find((one) => effect && effect.attributes[one] < 0)
  if (!effect || !name) return false
  const attributes = { ...effect.attributes, [name]: effect.attributes[name] + 1 }
  alterEffect(world, who, effect.id, { attributes })
  world.report(attributeRegained, { who, attribute: name.toUpperCase() })
  if (ATTRIBUTES.every((one) => attributes[one] >= 0)) world.rules.actions.endEffect(world, who, effect.id)
  return true
}

function mendWounds(world: StarsWorld, who: Id): void {
  const { state } = world.character(who)
  for (const before of state.wounds.filter((wound) => wound.dressed && !effectBehind(wound, state))) {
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
  const withheld = sum(before.state.effects.map(({ vitTaken = 0 }) => vitTaken))
  if (rested && (before.state.vit + withheld < maxVit(before) || (before.state.displaced && !withheld))) {
    const after = alter(world, who, { vit: before.state.vit + 1 })
    if (after.state.vit > before.state.vit)
      world.report(vitRegained, { who, vit: after.state.vit, maxVit: maxVit(after) })
    reportWaking(world, before, after)
  }
  if (rested) mendAttribute(world, who)
  mendWounds(world, who)
  resetDef(world, who)
}
