import { expectAccessible } from './accessible.js'
import { CommandBar } from './command-bar.js'
import { MID_FIGHT } from './mid-fight.js'
import { expect, test } from './test.js'

const paceOf = (within, name, pace) =>
  within.getByRole('group', { name: `${name}’s pace` }).getByRole('button', { name: pace })

test('the paces are offered until someone acts, block nothing, and are in the Start dialog', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  await demo()
  const paces = page.getByRole('group', { name: 'Fast or slow turns' })
  const { x } = await paceOf(paces, 'Odo', 'Fast').boundingBox()
  await paceOf(paces, 'Odo', 'Fast').click()
  await expect(tracker.undo).toHaveText('Undo Odo goes fast')
  await expect(tracker.names()).toContainText(['Ilsabet', 'Kestrel', 'Odo', 'Mother Brine'])
  expect((await paceOf(paces, 'Odo', 'Fast').boundingBox()).x).toBe(x)
  await expectAccessible(page, '.latest-bar')

  await page.keyboard.press('Space')
  await expect(tracker.active).toContainText('Kestrel')
  await expect(paces).toBeHidden()
  while (app.encounter.round === 1) await app.send('nextTurn')
  await expect(paceOf(paces, 'Odo', 'Fast')).toHaveAttribute('aria-pressed', 'true')

  await app.send('endEncounter')
  await page.getByRole('button', { name: 'Start a fight' }).click()
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('option', { name: 'Wrecker' })).toContainText('Health 10 · Armor 2 · Cleaver 5 cutting')
  await expect(dialog.getByRole('option', { name: 'Bilge Rat' })).toContainText('Health 4 · Armor 0 · Bite 2 piercing')
  await paceOf(dialog, 'Ilsabet', 'Slow').click()
  await dialog.getByRole('button', { name: 'Start the fight' }).click()
  await expect(tracker.active).toContainText('Kestrel')
})

for (const [rules, hurt, needs] of [
  ['saga-machine', 'Odo', ['Boat hook', 'Athletics', 'Salvage plate', 'Staunch Bleeding', 'Dodge']],
  ['these-lucky-stars', 'Marisol', ['Flare pistol', 'Quilted jacket', 'Apply pressure', 'Undressed']],
]) {
  test(`${rules}: a badly hurt character’s turn needs no scrolling in the inspector`, async ({
    app,
    tracker,
    demo,
  }) => {
    await demo(rules)
    await MID_FIGHT[rules](app)
    const change = { traits: 'Sea legs', gear: 'Rope\nLantern' }
    await app.send('editCharacter', { who: app.named(hurt).id, change })
    await tracker.page.getByRole('button', { name: 'No more hints' }).click()
    await tracker.select(hurt)
    for (const words of [...needs, 'Sea legs', 'Rope · Lantern'])
      await expect(tracker.inspector.getByText(words).first()).toBeInViewport({ ratio: 0.9 })
  })
}

test('a skill sets up its test, and the deck and the journal stay as they were left', async ({
  page,
  tracker,
  demo,
}) => {
  await demo()
  await tracker.select('Odo')
  await tracker.inspector.getByRole('button', { name: 'Athletics 2' }).click()
  await expect(page.getByRole('textbox', { name: 'Test', exact: true })).toHaveValue('Athletics-10')
  await page.keyboard.press('Escape')

  await expect(tracker.inspector).not.toContainText('No card yet')
  for (const name of ['Deck', 'Journal']) await tracker.inspector.getByRole('button', { name, exact: true }).click()
  await page.reload()
  await expect(tracker.inspector).toContainText('No card yet')
  await expect(tracker.inspector).toContainText('Round 1 begins')
})

test('the command bar finds first aid, and the rules are one click away', async ({ app, page, tracker, demo }) => {
  await demo()
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: 'Rules' }).click()
  const rules = page.getByRole('dialog', { name: 'Rules and rulings' })
  await expect(rules).toBeVisible()
  await page.keyboard.press('Escape')

  const bar = new CommandBar(page)
  await bar.type('first aid')
  await bar.options.filter({ hasText: 'Look up “first aid” in the rules' }).click()
  await expect(rules.getByRole('textbox')).toHaveValue('first aid')
  await expect(rules.getByRole('article')).toContainText(/first aid/i)
  await page.keyboard.press('Escape')

  await app.send('endEncounter')
  await expect(page.getByRole('button', { name: 'Start a fight' })).toBeVisible()
  await bar.type('first aid')
  await expect(bar.picked).toContainText(/First aid: Odo.*Wound 5/)
  await page.keyboard.press('Enter')
  await expect(tracker.undo).toContainText(/first aid/i)
})

test('rewards are previewed, outlast Esc, and are given as one undo step', async ({ app, page, tracker, demo }) => {
  await demo()
  await page.keyboard.press('Alt+4')
  const open = () => page.getByRole('button', { name: 'Give rewards' }).click()
  await open()
  const dialog = page.getByRole('dialog', { name: 'Give rewards' })
  await dialog.getByLabel('Experience, each').fill('2.5')
  await page.keyboard.press('Enter')
  await expect(dialog.getByRole('alert')).toContainText('Experience must be a whole number')
  await dialog.getByLabel('Experience, each').fill('3')
  await dialog.getByLabel('Item 1').fill('Brass key')
  await page.keyboard.press('Escape')

  await open()
  await dialog.getByLabel('Who gets Brass key').selectOption('Odo')
  await dialog.getByRole('checkbox', { name: 'Kestrel' }).uncheck()
  await expect(dialog.getByRole('row', { name: 'Odo' })).toContainText('3')
  await expectAccessible(page)
  await dialog.getByRole('button', { name: /^Give/ }).dblclick()
  await expect(page.locator('main')).toContainText('Odo gets 3 experience and Brass key')
  await expect(tracker.undo).toContainText('Rewards for')
  expect(['Odo', 'Kestrel'].map((name) => app.named(name).experience)).toEqual(['3', ''])
  await open()
  await expect(dialog.getByLabel('Experience, each')).toHaveValue('')
})

test('a score being typed stays with its character when the turn is ended from elsewhere', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  await demo()
  await tracker.inspector.getByRole('button', { name: /^Stress: / }).click()
  await page.keyboard.type('7')
  await app.send('nextTurn')
  await expect(tracker.active).toHaveAccessibleName('Kestrel')
  await page.keyboard.press('Enter')
  await expect.poll(() => app.named('Ilsabet').state.stress).toBe(7)
  expect(app.named('Kestrel').state.stress).not.toBe(7)
})
