import { useSessionStorage } from '@vueuse/core'
import { computed, watch, type Ref } from 'vue'
import { daysPassed } from '@shared/downtime/outcomes'
import { isOutcome } from '@shared/engine/outcome'
import { useCampaign } from '../../campaign/store'

/**
 * After an early stop, Advance offers the days that are left. Once they have been played, by whatever means, or the
 * stop is undone, it goes back to the count that the GM had chosen.
 */
export function offerDaysLeft(advanceBy: Ref<number>): void {
  const { records, campaign } = useCampaign()
  const stays = computed(() => records.feed.flatMap((line) => (isOutcome(daysPassed, line) ? [line] : [])))
  /** `line` is the journal's for the Advance that stopped, and `left` is what was last offered. */
  const stop = useSessionStorage(`advanceStopped ${campaign.uuid}`, { line: 0, chosen: 0, left: 0 })

  watch(
    () => stays.value.at(-1)?.id,
    (latest = 0, before = 0) => {
      const report = stays.value.at(-1)?.data
      // A count that the GM has picked since the stop is theirs to keep.
      if (advanceBy.value !== stop.value.left) stop.value.line = 0
      if (!stop.value.line && latest > before && report?.asked === advanceBy.value && report.played < report.asked)
        stop.value = { line: latest, chosen: report.asked, left: 0 }

      const { line, chosen } = stop.value
      if (!line) return
      const since = stays.value.filter(({ id }) => id >= line)
      const left = since.reduce((days, { data }) => days - data.played, chosen)
      const over = since[0]?.id !== line || left < 1
      advanceBy.value = over ? chosen : left
      stop.value = { line: over ? 0 : line, chosen, left }
    },
    // Days may have passed while another screen was shown.
    { immediate: stop.value.line > 0 },
  )
}
