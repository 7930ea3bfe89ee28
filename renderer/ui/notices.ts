import { shallowRef } from 'vue'

export interface Notice {
  message: string
  problem: boolean
}

export const notice = shallowRef<Notice | null>(null)
let fading: ReturnType<typeof setTimeout> | undefined

function post(posted: Notice): void {
  notice.value = posted
  clearTimeout(fading)
  fading = setTimeout(() => (notice.value = null), 4_000 + 50 * posted.message.length)
}

/** Says that something is done. */
export const notify = (message: string) => post({ message, problem: false })

/** Says why something was not done. */
export const complain = (message: string) => post({ message, problem: true })
