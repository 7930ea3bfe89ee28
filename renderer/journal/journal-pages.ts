import { computed, reactive, shallowRef, watch } from 'vue'
import { LONGEST_PAGE, readJournal, type JournalPage } from '@shared/api/calls/journal'
import type { JournalKind } from '@shared/engine/outcome'
import type { Id } from '@shared/engine/records'
import { ask } from '../campaign/client'
import { useCampaign } from '../campaign/store'

const PAGE = 150

export interface Filters {
  search: string
  who: Id | null
  kind: JournalKind | null
  chapter: Id | null
}

export const noFilters = (): Filters => ({ search: '', who: null, kind: null, chapter: null })

/** The newest lines that pass the filters, kept up to date, and as many earlier pages as have been asked for. */
export function useJournalPages() {
  const { records } = useCampaign()
  const filters = reactive(noFilters())
  const routine = shallowRef(false)
  /** A search includes turns and upkeep. */
  const searching = computed(() => Boolean(filters.search.trim() || filters.kind))
  const query = computed(() => ({ ...filters, routine: routine.value || searching.value }))
  const page = shallowRef<JournalPage | null>(null)
  /** Changes when `page` answers other filters than it did. */
  const answeredQuery = shallowRef('')
  let newest = 0
  let loading = false

  async function load(range: { count: number; before?: Id }, merged: (found: JournalPage) => JournalPage) {
    const mine = ++newest
    const asked = JSON.stringify(query.value)
    loading = true
    const found = await ask(readJournal, { ...query.value, ...range })
    if (mine !== newest) return
    loading = false
    if (!found) return
    page.value = merged(found)
    answeredQuery.value = asked
  }

  const loadNewest = (count: number) => load({ count: Math.min(count, LONGEST_PAGE) }, (found) => found)

  function loadEarlier() {
    const held = page.value
    if (loading || !held?.more) return
    void load({ count: PAGE, before: held.lines[0]?.id }, ({ lines, more, characters, fights }) => ({
      lines: [...lines, ...held.lines],
      more,
      characters: { ...characters, ...held.characters },
      fights: { ...fights, ...held.fights },
    }))
  }

  watch(query, () => loadNewest(PAGE), { immediate: true })
  watch(
    () => records.revision,
    () => loadNewest(Math.max(PAGE, page.value?.lines.length ?? 0)),
  )

  return { filters, routine, searching, page, answeredQuery, loadEarlier }
}
