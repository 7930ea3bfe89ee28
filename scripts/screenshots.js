// Plays the demos with fixed dice, and takes the pictures in docs/images.
import { chromium, expect } from '@playwright/test'
import { FixedApp } from '../test/e2e/fixed-app.js'
import { MID_FIGHT } from '../test/e2e/mid-fight.js'
import { Timeline } from '../test/e2e/timeline.js'
import { Tracker } from '../test/e2e/tracker.js'
import { launchOptions } from './browser.js'

const app = await new FixedApp().start()
const browser = await chromium.launch(launchOptions())
const context = await browser.newContext({
  viewport: { width: 1366, height: 768 },
  colorScheme: 'dark',
  reducedMotion: 'reduce',
})
await context.addInitScript(() => localStorage.setItem('hints taken', '99'))
const page = await context.newPage()
const tracker = new Tracker(page)

/** Waits for two pictures in a row to be the same, since a forecast sharpens for a while. */
async function take(name, of = page) {
  await of.waitForLoadState('networkidle')
  const picture = () => of.screenshot({ path: `docs/images/${name}.png` })
  let [before, now] = [Buffer.of(), await picture()]
  while (!now.equals(before)) {
    await of.waitForTimeout(1_000)
    ;[before, now] = [now, await picture()]
  }
  console.log(`docs/images/${name}.png`)
}

async function openFight(rules) {
  await app.call('openDemo', { rules })
  await MID_FIGHT[rules](app)
  await page.goto('about:blank')
  await page.goto(app.url)
  await tracker.active.waitFor()
}

async function takeMidDrag(name, { inspected, amount, target }) {
  await tracker.select(inspected)
  await page.keyboard.type(amount)
  await tracker.carry(tracker.token, tracker.row(target))
  await tracker.preview(target).waitFor()
  await take(name)
  await page.keyboard.press('Escape')
  await page.mouse.up()
  await page.mouse.move(0, 0)
}

async function takePlayerDisplay() {
  const display = await context.newPage()
  await display.goto(await app.call('openPlayerDisplay'))
  await display.getByRole('list', { name: 'Turn order' }).waitFor()
  await expect(display.locator('.shown-cards.large')).toBeHidden({ timeout: 15_000 })
  await take('player-display', display)
  await display.close()
}

async function takeJoker() {
  const { id } = app.named('Ilsabet')
  await app.send(
    'damage',
    { who: [id], amount: 3, type: 'cut', critical: true, attacker: app.named('Wrecker 1').id },
    { [`${id}:flip:0`]: 'Joker 1', [`${id}:flip:0:1`]: '10♥', [`${id}:flip:0:2`]: 'Q♣' },
  )
  await page.getByRole('dialog').waitFor()
  await take('card')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
}

async function takeDowntime() {
  await app.send('endEncounter')
  await app.send('dealWithDanger', { who: [app.named('Odo').id] })
  await page.keyboard.press('Alt+3')
  await new Timeline(page).row('Everyone').waitFor()
  await page.keyboard.press('Shift+P')
  await expect(tracker.undo).toContainText(/plan/i, { timeout: 30_000 })
  await take('downtime')
}

try {
  await openFight('saga-machine')
  await takeMidDrag('encounter', { inspected: 'Odo', amount: '9', target: 'Mother Brine' })
  await takePlayerDisplay()
  await takeJoker()
  await takeDowntime()
  await openFight('these-lucky-stars')
  await takeMidDrag('lucky-stars', { inspected: 'Marisol', amount: '4', target: 'Bailiff 1' })
} finally {
  await browser.close()
  await app.stop()
}
