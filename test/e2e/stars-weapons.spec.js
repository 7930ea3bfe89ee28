import { expectAccessible } from './accessible.js'
import { expect, test } from './test.js'

async function duel(app, page, pistol) {
  await app.call('newCampaign', { name: 'Berth', rules: 'these-lucky-stars' })
  const weapons = [{ name: 'Pistol', attribute: 'dex', ...pistol }]
  const { created } = await app.send('addCharacters', {
    drafts: [
      { name: 'Nia', sheet: { level: 6, modifiers: { initiative: 99 }, weapons } },
      { name: 'Foe', side: 'enemy', sheet: { level: 60, armor: { def: 5 } } },
    ],
  })
  await app.send('startEncounter', { who: created })
  await page.goto(app.url)
}

test('a shot is one drag that shows its cost, and a reload is one click or one key', async ({ app, page, tracker }) => {
  await duel(app, page, { ammo: 4, properties: ['single shot'] })
  const pistol = tracker.tray.getByRole('button', { name: 'Pistol' })
  const ammo = tracker.tray.getByRole('button', { name: /^Reload/ })
  const ap = () => app.named('Nia').state.ap
  await expect(ammo).toHaveText('d4')

  await tracker.carry(pistol, tracker.row('Foe'))
  await expect(tracker.preview('Foe')).toContainText(/to hit.*2 AP$/)
  await page.mouse.up()
  await expect(ammo).toHaveText('0')
  await ammo.click()
  await expect(ammo).toHaveText('d4')
  expect(ap()).toBe(0)

  await page.keyboard.press('ControlOrMeta+z')
  await expect(ammo).toHaveText('0')
  await page.keyboard.press('s')
  await tracker.carry(pistol, tracker.row('Foe'))
  await expect(tracker.preview('Foe')).toContainText('2 AP, and has only 1 · out of ammo')
  await page.mouse.up()
  await expect.poll(ap).toBe(0)
  await page.keyboard.press('Shift+R')
  await expect(ammo).toHaveText('d4')
})

test('cover applies by itself, and range and smoke are a key each', async ({ app, page, tracker }) => {
  await duel(app, page, { range: 30 })
  await app.send('addEffect', { who: [app.named('Foe').id], effect: { title: 'Partial cover', cover: 'partial' } })
  await tracker.tray.getByRole('button', { name: 'Pistol' }).click()
  await tracker.row('Foe').hover()
  const preview = tracker.preview('Foe')
  await expect(preview).toContainText('against 2d6 + DEF 5 + Cover 3')
  await page.keyboard.press('Shift+L')
  await expect(preview).toContainText('2d6 + ATK 0 − Disadvantage 3')
  await page.keyboard.press('Shift+I')
  await expect(preview).toContainText('1d6 + ATK 0 against')
  await page.keyboard.press('Shift+U')
  await expect(preview).not.toContainText('Cover')
})

test('the form changes a weapon, and the line follows', async ({ app, page, tracker }) => {
  await duel(app, page, {})
  await tracker.select('Nia')
  await page.keyboard.press('e')
  await page.getByRole('list', { name: 'How that was read' }).getByRole('button').click()
  const form = page.getByRole('dialog', { name: 'Pistol' })
  await form.getByLabel('Ammo die').selectOption('d10')
  await form.getByLabel('Long reload').check()
  await form.getByRole('button', { name: 'A condition or an effect' }).click()
  await page.getByRole('menuitem', { name: 'Shaken' }).click()
  await form.getByLabel('Other properties').fill('Loud')
  await expectAccessible(page, '[role=dialog]')
  await form.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('textbox', { name: 'Weapons' })).toHaveValue(
    'Pistol DEX ammo d10 long reload Loud inflicts Shaken',
  )
})
