import { refAutoReset, useLocalStorage } from '@vueuse/core'
import { ref, shallowRef } from 'vue'
import type { Act, PhoneMessage, PhoneRequest, PhoneScreen } from '@shared/api/phone-messages'

const FIRST_RETRY_MS = 300
const LONGEST_RETRY_MS = 4_000
/** The app sends something every five seconds. A socket whose network has gone may never say so. */
const SILENCE_MS = 12_000

export const screen = shallowRef<PhoneScreen | null>(null)
export const online = ref(false)
/** Why this phone no longer has its character. */
export const dropped = ref('')
/** A refusal, or other word of the last act. */
export const remark = refAutoReset('', 5_000)

const token = useLocalStorage('token', '', { flush: 'sync' })
/** An act whose reply was lost is sent again under the same id, and so is not done twice. */
const unanswered = new Map<string, { request: PhoneRequest; settle(error: string | null): void }>()
let socket: WebSocket | undefined
let timer: ReturnType<typeof setTimeout> | undefined
let retryMs = FIRST_RETRY_MS

function connectIn(ms: number): void {
  clearTimeout(timer)
  // Tabs that were left behind would otherwise keep taking the place of the one in use.
  timer = setTimeout(() => document.hidden || connect(), ms)
}

function settle(id: string, error: string | null): void {
  unanswered.get(id)?.settle(error)
  unanswered.delete(id)
}

function forget(why: string): void {
  token.value = ''
  dropped.value = why
  screen.value = null
  for (const id of unanswered.keys()) settle(id, why)
}

/** `offered` is the token that the socket was opened with. Another tab may have been given one since. */
function hear(message: PhoneMessage, offered: string): void {
  if (message.type === 'token') token.value = message.token
  if (message.type === 'dropped') forget(message.why)
  if (message.type === 'reply') settle(message.id, message.error)
  if (message.type !== 'screen') return
  if (message.screen.stage !== 'choosing') dropped.value = ''
  else if (offered && offered === token.value) forget('This phone is no longer connected. Ask again.')
  screen.value = message.screen
}

function connect(): void {
  if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close()
  online.value = false
  const offered = token.value
  const opened = (socket = new WebSocket(`ws://${location.host}/?token=${encodeURIComponent(offered)}`))
  connectIn(SILENCE_MS)
  opened.onmessage = ({ data }) => {
    connectIn(SILENCE_MS)
    hear(JSON.parse(data), offered)
    if (online.value) return
    online.value = true
    retryMs = FIRST_RETRY_MS
    for (const { request } of unanswered.values()) opened.send(JSON.stringify(request))
  }
  opened.onclose = () => {
    online.value = false
    connectIn(retryMs)
    retryMs = Math.min(LONGEST_RETRY_MS, 2 * retryMs)
  }
}

/** A phone that wakes, or finds its network again, cannot trust the socket that it had. */
export function stayConnected(): void {
  connect()
  addEventListener('online', connect)
  addEventListener('offline', () => (online.value = false))
  document.addEventListener('visibilitychange', () => document.hidden || connect())
}

/** `crypto.randomUUID` needs a secure context, and this does not. */
const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join('_')

type WithoutId<Request> = Request extends unknown ? Omit<Request, 'id'> : never

/** Gives the reason for a refusal, or null. */
export function request(asked: WithoutId<PhoneRequest>): Promise<string | null> {
  if (!online.value) return Promise.resolve('There is no connection just now. Tell the GM, or try again.')
  const request = { ...asked, id: newId() }
  socket?.send(JSON.stringify(request))
  return new Promise((settle) => unanswered.set(request.id, { request, settle }))
}

export const act = (act: Act) => request({ type: 'act', act })
