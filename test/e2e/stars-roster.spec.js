import fs from 'node:fs'
import { pagesOf } from '../fixtures/files.js'
import { MARISOL } from '../fixtures/official-sheet.js'
import { expectAccessible } from './accessible.js'
import { field, Roster } from './roster-pages.js'
import { expect, test } from './test.js'

test.beforeEach(async ({ app, page }) => {
  await app.call('newCampaign', { name: 'Berth', rules: 'these-lucky-stars' })
  await page.goto(app.url)
})

test('a paper sheet goes in with its scores worked out, and what cannot be read says why', async ({
  app,
  page,
  tracker,
}) => {
  const roster = new Roster(page)
  const { dialog } = roster
  await page.getByRole('button', { name: 'Add a character' }).press('Enter')
  await expect(field(dialog, 'Name')).toBeFocused()
  await expect(field(dialog, 'Armor DEF')).toBeVisible()
  await roster.typeOn('Tab', '<b>Nia</b>', 'Sam', 6, 'Pilot', 'Small', 1, 2, 3, 2, -1, 1, 0, 4)
  await field(dialog, 'Armor DEF').fill('2')
  await field(dialog, 'Penalty').fill('1')
  await dialog.getByLabel('Medic kit').selectOption('d10')
  await field(dialog, 'Weak to').fill('fire')
  await page.keyboard.press('Enter')
  await expect(field(dialog, 'Weak to')).toHaveAccessibleDescription(/“fire” is not a damage type/)
  await field(dialog, 'Weak to').fill('burn')
  await field(dialog, 'Weapons').fill('Harpoon STR d10+1 slash')
  await field(dialog, 'Add wounds').fill('Major sprain arm dressed')
  await page.keyboard.press('Enter')
  await expect(dialog.getByRole('list', { name: 'Has now' })).toContainText('Major sprain (arm)')
  await expectAccessible(page)
  await page.keyboard.press('Control+Enter')
  await expect(dialog.getByRole('status')).toContainText('<b>Nia</b>')
  await page.keyboard.press('Escape')

  // Small and the armor leave AGI 3.
  const row = tracker.row('<b>Nia</b>')
  await expect(row.getByRole('button', { name: `DEF: ${3 + 2 + 2}` })).toBeVisible()
  await expect(row.getByRole('button', { name: `VIT: ${(6 + 2) / 2}` })).toBeVisible()
  await expect(tracker.inspector.getByRole('button', { name: 'AGI: 3', exact: true })).toHaveText('3')
  expect(app.named('<b>Nia</b>')).toMatchObject({
    sheet: { archetype: 'Pilot', attributes: { kno: -1 }, weak: ['burn'], weapons: [{ die: 10, blow: 'slash' }] },
    state: { kit: 10, wounds: [{ type: 'sprain', dressed: true }] },
  })
})

test('an imported character meets the starter bestiary in a prepared fight, and her sheet prints her wound', async ({
  app,
  page,
  tracker,
}) => {
  const roster = new Roster(page)
  await page.getByRole('button', { name: 'Import' }).click()
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: 'Choose files' }).click()
  const buffer = Buffer.from(JSON.stringify(MARISOL))
  await (await chooser).setFiles({ name: 'marisol.json', mimeType: 'application/json', buffer })
  await page.getByRole('button', { name: 'Import 1 character' }).click()
  await expect(tracker.row('Marisol')).toBeVisible()

  await roster.open('Bestiary')
  await page.getByRole('button', { name: 'Add the starter bestiary' }).first().click()
  await expect(roster.rows).toHaveCount(13)
  await expectAccessible(page)
  await roster.openFights('Prepared fights')
  await page.getByRole('button', { name: 'Prepare a fight' }).last().click()
  await expect(field(page, 'Name of the fight')).toBeFocused()
  await roster.typeOn('Enter', 'Dock nine')
  await roster.typeOn('Enter', '2 tough', 'pirate')
  await page.getByRole('listitem', { name: 'Hull Pirate' }).getByLabel('Reinforcement').check()
  await page.getByRole('button', { name: 'Start it now' }).click()
  await expect(tracker.names()).toHaveCount(3)
  await page.keyboard.press('a')
  await roster.dialog.getByRole('button', { name: 'Bring in Hull Pirate' }).click()
  await expect(tracker.row('Hull Pirate 1').getByRole('button', { name: /^Initiative: \d/ })).toBeVisible()

  await app.send('addWound', { who: [app.named('Marisol').id], wound: { type: 'burn', severity: 'major' } })
  await app.send('addCharacter', { name: 'Tam', sheet: { level: 8 }, state: { vit: 1 } })
  await expect(tracker.undo).toContainText('Add Tam')
  await roster.open('Party')
  await roster.sheet.getByRole('button', { name: 'History' }).click()
  await expect(roster.sheet.getByRole('listitem')).toHaveText([/Marisol takes a major burn/])
  await app.send('endEncounter')
  await app.send('advanceDays', { days: 1, rest: 'full' })
  await roster.dialog.getByRole('button', { name: 'Done' }).click()
  await expect(roster.sheet.getByRole('listitem').first()).toContainText('By the next day: VIT 3 of 5')
  await expect(roster.sheet).not.toContainText('Tam')
  await page.getByRole('button', { name: 'Print', exact: true }).click()
  const download = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Save as PDF' }).click()
  const pages = await pagesOf(fs.readFileSync(await (await download).path()))
  expect(pages).toContainEqual(expect.stringMatching(/Marisol.*Major burn/))
})
