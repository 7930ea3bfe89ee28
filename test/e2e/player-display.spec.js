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
