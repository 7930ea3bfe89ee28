import { spread } from './statistics.js'

const WARM_UPS = 3
const REPEATS = 11
const PAUSE_MS = 250

/** Undo's label changes only when a command is on disk, in the same DOM update as its row. */
const COMMITTED = '.undo-buttons'

/** Runs in the page. The result is there when `selector` finds something whose text is not what it was. */
function watchForResult(selector) {
  const words = () => document.querySelector(selector)?.textContent
  const before = words()
  let pressed
  addEventListener('keydown', (event) => (pressed = event.timeStamp), {
    capture: true,
    signal: AbortSignal.timeout(5_000),
  })
  window.result = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${selector} did not change.`)), 10_000)
    const observer = new MutationObserver(() => {
      if (!words() || words() === before) return
      observer.disconnect()
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => resolve(performance.now() - pressed)
        port2.postMessage(null)
      })
    })
    observer.observe(document.body, { subtree: true, childList: true, characterData: true })
  })
}

/** From a key press to the end of the first frame that shows its result. `prepare` runs untimed before each. */
export async function timeKey(page, key, { prepare = async () => {}, shows = COMMITTED, repeats = REPEATS } = {}) {
  const samples = []
  for (let n = 0; n < WARM_UPS + repeats; n++) {
    await prepare(n)
    await page.waitForTimeout(PAUSE_MS / 2)
    await page.evaluate(watchForResult, shows)
    await page.waitForTimeout(PAUSE_MS / 2)
    await page.keyboard.press(typeof key === 'function' ? key(n) : key)
    samples.push(await page.evaluate(() => window.result))
  }
  return spread(samples.slice(WARM_UPS))
}

/** Runs `measure` as on an old laptop. Only the page is slowed. */
export async function slowed(page, measure) {
  const devTools = await page.context().newCDPSession(page)
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  const result = await measure()
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 })
  return result
}

/** An init script: `window.usable` is the end of the first frame that shows whose turn it is. */
export function watchForFight() {
  window.usable = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[data-row][aria-current]')) return
      observer.disconnect()
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => resolve({ sinceLoad: performance.now(), at: Date.now() })
        port2.postMessage(null)
      })
    })
    observer.observe(document, { subtree: true, childList: true })
  })
}

/** Runs in the page. The browser hands over pointer moves at the start of a frame, so this is that frame's work. */
export function watchDragFrames() {
  window.dragFrames = []
  addEventListener(
    'pointermove',
    () => {
      const start = performance.now()
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => window.dragFrames.push(performance.now() - start)
        port2.postMessage(null)
      })
    },
    true,
  )
}
