import { expectAccessible } from './accessible.js'
import { CommandBar } from './command-bar.js'
import { expect, test } from './test.js'

test('a typed command is previewed, asks between two names, and is refused in place', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  await demo()
  const bar = new CommandBar(page)
  const { keyboard } = page

  await bar.type('wreckers 6 burn')
  await expect(bar.picked).toContainText('Wrecker 2 takes Wound 4')
  expect(app.named('Wrecker 2').state.injuries).toEqual([])
  await expectAccessible(page)
  await keyboard.press('Enter')
  await expect(tracker.row('Wrecker 2').locator('.total')).toHaveText('4/10')

  // Ctrl K over an unfinished command starts afresh, and does not shut the bar under the next one.
  await bar.type('wrecker daz')
  await bar.type('wrecker dazed')
  await keyboard.press('Enter')
  await expect(bar.dialog).toContainText('Which do you mean?')
  await expect(bar.options).toContainText(['Dazed on Wrecker 1', 'Dazed on Wrecker 2'])
  await keyboard.press('ArrowUp')
  await keyboard.press('Enter')
  await expect(tracker.undo).toHaveText('Undo Dazed on Wrecker 2')

  // d10 + Per 7 + Awareness 2 reaches 15 on 6 or more.
  await bar.type('kes per/awareness-15')
  await expect(bar.picked).toContainText('50%')
  await keyboard.press('ControlOrMeta+a')
  await keyboard.type('odo -3 cut')
  await expect(bar.dialog).toContainText('Damage must be a whole number')
  await keyboard.press('ControlOrMeta+a')
  await keyboard.type('rest 3 days')
  await keyboard.press('Enter')
  await expect(bar.picked).toContainText('Time stands still while a fight is running')
  await keyboard.press('Escape')

  await bar.enter('add 5 wrecker')
  await expect(tracker.cell('Wrecker 7')).toBeAttached()

  await bar.type('next t')
  await expect(bar.picked).toContainText(/Next turn.*Space/)
  await keyboard.press('ControlOrMeta+a')
  await keyboard.type('broken rib')
  await expect(bar.picked).toContainText('Broken Rib')
  await keyboard.press('Escape')

  await keyboard.press('Alt+5')
  await bar.enter('thess')
  await expect(tracker.row('Thessaly')).toHaveAttribute('aria-selected', 'true')
})

test('typed commands, and changing a hit, work in These Lucky Stars', async ({ page, tracker, demo }) => {
  await demo('these-lucky-stars')
  const bar = new CommandBar(page)
  await bar.type('anselm 3 burn')
  await expect(bar.picked).toContainText('Anselm loses 3 DEF')
  await page.keyboard.press('Enter')
  await expect(tracker.undo).toHaveText('Undo 3 burn on Anselm')
  await bar.enter('pip confused 2')
  await expect(tracker.row('Pip')).toContainText('Confused')

  await page.keyboard.press('Shift+C')
  await expect(page.getByLabel('Armor at the time')).toBeFocused()
  await page.keyboard.type('2\n')
  await expect(page.getByRole('region', { name: 'As it would be' })).toContainText('DEF 6')
  await page.keyboard.press('Enter')
  await expect(tracker.undo).toHaveText('Undo Change the hit on Anselm')

  await bar.enter('add 2 pirates hidden')
  await expect(tracker.row('Hull Pirate B')).toBeAttached()
})

test('the bar sets the appearance, and knows other words for adding someone', async ({ page, tracker, demo }) => {
  await demo()
  const bar = new CommandBar(page)
  for (const theme of ['dark', 'light']) {
    await bar.enter(theme)
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme)
  }
  await bar.enter('large text')
  await expect(page.locator('html')).toHaveAttribute('data-text-size', 'large')
  await bar.enter('bring in 2 eel')
  await expect(tracker.row('Eel 2')).toBeVisible()
  await bar.enter('add a character')
  await expect(page.getByRole('dialog', { name: 'New character' })).toBeVisible()
})
