import type { Action, Step } from '../../../engine/actions/schema'
import type { Id } from '../../../engine/records'
import { GRAPPLED } from '../actions/common-actions'
import { changeCondition } from '../conditions/conditions'
import type { SagaCharacter, SagaWorld } from '../game'
import { standing } from '../sheet/scores'
import type { Condition } from '../sheet/state'

// A hold is written on both characters, and counts only while both agree, so an edit to either one ends it.

const GRAPPLE = { kind: GRAPPLED.condition, subject: GRAPPLED.subject }

export const isGrapple = ({ kind, subject }: Pick<Condition, 'kind' | 'subject'>) =>
  kind === GRAPPLE.kind && subject === GRAPPLE.subject

export const namesGrapple = (step: Step) =>
  'condition' in step && step.condition === GRAPPLED.condition && step.subject === GRAPPLED.subject

const grappleOn = ({ state }: SagaCharacter) => state.conditions.find(isGrapple)

const holds = (holder: SagaCharacter, held: SagaCharacter) =>
  Boolean(holder.state.holding?.includes(held.id) && grappleOn(held)?.holders?.includes(holder.id))

const found = (world: SagaWorld, ids: Id[] = []) => ids.flatMap((id) => world.characters.find(id) ?? [])

export const holdersOf = (world: SagaWorld, held: SagaCharacter) =>
  found(world, grappleOn(held)?.holders).filter((holder) => holds(holder, held))

export const heldBy = (world: SagaWorld, holder: SagaCharacter) =>
  found(world, holder.state.holding).filter((held) => !held.state.dead && holds(holder, held))

/** Whether a character holds anyone, or has a weapon that takes hold. */
export const mayHold = ({ state, sheet }: SagaCharacter) =>
  Boolean(state.holding?.length) || sheet.weapons.some(({ steps }) => steps?.some(namesGrapple))

function setHolders(world: SagaWorld, who: Id, holders: Id[]): void {
  const { conditions } = world.character(who).state
  world.changeState(who, { conditions: conditions.map((one) => (isGrapple(one) ? { ...one, holders } : one)) })
}

/** Each holder adds one Hindered, however often they grapple. */
export function takeHold(world: SagaWorld, holder: Id, who: Id): void {
  const holders = holdersOf(world, world.character(who)).map(({ id }) => id)
  if (holders.includes(holder)) return
  world.changeState(holder, { holding: [...heldBy(world, world.character(holder)).map(({ id }) => id), who] })
  changeCondition(world, who, GRAPPLE, 1)
  setHolders(world, who, [...holders, holder])
}

/** A grapple that nobody else keeps up ends altogether. */
export function letGo(world: SagaWorld, holder: Id, who: Id): void {
  const held = world.character(who)
  const others = holdersOf(world, held).flatMap(({ id }) => (id === holder ? [] : id))
  const count = grappleOn(held)?.count ?? 0
  setHolders(world, who, others)
  const holding = world.characters.find(holder)?.state.holding
  if (holding) world.changeState(holder, { holding: holding.filter((id) => id !== who) })
  changeCondition(world, who, GRAPPLE, Math.min(count, others.length) - count)
}

/** Why an action that ends a grapple is not for this target. Anyone may end one that has no holder. */
export function whyNoHold(world: SagaWorld, actor: SagaCharacter, { steps }: Action, target: SagaCharacter) {
  const [step, ...more] = steps
  if (step?.kind !== 'clear' || !namesGrapple(step) || more.length) return null
  const [holder, held] = step.self ? [target, actor] : [actor, target]
  const isAnyones = holder.id !== held.id && grappleOn(held) && !holdersOf(world, held).length
  return isAnyones || holds(holder, held) ? null : `${holder.name} is not holding ${held.name}.`
}

/** Ends the holds of whoever has just fallen, fled, surrendered or left, and the holds on whoever has fled. */
export function settleHolds(world: SagaWorld): void {
  const fight = world.encounter
  const withdrawn = fight?.withdrawn ?? {}
  const hasNews = fight && world.encounters.original(fight.id)?.withdrawn !== withdrawn
  const leavers = hasNews ? Object.keys(withdrawn).map(Number) : []

  for (const id of [...world.characters.changed.keys(), ...leavers]) {
    const character = world.characters.lastKnown(id)
    if (!character) continue
    if (withdrawn[id] === 'fled') for (const holder of holdersOf(world, character)) letGo(world, holder.id, id)
    if (!character.state.holding) continue
    const isGone = !world.characters.find(id)
    const letsGo = isGone || withdrawn[id] || standing(character) !== 'up'
    for (const held of heldBy(world, character)) {
      if (letsGo || world.isFighting(held.id) !== world.isFighting(id)) letGo(world, id, held.id)
    }
    if (!isGone && !heldBy(world, character).length) world.changeState(id, { holding: undefined })
  }
}
