import { expectAccessible } from './accessible.js'
import { CommandBar } from './command-bar.js'
import { expect, test } from './test.js'

test('settings change the rules and the look, and a drag still lands where it points', async ({
  page,
  tracker,
  demo,
}) => {
  await demo()
  await page.keyboard.press('Alt+5')
  const ap = page.getByRole('textbox', { name: 'AP for a fast turn' })
  await ap.fill('2.5')
  await ap.press('Enter')
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('AP must be a whole number from 1 to 10.')
  await ap.fill('4')
  await ap.press('Enter')
  await page.getByLabel('Gentler Dying').check()
  await page.getByRole('button', { name: 'Light' }).click()
  await page.getByRole('button', { name: 'Larger' }).click()

  await page.reload()
  await expect(ap).toHaveValue('4')
  await expect(page.getByLabel('Gentler Dying')).toBeChecked()
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(250, 246, 238)')
  await expect(page.locator('body')).toHaveCSS('font-size', '15px')
  await expectAccessible(page)

  await page.keyboard.press('Alt+1')
  await tracker.drag(tracker.token, tracker.row('Wrecker 2'))
  await expect(tracker.undo).toHaveText('Undo Wound 3 on Wrecker 2')

  // At 200% zoom nothing scrolls sideways, and the whole inspector is below the tray.
  await page.setViewportSize({ width: 683, height: 384 })
  expect(await page.locator('.screen').evaluate((screen) => screen.scrollWidth - screen.clientWidth)).toBe(0)
  expect(await page.locator('.inspector').evaluate((panel) => panel.scrollHeight - panel.clientHeight)).toBe(0)
})

test('F1 finds a ruling, and ? lists the keys', async ({ page, demo }) => {
  await demo()
  const dialog = page.getByRole('dialog')
  await page.keyboard.press('F1')
  await expect(dialog.getByRole('navigation').getByRole('button', { name: 'Both games' })).toBeAttached()
  await page.keyboard.type('ruling ballist')
  await expect(dialog.getByRole('listitem')).toHaveText([/Ballistic stands in for Armor/, /corrosive damage/])
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  await page.keyboard.press('?')
  await expect(dialog.locator('.line', { hasText: 'Next turn' })).toHaveText('Next turnSpace')
  await expectAccessible(page)
})

test('the demo’s hints are taken by doing, and dismissed for good with one click', async ({ page, tracker, demo }) => {
  await demo()
  const hint = page.getByRole('region', { name: 'Hint' })
  await expect(hint).toContainText('1 of 4')
  await new CommandBar(page).enter('odo 6 cut')
  await expect(hint).toContainText('2 of 4')
  await page.keyboard.press('Control+z')
  await expect(hint).toContainText('3 of 4')
  await hint.getByRole('button', { name: 'No more hints' }).click()
  await page.reload()
  await expect(tracker.active).toBeVisible()
  await expect(hint).toBeHidden()
})
