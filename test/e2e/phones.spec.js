import { acceptAll, turnPhonesOn } from '../fixtures/phone.js'
import { expectAccessible } from './accessible.js'
import { joinAs, openPhone } from './phones.js'
import { expect, test as base } from './test.js'

/** `phoneAt(url)` opens a phone. An error on it fails the test, except the browser's note of a socket that is down. */
const test = base.extend({
  phoneAt: async ({ browser, consoleErrors }, use) => {
    const phones = []
    await use(async (url, options) => {
      const phone = await openPhone(browser, url, options)
      phone.on('pageerror', (error) => consoleErrors.push(error.stack))
      phone.on('console', (message) => {
        if (message.type() === 'error' && !message.text().startsWith('WebSocket')) consoleErrors.push(message.text())
      })
      phones.push(phone)
      return phone
    })
    for (const phone of phones) await phone.context().close()
  },
})

const button = (page, name) => page.getByRole('button', { name, exact: true })
const heading = (page) => page.getByRole('heading', { level: 1 })

async function tapKeys(phone, ...keys) {
  for (const key of keys) await button(phone, key).tap()
}

test('the GM turns Phones on, accepts a player with one click, undoes their turn, and drops them', async ({
  page,
  tracker,
  demo,
  phoneAt,
}) => {
  await demo()
  await button(page, 'Phones').click()
  const dialog = page.getByRole('dialog', { name: 'Phones' })
  await button(dialog, 'Turn on for this session').click()
  const url = await dialog.locator('figcaption b').textContent()
  await expect(dialog.getByRole('img', { name: `QR code for ${url}` })).toBeVisible()
  await expectAccessible(page, '.dialog')
  await page.keyboard.press('Escape')

  const phone = await phoneAt(url)
  await phone.getByLabel('Your name').fill('<img src=x> Sam')
  await expectAccessible(phone)
  await button(phone, 'Ilsabet').tap()
  const asking = page.getByRole('list', { name: 'A phone asks to join' })
  await expect(asking).toContainText(`${await phone.locator('.join-code').textContent()}<img src=x> Sam`)
  await button(asking, 'Accept').click()

  await button(phone, 'End my turn').tap()
  await expect(tracker.active).toHaveAccessibleName('Kestrel')
  await expect(phone.getByRole('banner')).toContainText('Kestrel’s turn')
  await tracker.undo.click()
  await expect(phone.getByRole('banner')).toContainText('Your turn')
  await phone.getByRole('button', { name: /^Slow turn/ }).tap()
  await expect(tracker.undo).toContainText('Ilsabet goes slow')

  await page.getByRole('button', { name: /connected Phones/ }).click()
  await expect(dialog.getByRole('listitem').first()).toContainText('Connected')
  await button(dialog, 'Drop').click()
  await expect(phone.getByRole('main')).toContainText('The GM has dropped this phone.')
  await button(dialog, 'Turn off').click()
  await expect(heading(phone)).toHaveText('Looking for the table')
})

test('a phone comes back by itself after a reload, a lost network and a restart', async ({ app, phoneAt }) => {
  await app.call('openDemo', { rules: 'saga-machine' })
  const phone = await phoneAt(await turnPhonesOn(app))
  let cut = false
  let socket
  await phone.routeWebSocket(/token/, (route) => (cut ? route.close() : (socket = route).connectToServer()))
  await joinAs(phone, app, 'Kestrel')
  await phone.reload()
  await expect(phone.getByRole('banner')).toContainText('You are next')

  cut = true
  await socket.close()
  await expect(phone.getByRole('status')).toContainText('Reconnecting')
  await app.send('nextTurn')
  cut = false
  await expect(phone.getByRole('banner')).toContainText('Your turn', { timeout: 10_000 })

  await app.call('switchPhones', { address: null })
  await turnPhonesOn(app)
  await expect(heading(phone)).toHaveText('Who do you play?', { timeout: 10_000 })
})

const GAMES = {
  'saga-machine': { names: ['Kestrel', 'Odo', 'Thessaly'], terms: { test: 'Per-10' }, theme: 'dark' },
  'these-lucky-stars': { names: ['Brannoch', 'Pip', 'Anselm'], terms: { trait: 'ins', target: 8 }, theme: 'light' },
}

for (const [rules, { names, terms, theme }] of Object.entries(GAMES)) {
  test(`${rules}: two players roll on their phones while the GM types for a third`, async ({
    app,
    page,
    demo,
    phoneAt,
  }) => {
    await demo(rules)
    const url = await turnPhonesOn(app)
    const first = await joinAs(await phoneAt(url, { colorScheme: theme }), app, names[0])
    const second = await joinAs(await phoneAt(url), app, names[1])
    await expect(first.getByRole('region', { name: 'Cards' }).getByRole('img').first()).toBeVisible()
    for (const tab of ['Sheet', 'Events', 'Now']) {
      await button(first, tab).tap()
      await expectAccessible(first)
      expect(await first.locator('.phone-scroll').evaluate((list) => list.scrollWidth)).toBe(360)
    }

    await app.send('changeSettings', { dice: { mode: 'players' } })
    await app.send('test', { who: names.map((name) => app.named(name).id), ...terms })
    const fields = page.locator('.roll-field')
    await fields.last().fill('1')
    await tapKeys(first, '−', '9', '9', 'Send')
    await expect(first.getByRole('alert')).toContainText('This total must be')
    await expectAccessible(first)
    await tapKeys(first, 'Erase', 'Erase', '−', '1', '2', 'Send')
    await tapKeys(second, 'Faces', ...(rules === 'saga-machine' ? ['4'] : ['6', '2', '1']), 'Send')

    await expect(fields).toHaveCount(1)
    await page.keyboard.type('1')
    await expect(fields).toHaveValue('11')
    await page.keyboard.press('Enter')
    await expect(fields).toHaveCount(0)
    await expect(heading(first)).toHaveText(names[0])
  })
}

test('a television joins in the same way, and is the player display', async ({ app, phoneAt }) => {
  await app.call('openDemo', { rules: 'saga-machine' })
  const television = await phoneAt(await turnPhonesOn(app), { viewport: { width: 1280, height: 720 } })
  await button(television, 'Be the table’s display').tap()
  await expect(heading(television)).toHaveText('Waiting for the GM')
  await acceptAll(app)
  await expect(heading(television)).toHaveText('Ilsabet')
  await app.send('nextTurn')
  await expect(heading(television)).toHaveText('Kestrel')
  await expect(television.locator('body')).not.toContainText('Drone')
})

test('a tap that the network loses is sent again, and a card opens at full size', async ({ app, phoneAt }) => {
  await app.call('openDemo', { rules: 'saga-machine' })
  await app.send('nextTurn')
  const phone = await joinAs(await phoneAt(await turnPhonesOn(app)), app, 'Kestrel')
  const acts = []
  await phone.routeWebSocket(/token/, (route) => {
    const server = route.connectToServer()
    route.onMessage((text) => (acts.push(text) === 1 ? route.close() : server.send(text)))
  })
  await phone.reload()
  await button(phone, 'End my turn').tap()
  await expect(phone.getByRole('banner')).not.toContainText('Your turn')
  expect(acts).toEqual([acts[0], acts[0]])

  await phone.getByRole('button', { name: /Broken Rib/ }).tap()
  const card = phone.getByRole('dialog').getByRole('img', { name: /Broken Rib/ })
  expect((await card.boundingBox()).width).toBeGreaterThan(300)
  await button(phone, 'Close').tap()
  await expect(card).toBeHidden()
})
