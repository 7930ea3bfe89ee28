import { namesOf } from '../../../engine/characters'
import type { Encounter, Id } from '../../../engine/records'
import { refuse } from '../../../engine/refusal'
import type { SagaCharacter, SagaWorld } from '../game'

/** The combatants who have not fled. */
export const stillThere = (world: SagaWorld, { order, withdrawn }: Encounter): SagaCharacter[] =>
  order.filter((id) => withdrawn[id] !== 'fled').map((id) => world.character(id))

/** Those of them who are alive. It refuses if none is. */
export function livingAmong(world: SagaWorld, who: Id[]): Id[] {
  const living = who.filter((id) => !world.character(id).state.dead)
  return living.length ? living : refuse(`${namesOf(world, who)} ${who.length > 1 ? 'are' : 'is'} dead.`)
}
