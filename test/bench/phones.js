import { joinAs, openPhone } from '../e2e/phones'
import { acceptAll, PhoneClient, turnPhonesOn } from '../fixtures/phone'
import { timeKey } from './support/frames'
import { fightOf, pageOn } from './support/scene'
import { spread } from './support/statistics'

const PHONES = 8
const MOST_SLOWDOWN = 1.1
const MOST_KB = 200

/** Runs on a phone. Notes the end of each frame in which the turn's banner has changed. */
function watchBanner() {
  window.shownAt = []
  new MutationObserver(() =>
    requestAnimationFrame(() => setTimeout(() => window.shownAt.push(performance.timeOrigin + performance.now()))),
  ).observe(document.querySelector('.turn-banner'), { subtree: true, childList: true, characterData: true })
}

/** Runs on the GM's page. */
function watchKeys() {
  window.pressedAt = []
  addEventListener('keydown', (event) => window.pressedAt.push(performance.timeOrigin + event.timeStamp), true)
}

/** What crossed the network for the page, headers included, with a card's art on the screen. */
async function kilobytesOf(phone) {
  await phone.locator('.card-frame').first().waitFor()
  return phone.evaluate(async () => {
    await document.fonts.ready
    return performance.getEntries().reduce((bytes, { transferSize = 0 }) => bytes + transferSize, 0) / 1_000
  })
}

const CARD = {
  'saga-machine': { injuries: [{ kind: 'grave', value: 3, card: '8♠' }] },
  'these-lucky-stars': { wounds: [{ type: 'fracture', severity: 'minor' }] },
}

export async function measureCampaign({ browser, campaign, rules, huge, long }) {
  if (!long && (huge || rules !== 'saga-machine')) return []
  const [rounds, repeats] = long ? [3, 15] : [2, 7]
  const { app } = await fightOf(10, campaign, rules)
  const names = Array.from({ length: PHONES }, (_, n) => `Player ${n + 1}`)
  for (const name of names) {
    const { created } = await app.send('addCharacter', { name, state: CARD[rules] })
    await app.send('joinEncounter', { who: created })
  }
  const { page } = await pageOn(browser, app)
  await page.evaluate(watchKeys)

  async function timeNextTurn() {
    app.hangUp()
    return (await timeKey(page, 'Space', { repeats })).ms
  }

  // With and without take turns, so that a drift in the machine's speed falls on both. The best of each counts.
  const [without, withPhones, delays, loads] = [[], [], [], []]
  for (let round = 0; round < rounds; round++) {
    without.push(await timeNextTurn())
    const url = await turnPhonesOn(app)
    // A real phone draws on its own processor, so only the one that is timed draws here. It joins, and is told, last.
    for (const name of names.slice(1)) {
      await (await new PhoneClient(url).connect()).ask(name)
      await acceptAll(app)
    }
    const phone = await joinAs(await openPhone(browser, url), app, names[0])
    loads.push(await kilobytesOf(phone))
    await phone.evaluate(watchBanner)
    await page.evaluate(() => (window.pressedAt.length = 0))
    withPhones.push(await timeNextTurn())
    await page.waitForTimeout(250)
    const pressed = await page.evaluate(() => window.pressedAt)
    const shown = await phone.evaluate(() => window.shownAt)
    delays.push(...pressed.map((at) => (shown.find((time) => time > at) ?? Infinity) - at))
    await phone.context().close()
    await app.call('switchPhones', { address: null })
  }
  await page.close()
  await app.stop()

  const [alone, watched, load] = [Math.min(...without), Math.min(...withPhones), Math.max(...loads)]
  return [
    {
      name: `Next turn with ${PHONES} phones, against none`,
      note: `${(watched / alone).toFixed(2)}× (${watched.toFixed(1)}, ${alone.toFixed(1)} ms)`,
      target: MOST_SLOWDOWN,
      met: watched <= MOST_SLOWDOWN * alone,
    },
    { name: 'From the GM’s key to a phone’s frame', target: 100, ...spread(delays) },
    { name: 'A phone’s first load', note: `${load.toFixed(0)} kB`, target: MOST_KB, met: load < MOST_KB },
  ]
}
