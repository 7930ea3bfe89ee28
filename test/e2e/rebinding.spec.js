import { expectAccessible } from './accessible.js'
import { expect, test } from './test.js'

async function openKeys(page) {
  await page.getByRole('navigation', { name: 'Screens' }).getByText('Settings').click()
  await page.getByRole('button', { name: 'Change the keys' }).click()
  const dialog = page.getByRole('dialog', { name: 'Change the keys' })
  const keyOf = (label) => dialog.getByRole('button', { name: `${label}: ` })
  async function press(label, key) {
    await keyOf(label).click()
    await page.keyboard.press(key)
  }
  return { dialog, keyOf, press, status: dialog.getByRole('status') }
}

test('a changed key works, shows wherever it is shown, outlasts a reload, and can be reset', async ({
  page,
  tracker,
  demo,
}) => {
  await demo()
  const { dialog, press } = await openKeys(page)
  await press('Next turn', 'F2')
  await press('Command bar', 'Control+j')
  await press('Add a condition', 'Shift+B')
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
  await page.reload()
  await page.getByRole('navigation', { name: 'Screens' }).getByText('Encounter').click()

  await expect(page.getByRole('button', { name: 'Next turn' })).toHaveText('Next turnF2')
  await expect(page.getByRole('button', { name: 'Command bar' })).toContainText('Ctrl J')
  await tracker.select('Odo')
  await page.keyboard.press('Space')
  await page.keyboard.press('F2')
  await expect(tracker.active).toContainText('Kestrel')
  await page.keyboard.type('5')
  await page.keyboard.press('F2')
  await expect(tracker.active).toContainText('Mother Brine')

  await tracker.inspector.getByRole('button', { name: /^More for (?!the deck)/ }).click()
  await expect(page.getByRole('menuitem', { name: 'Add a condition' })).toContainText('Shift B')
  await page.keyboard.press('Escape')
  await page.keyboard.press('Control+j')
  await expect(page.getByRole('dialog', { name: 'Command bar' })).toBeVisible()
  await page.keyboard.press('Control+j')
  await page.keyboard.press('?')
  await expect(page.getByRole('group', { name: 'Shortcuts' })).toContainText('Next turnF2')
  await page.keyboard.press('Escape')

  const { keyOf } = await openKeys(page)
  await dialog.getByRole('button', { name: 'Reset Next turn' }).click()
  await expect(keyOf('Next turn')).toHaveText('Space')
  await dialog.getByRole('button', { name: 'Reset all' }).click()
  await expect(keyOf('Command bar')).toHaveText('Ctrl K')
})

test('a clash is named, in either game, and changes nothing until the GM agrees', async ({ page, tracker, demo }) => {
  await demo()
  const { dialog, keyOf, press, status } = await openKeys(page)
  await press('Triage', 'Control+z')
  await expect(status).toHaveText('Ctrl Z is Undo or Redo. Press another key.')
  await page.keyboard.press('Shift+S')
  await expect(status).toHaveText('Shift S is already the key for “Spend the rest of the AP” in These Lucky Stars.')
  await page.keyboard.press('Escape')
  await expect(keyOf('Triage')).toHaveText('R')

  // Keys of different screens never meet.
  await press('Plan for me', 'h')
  await expect(keyOf('Plan for me')).toHaveText('H')

  await press('Next turn', 'n')
  await expect(status).toHaveText('N is already the key for “Start a fight”.')
  await page.keyboard.press('Enter')
  await expect(keyOf('Next turn')).toHaveText('N')
  await expect(keyOf('Start a fight')).toHaveText('No key')
  await dialog.getByRole('button', { name: 'Reset Start a fight' }).click()
  await expect(status).toHaveText('N is already the key for “Next turn”.')
  await page.keyboard.press('Escape')
  await page.keyboard.press('Escape')

  await page.keyboard.press('Alt+1')
  await tracker.active.waitFor()
  await page.keyboard.press('n')
  await expect(tracker.active).toContainText('Kestrel')
})
