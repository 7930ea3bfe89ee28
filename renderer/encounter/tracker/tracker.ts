import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { isInParty, type Id } from '@shared/engine/records'
import { useCampaign } from '../../campaign/store'

/** Keeps the array that it had while the ids are the same, so that a new turn does not redraw the list. */
const keepIfSame = (ids: Id[], old: Id[] = []) =>
  ids.length === old.length && ids.every((id, i) => id === old[i]) ? old : ids

/** Who has a row, and which rows the GM has selected. */
export const useTracker = defineStore('tracker', () => {
  const { records } = useCampaign()

  /** The combatants in turn order, or with no fight the party. */
  const rows = computed<Id[]>((old) =>
    keepIfSame(
      records.encounter?.order ??
        [...records.characters.values()]
          .filter(isInParty)
          .map(({ id }) => id)
          .sort((a, b) => a - b),
      old,
    ),
  )

  const picked = shallowRef<Id[]>([])
  // A selection means nothing in another campaign, and would hide who is up in another fight.
  watch([() => records.campaign?.uuid, () => records.campaign?.encounter], () => select([]))
  const selected = computed<Id[]>((old) =>
    keepIfSame(
      rows.value.filter((id) => picked.value.includes(id)),
      old,
    ),
  )
  const turn = computed(() => records.encounter?.turn ?? null)

  /** The one whom the inspector shows: the last picked, or whoever has the turn. */
  const inspectedId = computed(
    () => picked.value.findLast((id) => selected.value.includes(id)) ?? turn.value ?? rows.value[0],
  )
  const inspected = computed(() =>
    inspectedId.value === undefined ? undefined : records.characters.get(inspectedId.value),
  )

  /** Whom an action is for: the selection, or without one whoever the inspector shows. */
  const subjects = computed(() =>
    selected.value.length ? selected.value : inspected.value ? [inspected.value.id] : [],
  )

  function select(ids: Id[]) {
    picked.value = ids
  }

  /** A click: Ctrl adds or drops one row, and Shift takes everything from the first picked. */
  function pick(id: Id, { shiftKey, ctrlKey, metaKey }: Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>) {
    const anchor = picked.value.find((other) => selected.value.includes(other))
    if (ctrlKey || metaKey)
      return select(picked.value.includes(id) ? picked.value.filter((other) => other !== id) : [...picked.value, id])
    if (!shiftKey || anchor === undefined) return select([id])
    const [from, to] = [rows.value.indexOf(anchor), rows.value.indexOf(id)]
    select(from <= to ? rows.value.slice(from, to + 1) : rows.value.slice(to, from + 1).reverse())
  }

  function step(by: 1 | -1, extend: boolean) {
    const next = rows.value[rows.value.indexOf(inspectedId.value ?? 0) + by] ?? inspectedId.value
    if (next !== undefined) pick(next, { shiftKey: extend, ctrlKey: false, metaKey: false })
  }

  return { rows, selected, turn, inspectedId, inspected, subjects, select, pick, step }
})
