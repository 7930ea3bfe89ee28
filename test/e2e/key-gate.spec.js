import { overfillTracker } from './scenes.js'
import { expect, test } from './test.js'

test('keys that an input method is using start, close and deal nothing', async ({ app, page, tracker, demo }) => {
  await demo()
  await tracker.select('Odo')
  const ime = await page.context().newCDPSession(page)
  const compose = (text) => ime.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 })
  const key = (key) =>
    ime.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code: key, windowsVirtualKeyCode: 229 })

  await tracker.tray.getByRole('textbox', { name: 'Damage' }).click()
  await compose('７')
  await key('Enter')
  await ime.send('Input.insertText', { text: '７' })
  await expect(tracker.preview('Odo')).toContainText('7 piercing − Armor 5 = Wound 2')
  await page.keyboard.press('Enter')
  await expect(tracker.undo).toHaveText('Undo Wound 2 on Odo')

  await app.send('endEncounter')
  await page.getByRole('button', { name: 'Start a fight' }).click()
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('combobox')).toBeFocused()
  for (const field of await dialog.locator('input:not([type=checkbox], [type=radio])').all()) {
    await field.focus()
    await compose('港')
    await key('Enter')
    await key('Escape')
    await ime.send('Input.insertText', { text: '港' })
    await expect(field).toHaveValue(/港/)
  }
  await page.keyboard.press('Escape')
  await expect(tracker.undo).toContainText('Undo End')
})

test('a held key does not type into the field that it opened', async ({ page, tracker, demo }) => {
  await demo()
  async function hold(key, opened) {
    await page.keyboard.down(key)
    await expect(opened).toBeFocused()
    for (let again = 0; again < 3; again++) await page.keyboard.down(key)
    await page.keyboard.up(key)
  }
  const amount = tracker.tray.getByRole('textbox', { name: 'Damage' })
  await hold('7', amount)
  await expect(amount).toHaveValue('7')
  await page.keyboard.press('Escape')
  const finder = page.getByRole('combobox', { name: 'Who comes' })
  await hold('a', finder)
  await expect(finder).toHaveValue('')
  await hold('b', finder)
  await expect(finder).toHaveValue('bbbb')
})

test('Print works from a field of a sheet, on the roster and in a dialog', async ({ page, demo }) => {
  await demo()
  const print = page.getByRole('dialog', { name: /^Print/ })
  for (const keys of [['e'], ['Alt+2']]) {
    for (const key of keys) await page.keyboard.press(key)
    await page.locator('.character-form input[data-field]').first().click()
    await page.keyboard.press('ControlOrMeta+p')
    await expect(print).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(print).toBeHidden()
    await page.keyboard.press('Escape')
    await expect(page.getByRole('dialog')).toBeHidden()
  }
})

test.describe('on a Mac', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)' })

  test('the delete key removes a row, but in a field only a digit', async ({ page, tracker, demo }) => {
    await demo()
    await tracker.select('Wrecker 1')
    await page.keyboard.type('12')
    await page.keyboard.press('Backspace')
    await expect(tracker.preview('Wrecker 1')).toContainText(/^1 piercing/)
    await page.keyboard.press('Escape')
    await page.keyboard.press('Backspace')
    await expect(tracker.row('Wrecker 1')).toBeHidden()
  })
})

test.describe('by touch', () => {
  test.use({ hasTouch: true })

  test('a swipe from a name scrolls, and a drag that sets off sideways reorders', async ({
    app,
    page,
    tracker,
    demo,
  }) => {
    await demo()
    await overfillTracker(app, tracker)
    const screen = await page.context().newCDPSession(page)
    async function swipe(name, moves) {
      const { x, y } = await tracker.row(name).boundingBox()
      const touch = (type, touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints })
      for (const [i, [right, up]] of [[0, 0], ...moves].entries())
        await touch(i ? 'touchMove' : 'touchStart', [{ x: x + 20 + right, y: y + 20 - up }])
      await touch('touchEnd', [])
    }
    const place = (name) => app.encounter.order.indexOf(app.named(name).id)

    const { height } = await tracker.row('Wrecker 2').boundingBox()
    await swipe('Wrecker 2', [
      [30, 0],
      [40, 20],
      [40, height + 10],
    ])
    await expect.poll(() => place('Wrecker 2') - place('Wrecker 1')).toBe(-1)

    const { order } = app.encounter
    await swipe(
      'Wrecker 1',
      [20, 50, 90, 130].map((up) => [0, up]),
    )
    await expect.poll(() => page.locator('.tracker').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(50)
    expect(app.encounter.order).toEqual(order)
  })
})

for (const rules of ['saga-machine', 'these-lucky-stars']) {
  // Any key press reports a clash in the console, which fails the test.
  test(`${rules}: no two actions share a key or an id, on any screen or with anything in hand`, async ({
    page,
    tracker,
    demo,
  }) => {
    await demo(rules)
    const check = () => page.locator('main').press('F9')
    for (const row of await page.locator('[data-row]').all()) {
      await row.click({ position: { x: 16, y: 16 } })
      for (const key of ['w', 'F9', 'Escape']) await page.keyboard.press(key)
    }
    await page.keyboard.type('0w\n')
    await expect(tracker.undo).toBeEnabled()
    for (const key of ['F9', 'w', 'F9', 'Escape']) await page.keyboard.press(key)

    for (const screen of ['Downtime', 'Journal', 'Settings', 'Roster', 'Fights']) {
      await page.getByRole('navigation').getByText(screen).click()
      await page.waitForLoadState('networkidle')
      await check()
    }
    for (const name of [/^Prepared fights/, /^Past fights/]) {
      await page.locator('.shelf-bar').getByRole('button', { name }).click()
      await check()
    }
  })
}

test('what is typed while a dialog is on its way goes into it, and never to the fight behind it', async ({
  app,
  page,
  demo,
}) => {
  const arrival = Promise.withResolvers()
  await page.route('**/NoteDialog-*.js', (route) => arrival.promise.then(() => route.continue()))
  await demo()
  const { turn } = app.encounter
  await page.keyboard.press('Shift+M')
  await page.keyboard.type('the bridge is outt')
  await page.keyboard.press('Backspace')
  await page.keyboard.press('Enter')
  arrival.resolve()
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue('the bridge is out')
  expect(app.encounter.turn).toBe(turn)
})

test('Esc gives up a dialog that is on its way, and the keys work again', async ({ page, demo }) => {
  const arrival = Promise.withResolvers()
  await page.route('**/NoteDialog-*.js', (route) => arrival.promise.then(() => route.continue()))
  await demo()
  await page.keyboard.press('Shift+M')
  await page.keyboard.press('Escape')
  await page.keyboard.press('Control+k')
  await page.keyboard.type('odo')
  const arrived = page.waitForResponse('**/NoteDialog-*.js')
  arrival.resolve()
  await arrived
  await expect(page.getByRole('combobox', { name: 'Find or type a command' })).toHaveValue('odo')
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Command bar')
})
