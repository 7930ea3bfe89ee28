import { changeTiming } from '../engine/actions/timed-effects'
import type { TimedEffect } from '../engine/actions/schema'
import type { Character, Id } from '../engine/records'
import type { World } from '../engine/world'

/** Whether the effect can change nothing as its bearer now is: it only makes notes, or its check cannot be failed. */
function isIdle(world: World, who: Id, { title, timing }: TimedEffect): boolean {
  if (!timing || timing.check?.ends) return false
  if (timing.steps.every(({ kind }) => kind === 'note')) return true
  return timing.check !== undefined && world.rules.actions.odds(world, who, timing.check, null, title) > 1 - 1e-9
}

/**
 * For a forecast, in which an hourly effect would otherwise be rolled thousands of times a run to no purpose. It stops
 * each recurring effect that is idle, or `all` of them, and starts the others again. A stopped effect is still held.
 */
export function stopIdleEffects(world: World, atFirst: Character, all: boolean): void {
  for (const { id, timing } of atFirst.state.effects) {
    if (typeof timing?.every !== 'number') continue
    const held = world.character(atFirst.id).state.effects.find((effect) => effect.id === id)
    if (!held?.timing) continue
    const every = all || isIdle(world, atFirst.id, held) ? Infinity : timing.every
    if (every !== held.timing.every) changeTiming(world, atFirst.id, id, { every })
  }
}
