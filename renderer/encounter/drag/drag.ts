import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch, type Component } from 'vue'
import { findCommand } from '@shared/api/all-commands'
import type { CommandRequest } from '@shared/engine/command'
import { journalLines, type JournalLine } from '@shared/engine/journal'
import type { Preview } from '@shared/engine/preview'
import type { Character, GameTypes, Id } from '@shared/engine/records'
import { parseOrRefuse } from '@shared/engine/records/fields'
import { Refusal } from '@shared/engine/refusal'
import { toned, type Phrase } from '@shared/engine/text/phrase'
import { previewRules, useCampaign } from '../../campaign/store'
import { sendRequest } from '../../campaign/writes'
import { complain } from '../../ui/notices'
import { useTracker } from '../tracker/tracker'
import { dragOverRows, rowAround, type Row } from './drag-over-rows'

/** What one target of a blast takes, if not all of it. */
export type Share = 'half' | 'none' | number

export const sharesOf = (amount: number, shares: Record<Id, Share>): Record<Id, number> =>
  Object.fromEntries(
    Object.entries(shares).map(([id, share]) => [
      id,
      share === 'half' ? Math.floor(amount / 2) : share === 'none' ? 0 : share,
    ]),
  )

/** Anything that can be dropped on a row: damage, a weapon, a card. */
export interface DragPayload {
  id: string
  /** What follows the pointer. */
  look(): { component: Component; props: object }
  /** The command that a drop sends, and that the preview runs. It may refuse. */
  request(targets: Id[], shares: Record<Id, Share>): CommandRequest
  /** The preview's words for one target. `lines` are what the command has reported so far. */
  preview(target: Id, lines: JournalLine[], preview: Preview<GameTypes>): Phrase
  /** Its full amount, if each of several targets can take a share. */
  amount?(): number
  /** Tick boxes and the like, shown while it is held. */
  Options?: Component
  /** Whose weapon it is. An attack on several rows leaves that one out. */
  wielder?: Id
  /** It catches everyone in an area. */
  isBlast?: boolean
  /** Those who attack with it, if it is a whole group's weapon. */
  attackers?(): Id[]
}

export interface RowPreview {
  words: Phrase
  after: Character | undefined
}

export const isInDialog = (target: EventTarget | null) =>
  target instanceof Element && target.closest('dialog, [role=dialog]') !== null

const rowAt = ({ clientX, clientY }: PointerEvent) => rowAround(document.elementFromPoint(clientX, clientY))

/**
 * The damage, weapon or card being held, and its preview. It is `dragged`, `armed` by a click or a key until a row is
 * clicked, or `primed` by a typed number for the selected rows. Enter drops it on the selection.
 */
export const useDrag = defineStore('drag', () => {
  const store = useCampaign()
  const tracker = useTracker()
  const held = shallowRef<{ payload: DragPayload; how: 'dragged' | 'armed' | 'primed' } | null>(null)
  const pointer = shallowRef<{ x: number; y: number } | null>(null)
  const over = shallowRef<Row | null>(null)
  const shares = shallowRef<Record<Id, Share>>({})

  /** Counts the releases: by a drop, by Esc, by a dialog or by a new turn. */
  const releases = shallowRef(0)

  const selection = computed(() => {
    const { wielder, attackers } = held.value?.payload ?? {}
    const wielders = attackers ? tracker.acting : [wielder]
    return tracker.selected.length > 1 ? tracker.selected.filter((id) => !wielders.includes(id)) : tracker.selected
  })

  /** On a group's name, damage, a blast and another group's attack go to all of it, and anything else to its first copy. */
  function targetsAt(row: Row): Id[] {
    if (typeof row === 'number') return selection.value.includes(row) ? selection.value : [row]
    const { amount, attackers, isBlast } = held.value?.payload ?? {}
    const standing = tracker.standingIn(row)
    if (standing.every((id) => selection.value.includes(id))) return selection.value
    return amount || attackers || isBlast ? standing : standing.slice(0, 1)
  }

  const targets = computed(() => {
    if (!held.value) return []
    if (over.value !== null && held.value.how !== 'primed') return targetsAt(over.value)
    return held.value.how === 'dragged' ? [] : selection.value
  })

  const previews = computed(() => {
    const payload = held.value?.payload
    if (!payload || !targets.value.length) return new Map<Id, RowPreview>()
    const preview = previewRules(store.rules, (world) => {
      const { name, input } = payload.request(targets.value, targets.value.length > 1 ? shares.value : {})
      const command = findCommand(store.rules, name)
      command.run(world, parseOrRefuse(command.input, input))
    })
    const lines = journalLines(preview.world)
    const previewOf = (id: Id): RowPreview =>
      preview.refusal
        ? { words: toned('quiet', preview.refusal), after: undefined }
        : { words: payload.preview(id, lines, preview), after: preview.world.characters.changed.get(id) ?? undefined }
    return new Map(targets.value.map((id) => [id, previewOf(id)]))
  })

  function release() {
    held.value = pointer.value = over.value = null
    shares.value = {}
    releases.value++
  }

  function hold(payload: DragPayload, how: 'armed' | 'primed') {
    held.value = { payload, how }
  }

  /** A click on a token picks it up, and another puts it down. */
  function toggle(payload: DragPayload) {
    if (held.value?.payload.id === payload.id && held.value.how === 'armed') release()
    else hold(payload, 'armed')
  }

  // A dropped payload is released in the frame that shows its result, or at the next key or click.
  // Releasing it sooner would draw an extra frame, and delay the result.
  let landing: (() => void) | null = null
  function settle() {
    landing?.()
    landing = null
  }
  watch(() => store.records.revision, settle, { flush: 'sync' })
  useEventListener(['keydown', 'pointerdown'], settle, { capture: true })

  // A payload picked up on one turn is not meant for the next.
  watch([() => tracker.turn, () => store.records.encounter?.round], () => held.value?.how === 'dragged' || release())

  // Nor is it meant for the Enter that follows a dialog or a typed command.
  useEventListener('focusin', ({ target }) => {
    if (held.value && isInDialog(target)) release()
  })

  async function drop(payload: DragPayload, who: Id[]) {
    if (!who.length) return complain('Select a row first, or drag the token onto one.')
    try {
      const request = payload.request(who, who.length > 1 ? shares.value : {})
      const land = (landing = () => {
        release()
        // Rows left selected after a blast would all take the next drop.
        tracker.select(who.length === 1 ? who : [])
      })
      await sendRequest(request)
      if (landing === land) settle()
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal
      complain(refusal.message)
    }
  }

  function start(down: PointerEvent, payload: DragPayload) {
    dragOverRows(down, {
      start: () => (held.value = { payload, how: 'dragged' }),
      move(event) {
        pointer.value = { x: event.clientX, y: event.clientY }
        over.value = rowAt(event)
      },
      drop(event) {
        const row = rowAt(event)
        if (row !== null) void drop(payload, targetsAt(row))
        if (!landing) release()
      },
      cancel: release,
    })
  }

  const dropOn = (row: Row) => void (held.value && drop(held.value.payload, targetsAt(row)))

  function clickRow(id: Id, event: MouseEvent) {
    const picking = event.shiftKey || event.ctrlKey || event.metaKey
    if (held.value?.how === 'armed' && !picking) dropOn(id)
    else tracker.pick(id, event)
  }

  function share(id: Id, part: Share | null) {
    const { [id]: _, ...others } = shares.value
    shares.value = part === null ? others : { ...others, [id]: part }
  }

  return {
    held,
    releases,
    pointer,
    over,
    shares,
    targets,
    previews,
    hold,
    toggle,
    release,
    drop,
    start,
    dropOn,
    clickRow,
    share,
  }
})
