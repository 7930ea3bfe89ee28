import { effectScope } from 'vue'
import { preparedGroupSchema } from '@shared/engine/records/prepared-encounter'
import { warmWorkersOn } from './ask-worker'
import { useFight, useOrders } from './use-fight'

/** Gets the workers ready for a forecast, by setting the party on four nameless NPCs. */
export function rehearse(): void {
  const scope = effectScope()
  const groups = [preparedGroupSchema.parse({ id: 1, count: 4 })]
  const fight = scope.run(() => useFight({ groups }, useOrders()).value)
  scope.stop()
  if (fight) warmWorkersOn(fight)
}
