import { ref } from 'vue'
import type { Reply } from '@shared/api/call'

/**
 * Sends a dialog's command once, however often it is asked to. A refusal stays in the dialog, with all that was chosen.
 * The dialog's `unsent` text is kept until the command is on disk.
 */
export function useSubmit(done: () => void, unsent?: { forget(): void }) {
  const problem = ref('')
  let sending = false

  async function submit(send: () => Promise<Reply>): Promise<void> {
    if (sending) return
    sending = true
    const reply = await send()
    sending = reply.ok
    if (!reply.ok) return void (problem.value = reply.error)
    unsent?.forget()
    done()
  }

  return { problem, submit }
}
