import { expectAccessible } from './accessible.js'
import { CommandBar } from './command-bar.js'
import { field, Roster } from './roster-pages.js'
import { expect, test } from './test.js'

test('five of a creature take three gestures, and a nameless NPC two', async ({ app, page, tracker, demo }) => {
  await demo()
  const { finder, dialog } = new Roster(page)
  let gestures = 0
  const press = (key) => (gestures++, page.keyboard.press(key))

  await press('a')
  await expect(finder).toBeFocused()
  await page.keyboard.type('wreck ')
  await press('5')
  await press('Enter')
  await expect(tracker.row('Wreckers').getByRole('gridcell', { name: /^Wrecker \d$/ })).toHaveText([...'1234567'])
  await expect(page.locator('[data-row]')).toHaveCount(13)
  expect(gestures).toBe(3)

  await press('a')
  await expect(finder).toBeFocused()
  await press('Enter')
  await expect(tracker.row('NPC 1')).toBeAttached()
  expect(gestures).toBe(5)

  await page.keyboard.press('a')
  await finder.fill('Eel')
  await page.keyboard.press('Tab')
  await page.keyboard.type('7')
  await field(dialog, 'Weapons').fill('Bite 3')
  await page.keyboard.press('Enter')
  await expect(dialog.getByRole('alert')).toContainText('“Bite 3” needs a name, its damage and a type')
  await page.keyboard.type(' pi')
  await dialog.getByRole('button', { name: 'Add to the fight' }).click()
  await expect(tracker.row('Eel')).toContainText('0/7')
  expect(app.named('Eel').sheet.weapons).toMatchObject([{ name: 'Bite', damage: 3 }])
})

test('a new campaign’s first fight starts from the starter bestiary, without those who are away', async ({
  app,
  page,
  tracker,
}) => {
  await app.call('newCampaign', { name: 'Fresh', rules: 'saga-machine' })
  await app.send('addCharacters', {
    drafts: [{ name: 'Ada' }, { name: 'Bo', away: true }, { name: 'Boss', side: 'enemy' }],
  })
  await page.goto(app.url)
  const roster = new Roster(page)
  await expect(tracker.row('Ada')).toBeVisible()

  const bestiary = Promise.withResolvers()
  await page.route('**/bestiary-*.js', (route) => bestiary.promise.then(() => route.continue()))
  await page.keyboard.press('n')
  await expect(roster.finder).toBeFocused()
  await roster.typeOn('Enter', '2 slag hounds', 'mercenary hidden')
  await page.keyboard.type('2 gate guard hidden')
  await expect(roster.dialog.getByRole('option', { name: /Starter/ })).toHaveCount(0)
  bestiary.resolve()
  const picked = roster.dialog.getByRole('listbox').getByRole('option', { selected: true })
  await expect(picked).toHaveText(/Gate Guard.*× 2.*Hidden.*Starter/)
  await page.keyboard.press('Enter')
  await page.keyboard.press('Enter')
  await expect(tracker.names()).toHaveCount(6)
  expect(app.named('Slag Hound 2')).toMatchObject({ concealed: false, sheet: { armor: { armor: 1 } } })
  expect(app.named('Mercenary')).toMatchObject({ concealed: true, sheet: { armor: { armor: 5 } } })
  expect(app.named('Gate Guard B').concealed).toBe(true)
  await page.keyboard.press('Control+z')
  await expect(tracker.names()).toHaveText(['Ada', 'Bo'])

  await page.keyboard.press('n')
  await roster.dialog.getByRole('option', { name: 'Cutpurse Starter' }).click()
  await roster.dialog.getByRole('button', { name: 'Add the starter bestiary' }).click()
  await expect(roster.dialog.getByRole('option', { name: /Thug Template/ })).toBeAttached()
  await expect(roster.finder).toBeFocused()
  await roster.typeOn('Enter', '2 thug', 'boss', 'thug', 'qat')
  await expectAccessible(page, '[role=dialog]')
  await page.keyboard.press('Enter')
  await expect(tracker.names()).toHaveText(['Cutpurse', 'Thug 1', 'Thug 2', 'Thug 3', 'Boss', 'Qat', 'Ada'])
  expect(app.named('Cutpurse').sheet.weapons).not.toEqual([])
})

test('a fight is prepared, started in one click, reinforced, and read afterwards', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  await demo()
  await app.send('endEncounter')
  const roster = new Roster(page)
  await roster.openFights('Prepared fights')
  await page.getByRole('button', { name: 'Prepare a fight' }).last().click()
  await expect(field(page, 'Name of the fight')).toBeFocused()
  await roster.typeOn('Enter', 'Second tide')
  await expect(roster.finder).toBeFocused()
  await field(page, 'Notes').focus()
  await roster.typeOn('Tab', 'The eels come with the water.')
  await roster.typeOn('Enter', '2 wrecker', '3 Eel')
  await page.getByRole('listitem', { name: 'Eel' }).getByLabel('Reinforcement').check()
  await expect(page.getByRole('grid', { name: 'Prepared fights' })).toContainText('Wrecker × 2, then Eel × 3')
  await expectAccessible(page, 'main')

  await page.keyboard.press('Alt+1')
  await page.getByRole('button', { name: 'Start Second tide' }).click()
  await expect(tracker.names()).toHaveCount(6)
  const brief = page.getByRole('region', { name: 'Reinforcements and notes' })
  await expect(brief).toContainText('The eels come with the water.')
  await brief.getByRole('button', { name: 'Bring in Eel × 3' }).click()
  await expect(tracker.names()).toHaveCount(9)
  await expect(brief.getByRole('button')).toHaveCount(0)
  await page.keyboard.press('Control+z')
  await expect(brief.getByRole('button')).toHaveCount(1)
  await new CommandBar(page).enter('bring in eel')
  await expect(tracker.names()).toHaveCount(9)
  await page.keyboard.press('Control+z')
  await expect(brief.getByRole('button')).toHaveCount(1)
  await page.keyboard.press('a')
  await expect(roster.dialog).toContainText('The eels come with the water.')
  await roster.dialog.getByRole('button', { name: 'Bring in Eel × 3' }).click()
  await expect(tracker.names()).toHaveCount(9)

  await app.send('endEncounter')
  await expect(page.getByRole('button', { name: 'Start Second tide' })).toBeVisible()
  await roster.openFights('Past fights')
  await expect(page.getByRole('region', { name: 'Past fight' })).toContainText('Eel 1, Eel 2 and Eel 3 join the fight')
})
