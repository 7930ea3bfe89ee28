import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue'
import type { Reply } from '@shared/api/call'
import { useCampaign } from '../campaign/store'
import { complain } from '../ui/notices'

const PAUSE_MS = 1_000

interface Edit<Change> {
  change: Change
  what: string
}

/**
 * Writes what is typed, with no Save button: at a pause, on leaving the field, and as the form or the page closes.
 * A run of keystrokes in one field is one write, and so one Undo. What cannot be written is kept to be tried again.
 */
export function useAutosave<Change>(
  merge: (earlier: Change, later: Change) => Change,
  write: (change: Change, what: string) => Promise<Reply>,
) {
  const edits = shallowRef<Edit<Change>[]>([])
  const problem = ref('')
  /** The edit that further typing can still join. */
  let open: Edit<Change> | null = null
  let writing = Promise.resolve(true)

  async function writeClosed(): Promise<boolean> {
    for (let [edit] = edits.value; edit && edit !== open; [edit] = edits.value) {
      const reply = await write(edit.change, edit.what)
      problem.value = reply.ok ? '' : reply.error
      if (!reply.ok) return false
      edits.value = edits.value.slice(1)
    }
    return true
  }

  /** True once everything so far is on disk. */
  function save(): Promise<boolean> {
    open = null
    return (writing = writing.then(writeClosed))
  }
  const pause = useTimeoutFn(save, PAUSE_MS, { immediate: false })

  function note(change: Change, what: string): void {
    if (open?.what !== what) void save()
    const earlier = edits.value.filter((edit) => edit !== open)
    open = { change: open ? merge(open.change, change) : change, what }
    edits.value = [...earlier, open]
    pause.start()
  }

  function discard(): void {
    open = null
    edits.value = []
    problem.value = ''
  }

  useEventListener(['pagehide', 'blur', 'focusout'], save)
  const store = useCampaign()
  watch(
    () => store.lost,
    (lost) => lost || save(),
  )
  onScopeDispose(async () => (await save()) || complain(`The last change was not saved. ${problem.value}`))

  return { unsaved: computed(() => edits.value.map(({ change }) => change)), problem, note, save, discard }
}
