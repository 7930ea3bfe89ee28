import { ref } from 'vue'
import type { Reply } from '@shared/api/call'

/** Sends a dialog's command once, however often it is asked to. A refusal stays in the dialog, with all that was chosen. */
export function useSubmit(done: () => void) {
  const problem = ref('')
  let sending = false

  async function submit(send: () => Promise<Reply>): Promise<void> {
    if (sending) return
    sending = true
    const reply = await send()
    sending = reply.ok
    if (reply.ok) done()
    else problem.value = reply.error
  }

  return { problem, submit }
}
