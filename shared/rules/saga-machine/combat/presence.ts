import type { Encounter } from '../../../engine/records'
import type { SagaCharacter, SagaWorld } from '../game'

/** The combatants who have not fled. */
export const stillThere = (world: SagaWorld, { order, withdrawn }: Encounter): SagaCharacter[] =>
  order.filter((id) => withdrawn[id] !== 'fled').map((id) => world.character(id))
