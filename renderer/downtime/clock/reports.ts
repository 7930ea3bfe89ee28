import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { daysPassed, type StayReport } from '@shared/downtime/outcomes'
import { isOutcome, outcomesOf } from '@shared/engine/outcome'
import { useCampaign } from '../../campaign/store'

export const useReportDialog = defineStore('reportDialog', () => ({ report: shallowRef<StayReport | null>(null) }))

export const latestReport = () => outcomesOf(daysPassed, useCampaign().records.feed).at(-1) ?? null

/** Shows the report whenever days have just been played, however that was asked for. An undo takes it away. */
export function showNewReports(): void {
  const { records } = useCampaign()
  const dialog = useReportDialog()
  let newest = records.feed.at(-1)?.id ?? 0
  dialog.report = null

  watch(
    () => records.feed.at(-1),
    (line) => {
      const isNew = line && line.id > newest
      newest = Math.max(newest, line?.id ?? 0)
      if (!isNew) dialog.report = null
      else if (isOutcome(daysPassed, line)) dialog.report = line.data.days.length || line.data.stop ? line.data : null
    },
  )
}
