// Each task takes no more clicks, drags and key presses than this, as the page itself counts them.
import { gesturesOf } from './gestures.js'
import { expect, test } from './test.js'
import { bringThugs, SCENES } from './thugs.js'

test('an attack, with its roll, armor, wound and card: 1', async ({ app, page, tracker, demo }) => {
  await demo()
  // Against TN 0 anything but double 1s is a critical hit, and with no banes there is only one die.
  await app.send('editCharacter', {
    who: app.named('Mother Brine').id,
    change: { sheet: { overrides: { health: 99 } }, state: { defenseRoll: { die: 1, defense: 0, willpower: 0 } } },
  })
  await expect(tracker.total('Mother Brine')).toHaveText('0/99')
  const count = await gesturesOf(page, () =>
    tracker.drag(tracker.tray.getByRole('button', { name: 'Laspistol' }), tracker.row('Mother Brine')),
  )
  // A Joker, or a card that needs the GM's word, shows the same outcomes in its question.
  await expect(page.getByText(/Grave Wound \d+/).first()).toBeVisible()
  expect(count).toBe(1)
})

test('damage that was rolled at the table: 2', async ({ page, tracker, demo }) => {
  await demo()
  const count = await gesturesOf(page, async () => {
    await page.keyboard.press('7')
    await tracker.drag(tracker.token, tracker.row('Wrecker 1'))
  })
  await expect(tracker.total('Wrecker 1')).toHaveText('5/10')
  expect(count).toBe(2)
})

test('the same damage to four in a row: 4; and taking it back: 1', async ({ page, tracker, demo }) => {
  await demo()
  const before = await page.getByRole('grid').textContent()
  const count = await gesturesOf(page, async () => {
    await tracker.select('Mother Brine')
    await tracker.select('Cutter Drone', ['Shift'])
    await page.keyboard.press('7')
    await page.keyboard.press('Enter')
  })
  for (const [name, score] of [
    ['Mother Brine', '2/14'],
    ['Wrecker 1', '5/10'],
    ['Wrecker 2', '5/10'],
    ['Cutter Drone', '3/8'],
  ]) {
    await expect(tracker.total(name)).toHaveText(score)
  }
  expect(count).toBe(4)

  await page.keyboard.press('Control+z')
  await expect.poll(() => page.getByRole('grid').textContent()).toBe(before)
  expect(await page.evaluate(() => window.gestures)).toBe(count + 1)
})

test('a condition with its usual duration: 2', async ({ page, tracker, demo }) => {
  await demo()
  const count = await gesturesOf(page, async () => {
    await page.getByRole('button', { name: 'Add a condition to Odo' }).click()
    await page.getByRole('menuitem', { name: 'Dazed' }).click()
  })
  await expect(tracker.row('Odo')).toContainText('Dazed')
  expect(count).toBe(2)
})

test('next turn, with all the upkeep of a new round: 1', async ({ app, page, tracker, demo }) => {
  await demo()
  await app.send('addCondition', { who: [app.named('Odo').id], kind: 'bleeding' })
  for (let turn = 0; turn < 7; turn++) await app.send('nextTurn')
  await expect(tracker.active).toHaveAccessibleName('Thessaly')
  const count = await gesturesOf(page, () => page.keyboard.press('Space'))
  await expect(tracker.active).toHaveAccessibleName('Ilsabet')
  await expect(tracker.total('Odo')).toHaveText('6/15')
  await expect(page.getByRole('dialog')).toBeHidden()
  expect(count).toBe(1)
})

for (const [rules, { hero }] of Object.entries(SCENES)) {
  test(`${rules}: twelve of a creature attack one target, and end their turns: 2`, async ({
    app,
    page,
    tracker,
    demo,
  }) => {
    await demo(rules)
    await bringThugs(app, rules, 12, { harmless: true, theirTurn: true })
    await expect(tracker.tray).toContainText('Thugs’ weapons')
    const count = await gesturesOf(page, async () => {
      await tracker.drag(tracker.tray.getByRole('button', { name: 'Stick', exact: true }), tracker.row(hero))
      await expect(tracker.latest).toContainText(`12 attack ${hero}`)
      await page.keyboard.press('Space')
    })
    await expect(tracker.row('Thugs')).toContainText('12 acted')
    expect(count).toBe(2)
  })
}

test('every task takes as few in These Lucky Stars', async ({ app, page, tracker, demo }) => {
  await demo('these-lucky-stars')
  const press = (key) => page.keyboard.press(key)
  const dialog = page.getByRole('dialog')
  async function takes(count, act, undoes) {
    expect(await gesturesOf(page, act)).toBe(count)
    await expect(tracker.undo).toContainText(undoes)
    await expect(dialog).toBeHidden()
  }

  // Brannoch could reopen his wound, so the end of his turn asks what AP he spent.
  const spentNothing = { [`${app.named('Brannoch').id}:ap:0`]: 0 }
  const last = app.encounter.order.at(-1)
  while (app.encounter.turn !== last) await app.send('nextTurn', {}, spentNothing)
  await expect(page.locator(`[data-row="${last}"]`)).toHaveAttribute('aria-current')
  await takes(1, () => press('Space'), 'turn')
  await expect(page.getByRole('banner')).toContainText('Round 2')

  await tracker.select('Pip')
  const weapon = tracker.inspector.getByRole('button', { name: 'Bolt caster' })
  await takes(1, () => tracker.drag(weapon, tracker.row('Assessor Voss')), 'Assessor Voss')
  await takes(
    2,
    () => press('1').then(() => tracker.drag(tracker.token, tracker.row('Impound Walker'))),
    'Impound Walker',
  )

  const names = await tracker.names().allTextContents()
  async function hitFour() {
    await tracker.select(names[0])
    await tracker.select(names[3], ['Shift'])
    await press('1')
    await press('Enter')
  }
  await takes(4, hitFour, '2 others')
  await takes(1, () => press('Control+z'), 'Impound Walker')
  await press('Escape')

  async function shake() {
    await page.getByRole('button', { name: 'Add a condition to Pip' }).click()
    await page.getByRole('menuitem', { name: 'Shaken' }).click()
  }
  await takes(2, shake, 'Shaken on Pip')
  await expect(tracker.row('Pip')).toContainText(/Shaken\s*\d round/)

  async function addFive() {
    await press('a')
    await page.getByRole('combobox', { name: 'Who comes' }).fill('bailiff ')
    await press('5')
    await press('Enter')
  }
  await takes(3, addFive, 'Add Bailiff 3')
  expect(app.encounter.order).toHaveLength(13)

  await app.send('endEncounter')
  await expect(tracker.undo).toContainText('End Repossession')
  const count = await gesturesOf(page, async () => {
    await page.getByRole('navigation').getByText('Downtime').click()
    await page.getByRole('button', { name: 'Plan for me' }).click()
    await page.getByRole('button', { name: 'Advance 7 days' }).click()
  })
  await expect(dialog).toContainText('Everyone is fit.')
  expect(count).toBe(3)
})
