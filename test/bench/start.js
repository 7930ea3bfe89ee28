import { watchForFight } from './support/frames'
import { fightOf, VIEWPORT } from './support/scene'
import { spread } from './support/statistics'

const REPEATS = 5

export async function measureCampaign({ browser, campaign, rules }) {
  const { app } = await fightOf(10, campaign, rules)

  /** Each page has a new profile, so nothing is cached. */
  async function load(before) {
    const page = await browser.newPage(VIEWPORT)
    await page.addInitScript(watchForFight)
    // The browser is busy with its own new window for a while.
    await page.waitForTimeout(1_000)
    const started = Date.now()
    await before?.()
    await page.goto(app.url, { waitUntil: 'commit' })
    const { sinceLoad, at } = await page.evaluate(() => window.usable)
    await page.close()
    return { sinceLoad, sinceStart: at - started }
  }

  const loads = []
  const starts = []
  for (let n = 0; n < REPEATS; n++) loads.push((await load()).sinceLoad)
  for (let n = 0; n < REPEATS; n++) {
    await app.kill()
    starts.push((await load(() => app.start())).sinceStart)
  }
  await app.stop()
  return [
    { name: 'Cold page load to a fight of 10', target: 240, ...spread(loads) },
    { name: 'Start of the process to a usable fight', target: 1_000, ...spread(starts) },
  ]
}
