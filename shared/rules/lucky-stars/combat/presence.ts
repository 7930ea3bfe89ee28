import { namesOf } from '../../../engine/characters'
import type { Id } from '../../../engine/records'
import { refuse } from '../../../engine/refusal'
import { isDown } from '../conditions/standing'
import type { StarsWorld } from '../game'

/** Those of a command's targets to whom anything can still happen. It refuses if there are none. */
export function living(world: StarsWorld, who: Id[]): Id[] {
  const alive = who.filter((id) => !isDown(world.character(id)))
  if (alive.length) return alive
  const state = who.every((id) => world.character(id).state.dead) ? 'dead' : 'out of the fight'
  return refuse(`${namesOf(world, who)} ${who.length > 1 ? 'are' : 'is'} ${state}.`)
}
