import { App } from '../e2e/app'
import { batteredParty } from '../fixtures/downtime'
import { timeKey } from './support/frames'
import { AT_ONCE_MS, VIEWPORT } from './support/scene'

async function measureParty(browser, size, long) {
  const app = await new App().start()
  await app.call('newCampaign', { name: 'Bench', rules: 'saga-machine' })
  await app.send('addCharacters', { drafts: batteredParty(7, size) })
  app.hangUp()
  const page = await browser.newPage(VIEWPORT)
  await page.goto(app.url)
  await page.getByRole('navigation').getByText('Downtime').click()
  const forecast = () => page.getByText('2,000 runs').waitFor()

  async function unplan(n) {
    if (n) await page.keyboard.press('Control+z')
    await page.locator('[data-block]').first().waitFor({ state: 'detached' })
    await forecast()
  }
  const planning = await timeKey(page, 'Shift+P', { prepare: unplan, repeats: long ? 3 : 1 })

  await page.locator('[data-block].care').first().focus()
  const moving = await timeKey(page, (n) => (n % 2 ? 'ArrowRight' : 'Shift+ArrowRight'), {
    prepare: forecast,
    repeats: long ? 7 : 3,
  })

  await page.close()
  await app.stop()
  return [
    { name: `Plan for me on the screen, party of ${size}`, target: 2_000, ...planning },
    { name: `Move a block on the screen, party of ${size}`, target: AT_ONCE_MS, ...moving },
  ]
}

export const measure = async ({ browser, long }) => [
  ...(await measureParty(browser, 6, long)),
  ...(await measureParty(browser, 20, long)),
]
