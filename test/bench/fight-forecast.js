import { App } from '../e2e/app'
import { AT_ONCE_MS, VIEWPORT } from './support/scene'
import { spread } from './support/statistics'

const TYPING_MS = 120
const GAMES = { 'saga-machine': ['Saga Machine', 'thug'], 'these-lucky-stars': ['These Lucky Stars', 'dock tough'] }
const FORECAST = '.fight-forecast'

/** Runs in the page: the time from the next key or click until each pattern first matches the forecast's text. */
function watchFor([selector, ...patterns]) {
  let from
  for (const type of ['keydown', 'click'])
    addEventListener(type, (event) => (from ??= event.timeStamp), { capture: true, once: true })
  const shown = (pattern) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!new RegExp(pattern).test(document.querySelector(selector)?.textContent)) return
        observer.disconnect()
        resolve(performance.now() - from)
      })
      observer.observe(document.body, { subtree: true, childList: true, characterData: true })
    })
  window.times = Promise.all(patterns.map(shown))
}

/** Runs in the page: for each key, the time until the frame that follows it. */
function watchTyping() {
  window.delays = []
  addEventListener('keydown', ({ timeStamp }) =>
    requestAnimationFrame(() => window.delays.push(performance.now() - timeStamp)),
  )
}

async function measureGame(browser, rules, repeats) {
  const [title, creature] = GAMES[rules]
  const app = await new App().start()
  await app.call('openDemo', { rules })
  await app.send('endEncounter')
  app.hangUp()
  const page = await browser.newPage(VIEWPORT)
  await page.goto(app.url)
  await page.getByRole('button', { name: 'Start a fight' }).first().click()
  const box = page.getByRole('combobox', { name: 'Who comes' })
  const howMany = page.getByRole('button', { name: 'How many?' })

  async function timed(act, ...patterns) {
    await page.evaluate(watchFor, [FORECAST, ...patterns])
    await act()
    return page.evaluate(() => window.times)
  }
  async function lineUp(count, delay = 0) {
    for (const line of await page.getByRole('button', { name: /^Take out/ }).all()) await line.click()
    await box.pressSequentially(`${count} ${creature}`, { delay })
    return timed(() => page.keyboard.press('Enter'), '\\d runs', '2,000 runs')
  }

  const samples = { first: [], full: [], howMany: [], crowd: [] }
  // The workers start with the dialog, and have for themselves only the time that a quick typist takes.
  const [cold] = await lineUp(6, TYPING_MS)
  for (let repeat = 0; repeat < repeats; repeat++) {
    const [first, full] = await lineUp(6)
    samples.first.push(first)
    samples.full.push(full)
    samples.howMany.push(...(await timed(() => howMany.click(), 'Use \\d')))
    await howMany.click()
    samples.crowd.push((await lineUp(40))[1])
  }

  await page.evaluate(watchTyping)
  await page
    .getByRole('button', { name: /^More /, exact: false })
    .last()
    .click()
  await page.getByLabel('The fight’s name').pressSequentially('The long wait at the toll bridge', { delay: 30 })
  const typing = spread(await page.evaluate(() => window.delays))

  await page.close()
  await app.stop()
  return [
    { name: `${title}: 4 against 6, a new worker’s first answer`, target: 150, ms: cold },
    { name: `${title}: 4 against 6, first answer`, target: 150, ...spread(samples.first) },
    { name: `${title}: 4 against 6, 2,000 runs`, target: 1_500, ...spread(samples.full) },
    { name: `${title}: 4 against 40, 2,000 runs`, target: 8_000, ...spread(samples.crowd) },
    { name: `${title}: How many?`, target: 3_000, ...spread(samples.howMany) },
    { name: `${title}: a key typed during a forecast`, target: AT_ONCE_MS, ...typing },
  ]
}

export async function measure({ browser, long }) {
  const rows = []
  for (const rules of Object.keys(GAMES)) rows.push(...(await measureGame(browser, rules, long ? 5 : 1)))
  return rows
}
