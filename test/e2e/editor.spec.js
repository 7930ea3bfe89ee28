import { expectAccessible } from './accessible.js'
import { field, Roster } from './roster-pages.js'
import { expect, test } from './test.js'

const PAPER = [
  ['Ada', [7, 5, 6, 4, 5, 8, 3, 6], 'Melee 2, Survival 1', 'Baton 4 sm', 3, ''],
  ['Bo', [4, 4, 4, 4, 9, 9, 9, 9], 'Medicine 3', 'Pistol 5 pi 8 shots', 0, 'Grave 12 Spinal Break'],
  ['Źdźisław', [10, 6, 5, 9, 3, 4, 5, 7], 'Athletics 2', 'Axe Str+2 cut', 5, 'Wound 3 Bite'],
  ['<b>x</b>', [5, 8, 8, 5, 5, 5, 5, 5], '', '', 1, 'Fatigue 2'],
  ['ليلى', [3, 7, 7, 5, 6, 6, 8, 4], 'Stealth 4', 'Bow 4 pi', 2, ''],
]

test('five paper sheets go in without the mouse', async ({ app, page, tracker }) => {
  await app.call('newCampaign', { name: 'Paper', rules: 'saga-machine' })
  await page.goto(app.url)
  const roster = new Roster(page)
  await page.getByRole('button', { name: 'Add a character' }).press('Enter')

  for (const [name, stats, skills, weapons, armor, injuries] of PAPER) {
    await expect(field(roster.dialog, 'Name')).toHaveValue('')
    await expect(field(roster.dialog, 'Name')).toBeFocused()
    await roster.typeOn('Tab', name, 'Sam', ...stats.slice(0, -1))
    await expect(field(roster.dialog, 'Health')).toHaveAttribute('placeholder', String(stats[0] + stats[3]))
    await roster.typeOn('Enter', stats.at(-1), skills, weapons, 'Vest', armor, '', '', '', '', '', '')
    await page.keyboard.type(injuries)
    await page.keyboard.press('Control+Enter')
  }
  await expect(roster.dialog.getByRole('status')).toContainText('ليلى')
  await expectAccessible(page, '[role=dialog]')
  await page.keyboard.press('Escape')

  await expect(tracker.names()).toHaveText(PAPER.map(([name]) => name))
  for (const [name, stats, , , armor] of PAPER) {
    const { sheet } = app.named(name)
    expect([Object.values(sheet.stats), sheet.armor.armor]).toEqual([stats, armor])
  }
  expect(app.named('Ada')).toMatchObject({
    player: 'Sam',
    sheet: {
      skills: [{ name: 'Melee', rank: 2 }, { name: 'Survival' }],
      weapons: [{ name: 'Baton', damage: 4, type: 'sm' }],
    },
  })
  expect(app.named('Bo').state).toMatchObject({ injuries: [{ value: 12 }], effects: [{ card: 'K♦' }], conditions: [] })
})

test('typed work is kept: at a pause, on closing, and when it cannot be read', async ({ app, page, tracker, demo }) => {
  await demo()
  const { dialog } = new Roster(page)
  const weapons = field(dialog, 'Weapons')
  await tracker.select('Odo')
  await page.keyboard.press('e')

  await field(dialog, 'Strength').fill('11')
  await expect(field(dialog, 'Health')).toHaveAttribute('placeholder', '18')
  await expect.poll(() => app.named('Odo').sheet.stats.str).toBe(11)

  await field(dialog, 'Speed').focus()
  await page.keyboard.type('1000')
  await weapons.fill('Oar 4 sm, Flare gun six')
  await page.keyboard.press('Enter')
  await expect(weapons).toBeFocused()
  await expect(weapons).toHaveAccessibleDescription(/“Flare gun six” needs a name, its damage and a type/)
  await expect(field(dialog, 'Speed')).toHaveAccessibleDescription(/Speed must be a whole number from 0 to 999/)
  await field(dialog, 'Add injuries and impairments').fill('Fatigue 1 Cramp')
  await field(dialog, 'Notes').fill('Afraid of eels.')
  await page.keyboard.press('Escape')
  await expect(tracker.notice).toContainText('“Speed” and “Weapons” could not be read')
  await expect(tracker.inspector).toContainText('Afraid of eels.')
  await expect(tracker.inspector).toContainText('Cramp')
  expect(app.named('Odo').sheet.stats.spd).toBe(4)

  await page.reload()
  await tracker.select('Odo')
  await page.keyboard.press('e')
  await expect(weapons).toHaveValue('Oar 4 sm, Flare gun six')
  await dialog.getByRole('button', { name: 'Discard' }).first().click()
  await expect(field(dialog, 'Speed')).toHaveValue('4')
  await weapons.fill('Oar 4 sm, Flare gun 6 burn')
  await page.reload()
  await expect(tracker.undo).toContainText('Edit Odo’s weapons')
  expect(app.named('Odo').sheet.weapons.map(({ name }) => name)).toEqual(['Oar', 'Flare gun'])
})

test('what is typed while the app cannot be reached is saved when it can', async ({ app, page, demo }) => {
  let reachable = true
  let link
  await page.routeWebSocket(/token/, (socket) => (reachable ? (link = socket).connectToServer() : socket.close()))
  await demo()
  const roster = new Roster(page)
  await roster.open('Party')
  await expect(field(roster.sheet, 'Name')).toHaveValue('Ilsabet')

  reachable = false
  await link.close()
  await field(roster.sheet, 'Gear').fill('A second lamp')
  await expect(roster.sheet.getByRole('alert')).toContainText('Not saved')

  reachable = true
  await expect.poll(() => app.named('Ilsabet').gear).toBe('A second lamp')
  await expect(roster.sheet.getByRole('alert')).toBeHidden()
})
