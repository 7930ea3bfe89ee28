import type { App } from 'vue'
import { logError } from '@shared/api/calls/errors'
import { LIMITS } from '@shared/engine/records/limits'
import { pageEvents, request } from '../campaign/client'
import { complain } from '../ui/notices'

/** An error that comes with every frame is logged once in this long. */
const QUIET_MS = 5_000

const DIALOG = 'dialog[open], [role=dialog]'

let last = { details: '', time: 0 }

async function report(problem: unknown): Promise<void> {
  const details = String((problem instanceof Error && problem.stack) || problem).slice(0, LIMITS.note)
  if (details === last.details && Date.now() - last.time < QUIET_MS) return
  last = { details, time: Date.now() }
  const reply = await request(logError, { details })
  if (reply.ok)
    complain(`Something went wrong on this screen. Your campaign is safe. The details are in ${reply.value}.`)
}

/** A browser never asks again for a part of the app that it once failed to get, until the page is reloaded. */
function reloadIfPartsWereMissed(): void {
  let wasLost = false
  let isLost = false
  let missed = false
  // An open dialog holds choices that the GM is still making.
  const mend = () => wasLost && !isLost && missed && !document.querySelector(DIALOG) && location.reload()
  addEventListener('keyup', mend)
  addEventListener('pointerup', mend)
  addEventListener('vite:preloadError', () => {
    missed = true
    mend()
  })
  pageEvents.on(({ type }) => {
    isLost = type === 'lost'
    wasLost ||= isLost
    mend()
  })
}

export function catchUnexpectedErrors(app: App): void {
  app.config.errorHandler = (problem) => reportError(problem)
  // An event with no error is the browser's own remark, such as that a ResizeObserver has more to do.
  addEventListener('error', ({ error }) => error && report(error))
  addEventListener('unhandledrejection', ({ reason }) => report(reason))
  reloadIfPartsWereMissed()
}
