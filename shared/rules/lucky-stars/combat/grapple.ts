import { z } from 'zod'
import type { DecisionKind } from '../../../engine/dice/table'
import type { Id } from '../../../engine/records'
import { endCondition, gainCondition, letGo } from '../conditions/conditions'
import { conditionOf, isDown, standing, whyHelpless } from '../conditions/standing'
import { contest } from '../dice/contest'
import type { StarsCharacter, StarsWorld } from '../game'
import { alter, alterCondition } from '../sheet/alter'
import { spend } from './ap'

/** Whoever has this character Pinned in a grapple, and is still able to hold on. */
export function holderOf(world: StarsWorld, held: StarsCharacter): StarsCharacter | undefined {
  const id = conditionOf(held, 'pinned')?.holder
  const holder = id === undefined ? undefined : world.characters.find(id)
  return holder?.state.holding === held.id && !whyHelpless(holder) && !isDown(held) ? holder : undefined
}

export function heldInGrapple(world: StarsWorld, holder: StarsCharacter): StarsCharacter | undefined {
  const { holding } = holder.state
  const held = holding === undefined ? undefined : world.characters.find(holding)
  return held && holderOf(world, held)?.id === holder.id ? held : undefined
}

export function takeHold(world: StarsWorld, holder: Id, who: Id): void {
  letGo(world, holder)
  gainCondition(world, who, 'pinned')
  const pinned = conditionOf(world.character(who), 'pinned')
  if (pinned) alterCondition(world, who, pinned.id, { holder })
  alter(world, holder, { holding: who })
}

export interface HoldDue {
  loser: Id
}

const whetherToHold: DecisionKind<HoldDue, boolean> = { type: 'hold', answer: z.boolean(), fallback: () => true }

/** Someone who beats off a grapple may hold whoever tried it, if their hands are free. */
export function offerHold(world: StarsWorld, winner: Id, loser: Id): void {
  const character = world.character(winner)
  if (whyHelpless(character) || heldInGrapple(world, character)) return
  const { table } = world
  if (table.decide(table.key(winner, whetherToHold.type), whetherToHold, winner, { loser }))
    takeHold(world, winner, loser)
}

/** As a held character's turn starts: 1 AP and a contest, to take control or else do nothing more. */
export function struggle(world: StarsWorld, who: Id): void {
  const character = world.character(who)
  if (conditionOf(character, 'pinned')?.holder === undefined) return
  const holder = holderOf(world, character)
  if (!holder) return endCondition(world, who, 'pinned')
  if (standing(character) !== 'up') return
  const winner = contest(world, { who, trait: 'grapple' }, { who: holder.id, trait: 'grapple' })
  spend(world, who, 1)
  if (winner === who) takeHold(world, who, holder.id)
  else alter(world, who, { ap: 0 })
}

/** Whoever flees or surrenders is in no grapple, at either end of it. */
export function endHoldsOfWithdrawn(world: StarsWorld): void {
  const { order = [], withdrawn = {} } = world.encounter ?? {}
  for (const who of order.filter((id) => withdrawn[id])) endHolds(world, who)
}

export function endHolds(world: StarsWorld, who: Id): void {
  letGo(world, who)
  if (conditionOf(world.character(who), 'pinned')?.holder) endCondition(world, who, 'pinned')
}
