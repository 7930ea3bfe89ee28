import type { Id } from '../../../engine/records'
import { endCondition, gainCondition } from '../conditions/conditions'
import { conditionOf, isDown, standing, whyHelpless } from '../conditions/standing'
import { contest } from '../dice/contest'
import type { StarsCharacter, StarsWorld } from '../game'
import { alter, alterCondition } from '../sheet/reconcile'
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

/** Frees whomever the character holds, if anyone. */
export function letGo(world: StarsWorld, who: Id): void {
  const { holding } = world.character(who).state
  if (holding === undefined) return
  const held = world.characters.find(holding)
  alter(world, who, { holding: undefined })
  if (held && conditionOf(held, 'pinned')?.holder === who) endCondition(world, holding, 'pinned')
}

export function takeHold(world: StarsWorld, holder: Id, who: Id): void {
  letGo(world, holder)
  letGo(world, who)
  gainCondition(world, who, 'pinned')
  const pinned = conditionOf(world.character(who), 'pinned')
  if (pinned) alterCondition(world, who, pinned.id, { holder })
  alter(world, holder, { holding: who })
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
