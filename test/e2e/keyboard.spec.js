import { CommandBar } from './command-bar.js'
import { expect, test } from './test.js'

test('keys work on AZERTY, Cyrillic and the number pad, are not repeated, and stay out of fields', async ({
  page,
  tracker,
  demo,
}) => {
  await demo()
  const { keyboard } = page
  const said = page.locator('.announcer')
  const press = (key, code, more) => page.locator(':focus').dispatchEvent('keydown', { key, code, ...more })
  await page.locator('main').focus()

  for (let held = 0; held < 4; held++) await keyboard.down('Space')
  await keyboard.up('Space')
  await expect(said).toHaveText('Kestrel’s turn.')
  await page.getByRole('button', { name: /^Next turn/ }).focus()
  for (let held = 0; held < 4; held++) await keyboard.down('Enter')
  await keyboard.up('Enter')
  await expect(said).toHaveText('Mother Brine’s turn.')

  await tracker.select('Odo')
  await press('&', 'Digit1')
  await press('à', 'Digit0')
  await keyboard.press('NumpadEnter')
  await expect(said).toHaveText('Odo takes Wound 5.')
  await press('я', 'KeyZ', { ctrlKey: true })
  await expect(said).toHaveText('Undone: Wound 5 on Odo.')
  await press('7', 'Numpad7')
  await keyboard.press('NumpadEnter')
  await expect(said).toHaveText('Odo takes Wound 2.')

  await press('?', 'KeyM', { shiftKey: true })
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible()
  await keyboard.press('Escape')
  await keyboard.press('Alt+4')
  await page.getByRole('textbox', { name: 'Search the journal' }).pressSequentially('mb ? a')
  await expect(page.getByRole('textbox', { name: 'Search the journal' })).toHaveValue('mb ? a')
  // Alt with a digit types a sign in a Mac's fields.
  if (process.platform === 'darwin') await page.locator('main').focus()
  await press('&', 'Digit1', { altKey: true })
  await expect(tracker.active).toHaveAccessibleName('Mother Brine')
})

test('the focus stays near when what held it is removed or disabled', async ({ page, tracker, demo }) => {
  await demo()
  await page.getByRole('button', { name: 'No more hints' }).press('Enter')
  await expect(tracker.inspector).toBeFocused()

  await page.keyboard.press('Space')
  await expect(tracker.undo).toBeEnabled()
  await tracker.undo.press('Enter')
  await expect(tracker.undo).toBeDisabled()
  await expect(page.locator('main')).toBeFocused()

  await page.keyboard.press('Alt+5')
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible()
  await expect(page.locator('main')).toBeFocused()
})

test('behind the desktop bridge, the native menu is sent the actions, and follows them', async ({
  page,
  tracker,
  demo,
}) => {
  await page.addInitScript(() => {
    let socket
    window.tourniquet = {
      subscribe(listener) {
        socket = new WebSocket(`ws://${location.host}/?token=${location.hash.slice(1)}`)
        socket.onmessage = ({ data }) => listener(data)
      },
      send(text) {
        const { name, input } = JSON.parse(text)
        if (name === 'showMenuActions') window.menu = input.actions.map(({ label }) => label)
        else socket.send(text)
      },
    }
  })
  await demo()
  const menu = () => page.evaluate(() => window.menu)
  await expect.poll(menu).toContain('Next turn')
  await page.keyboard.press('Space')
  await expect(tracker.active).toHaveAccessibleName('Kestrel')
  await expect.poll(menu).toContain('Undo End Ilsabet’s turn')
  await new CommandBar(page).enter('switch campaign')
  await expect.poll(menu).toEqual([])
})
