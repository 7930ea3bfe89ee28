import { CommandBar } from './command-bar.js'
import { expect, test } from './test.js'

const presser =
  (page) =>
  async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
    await expect(page.locator('body :focus')).toHaveCount(1)
  }

test('a whole fight and a downtime are played by keyboard alone, and the focus is never lost', async ({
  app,
  page,
  tracker,
}) => {
  await app.call('newCampaign', { name: 'Keys', rules: 'saga-machine' })
  await app.send('addCharacters', {
    drafts: [
      { name: 'Ada', state: { pace: 'fast' }, sheet: { weapons: [{ name: 'Axe', damage: 5, type: 'cut' }] } },
      { name: 'Bo', sheet: { skills: [{ name: 'Medicine', rank: 9, stat: 'int' }] } },
      { name: 'Raider', kind: 'template', side: 'enemy', minion: true },
    ],
  })
  await page.goto(app.url)
  await expect(tracker.row('Ada')).toBeVisible()
  const bar = new CommandBar(page)
  const dialog = page.getByRole('dialog')
  const total = (name) => tracker.row(name).locator('.total')
  const press = presser(page)

  await press('n')
  await expect(page.getByRole('combobox', { name: 'Who comes' })).toBeFocused()
  await page.keyboard.type('2 raider')
  await press('Enter', 'Enter')
  await expect(tracker.names()).toHaveText(['Ada', 'Raider 1', 'Raider 2', 'Bo'])
  await expect(dialog).toBeHidden()

  // A called 20 beats any Defense TN of d10 + 5 by enough to drop a minion with the Axe.
  await press('ArrowDown', '2', '0', 'w', 'Enter')
  await expect(tracker.latest).toContainText(/Raider 1 takes [^·]+· is out of the fight/)
  await press('Space')
  await expect(tracker.active).toHaveAccessibleName('Raider 2')

  await press('ArrowUp', '9', 'Enter')
  await expect(total('Ada')).toHaveText('9/10')
  await press('Control+z')
  await expect(total('Ada')).toHaveText('0/10')
  await press('4', 'Enter')
  await expect(total('Ada')).toHaveText('4/10')
  await press('c')
  await expect(page.getByRole('menu')).toBeVisible()
  await page.keyboard.type('pr')
  await expect(page.getByRole('menuitem', { name: 'Prone' })).toBeFocused()
  await press('Enter')
  await expect(tracker.row('Ada')).toContainText('Prone')

  await press('Space')
  await expect(tracker.active).toHaveAccessibleName('Bo')
  await bar.enter('bo 3 burn')
  await expect(total('Bo')).toHaveText('3/10')
  await press('Shift+C')
  await expect(page.getByLabel('Armor at the time')).toBeFocused()
  await press('1', 'Enter')
  await expect(page.getByRole('button', { name: 'Change it' })).toBeFocused()
  await press('Enter')
  await expect(total('Bo')).toHaveText('2/10')
  await press('Space')
  await expect(tracker.latest).toContainText('Round 2 begins')

  await bar.enter('r2 10 cut')
  await expect(tracker.latest).toContainText(/Raider 2 takes [^·]+· is out of the fight/)
  await press('Shift+E')
  await expect(page.getByRole('dialog', { name: 'Triage' })).toBeVisible()
  await press('Escape')

  await press('Alt+3')
  await expect(page.getByRole('button', { name: 'Plan for me' })).toBeEnabled()
  await press('Shift+P', 'Shift+A')
  await expect(dialog).toContainText('Ada')
  await press('Escape', 'Alt+1')
  await expect(total('Ada')).toHaveText('0/10')
  await expect(total('Bo')).toHaveText('0/10')
})

test('so are a fight and a downtime in These Lucky Stars, with turns and hits announced', async ({
  app,
  page,
  tracker,
}) => {
  await app.call('newCampaign', { name: 'Keys', rules: 'these-lucky-stars' })
  await app.send('addCharacters', {
    drafts: [
      { name: 'Nia', sheet: { level: 6, attributes: { kno: 9 } }, state: { kit: 12 } },
      { name: 'Tam', sheet: { level: 8, attributes: { agi: 2, fort: 2, will: 4 } } },
      { name: 'Thug', kind: 'template', side: 'enemy', minion: true },
    ],
  })
  await page.goto(app.url)
  await expect(tracker.row('Nia')).toBeVisible()
  const bar = new CommandBar(page)
  const dialog = page.getByRole('dialog')
  const announced = page.locator('.announcer')
  const press = presser(page)

  await press('n')
  await expect(page.getByRole('combobox', { name: 'Who comes' })).toBeFocused()
  await page.keyboard.type('thug')
  await press('Enter', 'Enter')
  await expect(tracker.names()).toHaveCount(3)
  await expect(dialog).toBeHidden()
  const order = await tracker.names().allTextContents()
  await press('Space')
  await expect(announced).toContainText(`${order[1]}’s turn`)

  await bar.enter('tam')
  await expect(tracker.row('Tam')).toHaveAttribute('aria-selected', 'true')
  await press('9', 'Enter')
  await expect(dialog.locator('.wound-option')).toHaveCount(7)
  await press('Shift+P')
  await expect(tracker.row('Tam').getByRole('img', { name: /^Bleeding/ })).toBeVisible()
  await expect(announced).toContainText('Tam takes a major puncture')

  await bar.enter('thug 30')
  await expect(tracker.latest).toContainText('Thug 1 loses 1 VIT · is out')
  await press('Shift+E')
  await expect(page.getByRole('button', { name: 'Treat everyone once' })).toBeFocused()
  await press('Enter')
  await expect(page.getByRole('button', { name: 'Plan downtime' })).toBeFocused()
  await press('Enter')
  await expect(page.getByRole('button', { name: 'Plan for me' })).toBeEnabled()
  await press('Shift+P', 'Shift+A')
  await expect(dialog).toContainText('It is Day 8')
  await press('Escape')
  expect(app.named('Tam').state.vit).toBe(5)

  await bar.type('luck')
  await expect(bar.options.filter({ hasText: 'Start a game session' })).toBeVisible()
})
