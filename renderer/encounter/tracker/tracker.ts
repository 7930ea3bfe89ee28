import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { actingTogether } from '@shared/engine/fight/groups'
import { isInParty, type Id } from '@shared/engine/records'
import { useCampaign, worldOf } from '../../campaign/store'
import { keepIfEqual, keepIfSame } from '../../ui/keep-if-same'
import { groupsOf, linesOf, type TrackerGroup } from './lines'
import { usePlacings } from './placings'

/** Who has a row, and which rows the GM has selected. */
export const useTracker = defineStore('tracker', () => {
  const store = useCampaign()
  const { records } = store

  const fighting = computed(() => records.encounter !== null)

  /** The combatants in turn order, or with no fight the party. */
  const order = computed<Id[]>((old) =>
    keepIfSame(
      records.encounter?.order ??
        [...records.characters.values()]
          .filter(isInParty)
          .map(({ id }) => id)
          .sort((a, b) => a - b),
      old,
    ),
  )

  const { placedAs, isOut } = usePlacings(order)

  const groups = computed<TrackerGroup[]>((old) =>
    keepIfEqual(groupsOf(order.value.flatMap((id) => placedAs(id) ?? [])), old),
  )
  const groupOf = computed(() => new Map(groups.value.flatMap((group) => group.members.map((id) => [id, group]))))
  /** The keys of the groups that show a row for each copy. */
  const unfolded = shallowRef<string[]>([])
  const lines = computed(() => linesOf(order.value, groupOf.value, unfolded.value))
  /** Everyone, as they stand on the screen. */
  const rows = computed(() => lines.value.flatMap(({ ids }) => ids))

  function foldedGroupOf(id: Id | null | undefined): TrackerGroup | undefined {
    const group = groupOf.value.get(id ?? 0)
    return group && !unfolded.value.includes(group.key) ? group : undefined
  }

  function toggleFold({ key }: TrackerGroup) {
    const others = unfolded.value.filter((other) => other !== key)
    unfolded.value = unfolded.value.includes(key) ? others : [...others, key]
  }

  /** Those of a group who are still in the fight, or all of it if none is. */
  function standingIn(key: string): Id[] {
    const members = groups.value.find((group) => group.key === key)?.members ?? []
    return members.every(isOut) ? members : members.filter((id) => !isOut(id))
  }

  const picked = shallowRef<Id[]>([])
  // A selection means nothing in another campaign, and would hide who is up in another fight.
  watch([() => records.campaign?.uuid, () => records.campaign?.encounter], () => {
    select([])
    unfolded.value = []
  })
  const selected = computed<Id[]>((old) =>
    keepIfSame(
      rows.value.filter((id) => picked.value.includes(id)),
      old,
    ),
  )
  const turn = computed(() => records.encounter?.turn ?? null)

  /** Whose turn it is: the holder's, and that of the copies who act with the holder in a folded group. */
  const acting = computed<Id[]>((old) =>
    keepIfSame(foldedGroupOf(turn.value) ? actingTogether(worldOf(store.rules)) : [turn.value ?? []].flat(), old),
  )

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
    picked.value = keepIfSame(ids, picked.value)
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

  function goTo(next: Id | undefined, extend: boolean) {
    const id = next ?? inspectedId.value
    if (id !== undefined) pick(id, { shiftKey: extend, ctrlKey: false, metaKey: false })
  }

  /** To the line above or below. A selection that is being extended takes in the whole of a group. */
  function step(by: 1 | -1, extend: boolean) {
    const shown = lines.value.filter(({ ids }) => ids.length)
    const place = shown.findIndex(({ ids }) => ids.includes(inspectedId.value ?? 0))
    const farEnd = (line: number) => shown[line]?.ids.at(by > 0 ? -1 : 0)
    if (extend) return goTo(farEnd(place) === inspectedId.value ? farEnd(place + by) : farEnd(place), true)
    const ids = shown[place + by]?.ids ?? []
    goTo(ids.find((id) => !isOut(id)) ?? ids[0], false)
  }

  /** To the next cell of a group, either way. */
  function stepAcross(by: 1 | -1, extend: boolean) {
    const members = foldedGroupOf(inspectedId.value)?.members ?? []
    goTo(members[members.indexOf(inspectedId.value ?? 0) + by], extend)
  }

  return {
    fighting,
    order,
    lines,
    rows,
    groupOf,
    unfolded,
    selected,
    turn,
    acting,
    inspectedId,
    inspected,
    subjects,
    foldedGroupOf,
    toggleFold,
    placedAs,
    isOut,
    standingIn,
    select,
    pick,
    step,
    stepAcross,
  }
})
