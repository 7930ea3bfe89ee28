import { until, useEventListener, useTimeoutFn } from '@vueuse/core'
import { computed, onScopeDispose, ref, watch, type MaybeRefOrGetter } from 'vue'
import type { Reply } from '@shared/api/call'
import { LOST } from '../campaign/client'
import { useCampaign } from '../campaign/store'
import { unsent, useUnsentList } from '../campaign/unsent'
import { complain } from '../ui/notices'

const PAUSE_MS = 1_000

/**
 * Writes what is typed, with no Save button: at a pause, on leaving the field, and as the form or the page closes.
 * A run of keystrokes in one field is one write, and so one Undo. Until it is written, it is kept under `subject`.
 */
export function useAutosave<Change>(
  subject: MaybeRefOrGetter<string>,
  merge: (earlier: Change, later: Change) => Change,
  write: (change: Change, what: string, intent: string) => Promise<Reply>,
) {
  const store = useCampaign()
  const edits = useUnsentList<{ change: Change; what: string }>(subject)
  const problem = ref('')
  /** The intent of the edit that further typing can still join. */
  let open: string | null = null
  let writing = Promise.resolve(true)

  const allBut = (intent: string | null) => edits.value.filter((edit) => edit.intent !== intent)

  async function writeClosed(): Promise<boolean> {
    for (let [edit] = edits.value; edit && edit.intent !== open; [edit] = edits.value) {
      const reply = await write(edit.value.change, edit.value.what, edit.intent)
      problem.value = reply.ok ? '' : reply.error
      if (!reply.ok) return false
      edits.value = allBut(edit.intent)
    }
    if (!edits.value.length) problem.value = ''
    return true
  }

  /** True once everything so far is on disk. */
  function save(): Promise<boolean> {
    open = null
    return (writing = writing.then(writeClosed))
  }
  const pause = useTimeoutFn(save, PAUSE_MS, { immediate: false })

  function note(change: Change, what: string): void {
    const joined = edits.value.find(({ intent, value }) => intent === open && value.what === what)
    if (!joined) void save()
    const edit = unsent({ change: joined ? merge(joined.value.change, change) : change, what })
    edits.value = [...allBut(open), edit]
    open = edit.intent
    pause.start()
  }

  function discard(): void {
    open = null
    edits.value = []
    problem.value = ''
  }

  useEventListener(['pagehide', 'blur', 'focusout'], save)
  watch(() => store.lost, save, { immediate: true })
  onScopeDispose(async () => {
    while (!(await save()) && problem.value === LOST.error) await until(() => store.lost).toBe(false)
    if (problem.value) complain(`The last change was not saved, and is kept where you typed it. ${problem.value}`)
  })

  return { unsaved: computed(() => edits.value.map(({ value }) => value.change)), edits, problem, note, save, discard }
}
