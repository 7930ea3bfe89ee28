import { computed } from 'vue'
import type { Id, Withdrawal } from '@shared/engine/records'
import { useCampaign } from '../../campaign/store'
import { useTracker } from './tracker'

export type RowStatus = 'active' | 'acted' | 'waiting' | 'resting' | Withdrawal

/** Where each combatant stands in the round, and who is selected. */
export function useRowStatus() {
  const { records } = useCampaign()
  const tracker = useTracker()
  const acting = computed(() => new Set(tracker.acting))
  const acted = computed(() => new Set(records.encounter?.acted))

  function statusOf(id: Id): RowStatus {
    if (!records.encounter) return 'resting'
    return (
      records.encounter.withdrawn[id] ?? (acting.value.has(id) ? 'active' : acted.value.has(id) ? 'acted' : 'waiting')
    )
  }

  return { statusOf, selected: computed(() => new Set(tracker.selected)) }
}
