// What the Encounter screen puts off, or leaves out, to be quick is still there when the GM reaches for it.
import { expect, test } from './test.js'

test('a weapon and an action explain themselves for whoever has the turn now', async ({ page, tracker, demo }) => {
  await demo()
  await page.keyboard.press('Space')
  await expect(tracker.active).toHaveAccessibleName('Kestrel')
  await tracker.tray.getByRole('button', { name: 'Carbine', exact: true }).hover()
  await expect(page.locator('.explain-note')).toContainText(/Carbine.*margin.*Dex\/Projectiles.*12 shots/s)
  await tracker.inspector.getByRole('button', { name: 'Grapple', exact: true }).hover()
  await expect(page.locator('.explain-note')).toContainText(/Grapple.*Drag it onto a row/s)
})

test('Tab goes into the row of whoever has the turn', async ({ page, tracker, demo }) => {
  await demo()
  await page.keyboard.press('Space')
  await expect(tracker.active).toHaveAccessibleName('Kestrel')
  await page.locator('main').focus()
  await page.keyboard.press('Tab')
  await expect(tracker.active.locator(':focus')).toHaveCount(1)
})

test('a score that looks the same on the next turn is changed for the next character', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  await demo()
  await app.send('joinEncounter', { groups: [{ name: 'Ann' }, { name: 'Bea' }] })
  const { stress } = app.named('Ann').state
  for (const name of ['Ann', 'Bea']) await tracker.select(name)
  await tracker.inspector.getByRole('button', { name: `Stress: ${stress}` }).click()
  await page.keyboard.type('4\n')
  await expect.poll(() => app.named('Bea').state.stress).toBe(4)
  expect(app.named('Ann').state.stress).toBe(stress)
})

test('a long list draws a screenful, wherever it is scrolled to', async ({ app, page, tracker, demo }) => {
  await demo()
  await app.send('joinEncounter', { groups: Array.from({ length: 80 }, (_, i) => ({ name: `Foe${i}x` })) })
  await expect(tracker.row('Thessaly')).toHaveCount(0)
  await page.locator('.tracker').evaluate((list) => list.scrollTo(0, list.scrollHeight))
  await expect(tracker.row('Thessaly')).toBeInViewport()
  await page.keyboard.press('Space')
  await expect(tracker.row('Kestrel')).toBeInViewport({ ratio: 1 })
  expect(await page.locator('[data-row]').count()).toBeLessThan(20)
})
