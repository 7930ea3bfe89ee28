import { expect, test } from './test.js'

test('the player display follows the fight, keeps its secrets, blanks with a key and outlives a restart', async ({
  app,
  context,
  page,
  tracker,
  demo,
  consoleErrors,
}) => {
  await demo()
  const opened = context.waitForEvent('page')
  await page.getByRole('button', { name: 'Players', exact: true }).click()
  await page.getByRole('menuitem', { name: /^Open the player display/ }).click()
  const display = await opened
  const up = display.getByRole('heading', { level: 1 })
  const row = (name) =>
    display.getByRole('list', { name: 'Turn order' }).getByRole('listitem').filter({ hasText: name })
  await expect(up).toHaveText('Ilsabet')
  await expect(display.locator('header')).toContainText('then Kestrel')
  await expect(display.locator('body')).not.toContainText('Drone')

  await page.bringToFront()
  await tracker.select('Mother Brine')
  await page.keyboard.type('13')
  await page.keyboard.press('Enter')
  await expect(row('Mother Brine')).toHaveText('Mother BrineBadly hurt')
  await page.keyboard.press('Control+z')
  await expect(row('Mother Brine')).toHaveText('Mother BrineUnhurt')

  await app.send('changeSettings', { holdCards: true })
  const odo = app.named('Odo').id
  await app.send('damage', { who: [odo], amount: 7, type: 'sm', critical: true }, { [`${odo}:flip:0`]: 'Q♦' })
  await expect(row('Odo')).toContainText('A card is coming')
  await expect(display.locator('body')).not.toContainText('Crushed Hand')
  await page.getByRole('button', { name: 'Reveal' }).click()
  await expect(display.getByRole('figure')).toContainText('Crushed Hand')

  await page.keyboard.press('b')
  await expect(display.getByRole('list')).toHaveCount(0)
  await page.keyboard.press('b')
  await expect(up).toHaveText('Ilsabet')

  // A page logs each file that a crash cuts off, so neither may be fetching any.
  await page.close()
  await display.evaluate(() => document.fonts.ready)
  await app.kill()
  await app.start()
  await app.send('nextTurn')
  await expect(up).toHaveText('Kestrel')
  // The display tries its socket while the server is down, and the browser logs each try.
  consoleErrors.splice(0, Infinity, ...consoleErrors.filter((error) => !error.startsWith('WebSocket connection')))
})

for (const rules of ['saga-machine', 'these-lucky-stars']) {
  test(`${rules}: the display has room for everyone in a fight, and for every number`, async ({ app, page }) => {
    await app.call('openDemo', { rules })
    await page.setViewportSize({ width: 1280, height: 720 })
    await page.goto(await app.call('openPlayerDisplay'))
    const order = page.getByRole('list', { name: 'Turn order' })
    const rows = order.getByRole('listitem')
    await expect(order).toBeVisible()
    const cutOff = () =>
      order.evaluate((list) => {
        const within = (part, whole) => {
          const [inner, outer] = [part.getBoundingClientRect(), whole.getBoundingClientRect()]
          return inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1 && inner.right <= outer.right + 1
        }
        const isWhole = (row) => within(row, list) && within(row.querySelector('.shown-number'), row.firstElementChild)
        return [...list.children].filter((row) => !isWhole(row)).map((row) => row.textContent)
      })

    for (const [size, name] of [
      [11, 'Harbour Authority Customs Enforcement Officer'],
      [25, 'Dock Thug'],
      [60, 'Bilge Rat'],
    ]) {
      // Each is of a kind of its own, since four of a kind would share a row.
      const groups = Array.from({ length: size - (await rows.count()) }, (_, i) => ({ name: `${i}. ${name} 1` }))
      await app.send('joinEncounter', { groups })
      await expect(rows).toHaveCount(size)
      await expect.poll(cutOff).toEqual([])
    }
  })
}

test('the rail of every tab says whether the display is blank', async ({ app, context, page, demo }) => {
  await demo()
  const other = await context.newPage()
  await other.goto(app.url)
  const rail = (tab, name) => expect(tab.getByRole('button', { name, exact: true })).toBeVisible()
  await rail(other, 'Players')
  await page.keyboard.press('b')
  await rail(other, 'Blanked')
  await other.keyboard.press('b')
  await rail(page, 'Players')
})

test('a condition of the GM’s own reaches the display only once its eye is clicked', async ({
  app,
  context,
  page,
  tracker,
  demo,
}) => {
  await demo()
  const display = await context.newPage()
  await display.goto(await app.call('openPlayerDisplay'))
  await app.send('addEffect', { who: [app.named('Odo').id], effect: { title: 'Secretly infected', until: 'removed' } })
  await tracker.select('Odo')
  const eye = page.getByRole('button', { name: 'The players know of Secretly infected' })
  await expect(eye).toHaveAttribute('aria-pressed', 'false')
  await expect(display.locator('body')).toContainText('Odo')
  await expect(display.locator('body')).not.toContainText('infected')
  await eye.click()
  await expect(display.locator('body')).toContainText('Secretly infected')
})
