import { shallowRef, watch } from 'vue'
import { listPrepared } from '@shared/api/calls/roster'
import { stillToCome, type PreparedGroup } from '@shared/engine/records/prepared-encounter'
import { ask } from '../campaign/client'
import { useCampaign } from '../campaign/store'

/** Those who have yet to come into the running fight. It asks again only when some arrive, so a turn costs nothing. */
export function useReinforcements() {
  const { records } = useCampaign()
  const waiting = shallowRef<PreparedGroup[]>([])

  watch(
    () => JSON.stringify(records.encounter?.prepared),
    async () => {
      const all = records.encounter?.prepared ? await ask(listPrepared, {}) : []
      const { encounter } = records
      const prepared = all?.find(({ id }) => id === encounter?.prepared?.id)
      waiting.value = prepared && encounter ? stillToCome(prepared, encounter) : []
    },
    { immediate: true },
  )
  return waiting
}
