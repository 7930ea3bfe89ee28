import { gesturesOf } from './gestures.js'
import { expect, test } from './test.js'

/** Gives the turn to someone, against a Mother Brine whom nothing hits hard enough to flip a card. */
async function turnOf(name, { app, tracker, demo }) {
  await demo()
  const state = { defenseRoll: { die: 1, defense: 10, willpower: 10 } }
  const sheet = { armor: { armor: 99 } }
  await app.send('editCharacter', { who: app.named('Mother Brine').id, change: { sheet, state } })
  await app.send('handTurn', { who: app.named(name).id })
  await expect(tracker.active).toContainText(name)
  return (weapon) => tracker.tray.getByRole('button', { name: weapon, exact: true })
}

test('a shot and its AP are shown first and then spent, and Reload takes 1 gesture', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  const token = await turnOf('Kestrel', { app, tracker, demo })
  await tracker.carry(token('Carbine'), tracker.row('Mother Brine'))
  await expect(tracker.preview('Mother Brine')).toContainText(/1 AP · Shots 12\s+11/)
  await page.mouse.up()
  await expect(token('Reload, 11 left')).toBeVisible()
  expect(await gesturesOf(page, () => token('Reload, 11 left').click())).toBe(1)
  await expect(token('Reload, 12 left')).toBeVisible()

  await tracker.carry(token('Carbine'), tracker.row('Mother Brine'))
  await expect(tracker.preview('Mother Brine')).toContainText('1 AP, and has none')
  await page.mouse.up()
  await expect(token('Reload, 11 left')).toBeVisible()
  expect(await gesturesOf(page, () => page.keyboard.press('Shift+R'))).toBe(1)
  await expect(tracker.undo).toContainText('Reload Kestrel’s Carbine')
})

test('a single shot and a target’s size hold for one attack', async ({ app, page, tracker, demo }) => {
  const token = await turnOf('Thessaly', { app, tracker, demo })
  const options = page.getByRole('group', { name: 'Attack with Autopistol' })
  await tracker.select('Mother Brine')
  await token('Autopistol').click()
  await expect(tracker.preview('Mother Brine')).toContainText(/Shots 18\s+15/)
  await page.keyboard.press('x')
  await expect(tracker.preview('Mother Brine')).toContainText(/Shots 18\s+17/)
  await options.getByRole('button', { name: 'Target' }).click()
  await page.getByRole('menuitem', { name: 'Large target' }).click()
  await expect(options).toContainText('Large target')
  await page.keyboard.press('Enter')
  await expect(token('Reload, 17 left')).toBeVisible()
  await token('Autopistol').click()
  await expect(options).not.toContainText('Large target')
  await expect(options.getByRole('checkbox', { name: 'Single shot' })).not.toBeChecked()
})

test('a weapon made in the form joins the line, and its hit sets the target on fire', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  const token = await turnOf('Odo', { app, tracker, demo })
  await tracker.select('Odo')
  await page.keyboard.press('e')
  await page.getByRole('button', { name: 'Add with a form' }).click()
  const form = page.getByRole('dialog', { name: 'A new weapon or power' })
  await form.getByRole('button', { name: 'Add', exact: true }).click()
  await expect(form.getByRole('alert')).toContainText('name')
  await form.getByRole('textbox', { name: 'Name' }).fill('Torch')
  await form.getByRole('combobox', { name: 'Type' }).selectOption('Burning')
  await form.getByRole('textbox', { name: 'Other properties' }).fill('Reach')
  await form.getByRole('button', { name: 'Add a step' }).click()
  await page.getByRole('menuitem', { name: 'Give an effect' }).click()
  await form.getByRole('combobox', { name: 'Effect' }).selectOption('On fire')
  await form.getByRole('button', { name: 'Add', exact: true }).click()
  await expect(page.getByRole('textbox', { name: 'Weapons' })).toHaveValue(/Feeble, Torch 4 burn Reach adds On fire$/)
  await page.keyboard.press('Escape')

  await tracker.drag(token('Torch'), tracker.row('Mother Brine'))
  await expect(tracker.row('Mother Brine')).toContainText('On fire')
})
