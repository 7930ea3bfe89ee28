import { expectAccessible } from './accessible.js'
import { expect, test } from './test.js'
import { Timeline } from './timeline.js'

const injured = (app, name, injuries, effects = []) =>
  app.send('editCharacter', { who: app.named(name).id, change: { state: { injuries, effects } } })

/** The demo party after its fight, with a surgeon whose tests cannot fail. */
async function afterTheFight({ app, page, demo, tracker }) {
  await demo()
  const { id, sheet } = app.named('Ilsabet')
  const skills = sheet.skills.map((skill) => (skill.name === 'Medicine' ? { ...skill, rank: 5 } : skill))
  await app.send('editCharacter', { who: id, change: { sheet: { skills } } })
  await injured(app, 'Thessaly', [{ kind: 'grave', value: 7 }], [{ title: 'Broken Nose', card: '9♠', until: 'minor' }])
  await injured(app, 'Ilsabet', [{ kind: 'wound', value: 3 }])
  await expect(tracker.undo).toContainText('Edit Ilsabet')
  await page.keyboard.press('Shift+E')
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  return new Timeline(page)
}

test('from the end of the demo fight to a fit party with real drags, and back', async ({
  app,
  page,
  demo,
  tracker,
  context,
}) => {
  const timeline = await afterTheFight({ app, page, demo, tracker })
  await timeline.open()
  const hurt = () => ['Ilsabet', 'Kestrel', 'Odo', 'Thessaly'].map((name) => app.named(name).state)
  const before = hurt()
  await expect(timeline.row('Kestrel')).toContainText('Not fit on this plan')
  await expect(timeline.row('Kestrel').getByText('Nobody is treating this.')).toHaveCount(2)

  await timeline.drop(timeline.tool('Minor surgery'), 'Odo', 1)
  await expect(tracker.notice).toContainText('Odo has nothing that calls for minor surgery.')
  await timeline.drop(timeline.tool('Medical care'), 'Kestrel', 1)
  await expect(timeline.block('Kestrel', 'Medical care, Ilsabet, 100% a day, days 12 to 17')).toBeVisible()

  // The forecast follows a drag before it is dropped, and Esc takes it back.
  await timeline.carry(timeline.tool('Minor surgery'), 'Kestrel', 9)
  await expect(timeline.row('Kestrel')).toContainText(/Fit in (9|10) days/)
  await page.keyboard.press('Escape')
  await page.mouse.up()
  await expect(timeline.row('Kestrel')).toContainText('Not fit on this plan')

  await timeline.drop(timeline.tool('Minor surgery'), 'Kestrel', 5)
  await timeline.drop(timeline.block('Kestrel', 'Minor surgery, Ilsabet, 100%, from day 16'), 'Kestrel', 2)
  await expect(timeline.block('Kestrel', 'from day 13')).toBeVisible()
  await timeline.drop(timeline.tool('Minor surgery'), 'Thessaly', 1)
  await timeline.drop(timeline.tool('Medical care'), 'Thessaly', 1)
  await timeline.drop(timeline.block('Thessaly', 'days 12 to 20').locator('.end'), 'Thessaly', 2)
  await expect(timeline.row('Thessaly')).toContainText('This ends on day 13, with a 100% chance that more is needed.')
  await timeline.row('Thessaly').getByRole('button', { name: 'Add 9 days' }).click()
  await timeline.drop(timeline.tool('Rough rest'), 'Everyone', 1)
  await expect(timeline.row('Thessaly')).toContainText('Fit in 5 days')
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Advance 7 days' }).click()
  await expect(timeline.report).toContainText('It is Day 19, 14:20. Everyone is fit.')
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await timeline.report.getByRole('button', { name: 'Copy for the players' }).click()
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain('- Thessaly: minor surgery mends Broken Nose')
  await timeline.report.getByRole('button', { name: 'Repair all armor' }).click()
  await expect(timeline.report.getByText('Armor still needs repair')).toBeHidden()
  await timeline.report.getByRole('button', { name: 'Done' }).click()

  await tracker.undo.click()
  await expect(tracker.undo).toContainText('Advance 7 days')
  await tracker.undo.click()
  await expect(timeline.clock).toHaveText('Day 12, 14:20')
  await expect(timeline.block('Kestrel', 'from day 13')).toBeVisible()
  await expect.poll(hurt).toEqual(before)
})

test('a week’s healing for four, care and surgery included, is three gestures', async ({
  app,
  page,
  demo,
  tracker,
}) => {
  const timeline = await afterTheFight({ app, page, demo, tracker })
  await page.evaluate(() => {
    window.gestures = 0
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => window.gestures++, true)
  })
  await timeline.open()
  await page.getByRole('button', { name: 'Plan for me' }).click()
  await page.getByRole('button', { name: 'Advance 7 days' }).click()
  await expect(timeline.report).toContainText('Everyone is fit.')
  await expect(timeline.report).toContainText('mends Broken Rib')
  expect(await page.evaluate(() => window.gestures)).toBe(3)
})

test('by keyboard alone: Plan for me, a block added, moved, resized and deleted, a night, and Advance', async ({
  app,
  page,
  demo,
  tracker,
}) => {
  const timeline = await afterTheFight({ app, page, demo, tracker })
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await press('Alt+3')
  await expect(timeline.row('Odo')).toBeVisible()
  await press('Shift+P')
  await expect(page.getByText(/^Ilsabet .*cares for Thessaly and Kestrel \(100%\)/)).toBeVisible()

  await timeline.tool('No rest').focus()
  await press('Enter')
  await expect(page.getByRole('menu')).toBeFocused()
  await press('ArrowDown')
  await expect(page.getByRole('menuitem', { name: 'Everyone' })).toBeFocused()
  await press('Enter')
  await expect(timeline.block('Everyone', 'No rest, days 12 to 13')).toBeFocused()
  await press('ArrowRight', 'ArrowRight', 'Shift+ArrowRight', 'ArrowDown')
  await expect(timeline.block('Ilsabet', 'No rest, days 14 to 16')).toBeFocused()
  await press('Delete')
  await expect(timeline.block('Ilsabet', 'No rest')).toBeHidden()

  await press('m')
  await expect(page.getByRole('dialog').getByRole('button', { name: /^Safe rest/ })).toBeFocused()
  await press('Enter')
  await expect(timeline.report).toContainText('It is Day 13, 08:00.')
  await press('Enter')
  await expect(timeline.report).toBeHidden()
  await press('Shift+A')
  await expect(timeline.report).toContainText('It is Day 20, 08:00. Everyone is fit.')
})

test('a block that is walked over another and back leaves it whole', async ({ app, page, demo, tracker }) => {
  const timeline = await afterTheFight({ app, page, demo, tracker })
  const rest = (rest, day, days) => ({ kind: 'rest', who: app.named('Odo').id, rest, day, days })
  await app.send('editPlan', { put: [rest('rough', 3, 2), rest('none', 5, 2)] })
  await timeline.open()
  await timeline.block('Odo', 'No rest').focus()
  for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key)
  await expect(timeline.block('Odo', 'No rest, days 14 to 15')).toBeFocused()
  for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key)
  await expect(timeline.block('Odo', 'No rest, days 16 to 17')).toBeFocused()
  await expect(timeline.block('Odo', 'Rough rest, days 14 to 15')).toBeVisible()
})

test('a split party, a facility, and a clock that asks about the night', async ({ app, page, demo, tracker }) => {
  const timeline = await afterTheFight({ app, page, demo, tracker })
  await timeline.open()
  const dialog = page.getByRole('dialog')
  async function add(what, name) {
    await page.getByRole('button', { name: 'Add a place or a medic' }).click()
    await page.getByRole('menuitem', { name: what }).click()
    await dialog.getByLabel('Name').fill(name)
  }
  await add('Add a place', '<b>Town</b>')
  await page.keyboard.press('Enter')
  await add('Add a facility', 'Hospice')
  await dialog.getByLabel('Medicine').fill('2.5')
  await page.keyboard.press('Enter')
  await expect(dialog).toContainText('Medicine must be a whole number')
  await dialog.getByLabel('Medicine').fill('6')
  await dialog.getByLabel('Where').selectOption('<b>Town</b>')
  await dialog.getByRole('button', { name: 'Add' }).click()
  await expect(dialog).toBeHidden()

  await page.getByRole('button', { name: 'Add a place or a medic' }).click()
  await page.getByRole('menuitem', { name: 'Add an NPC medic' }).click()
  await dialog.getByLabel('From the roster').selectOption('Mother Brine')
  await dialog.getByRole('button', { name: 'Add' }).click()
  await expect(dialog).toBeHidden()

  await timeline.drop(timeline.tool('<b>Town</b>'), 'Thessaly', 1)
  await page.getByRole('button', { name: 'Plan for me' }).click()
  await expect(timeline.block('Thessaly', 'Medical care, Hospice, 100% a day, days 12 to 17')).toBeVisible()
  await timeline.block('Kestrel', 'Medical care, Ilsabet').click({ position: { x: 40, y: 10 } })
  await page.getByRole('combobox', { name: 'Medic' }).selectOption('Mother Brine (20%)')
  await expect(timeline.block('Kestrel', 'Medical care, Mother Brine')).toBeVisible()

  await timeline.clock.click()
  await dialog.getByLabel('Its date').fill('2291-03-14')
  await dialog.getByRole('button', { name: 'Set', exact: true }).click()
  await expect(timeline.clock).toHaveText('14 Mar 2291, 14:20')
  await timeline.clock.click()
  await dialog.getByLabel('How long').fill('16')
  await page.keyboard.press('Enter')
  await expect(dialog).toContainText('Going on to 15 Mar 2291, 06:20 passes a night.')
  await dialog.getByRole('button', { name: /^Rough rest/ }).click()
  await expect(timeline.report).toContainText('Wound 5 (Rope burn) eases to 4')
})

test('a drag that rests at the edge scrolls the timeline, and one that only crosses it does not', async ({
  app,
  page,
  demo,
  tracker,
}) => {
  const timeline = await afterTheFight({ app, page, demo, tracker })
  await timeline.open()
  const plan = timeline.row('Recovery plan')
  const scrolled = () => plan.evaluate(({ scrollLeft }) => scrollLeft)
  await timeline.carry(timeline.tool('No rest'), 'Odo', 13)
  await expect(timeline.block('Odo', 'No rest, days 24 to 25')).toBeVisible()
  expect(await scrolled()).toBe(0)

  const { x, width } = await plan.boundingBox()
  await page.mouse.move(x + width - 2, (await timeline.row('Odo').boundingBox()).y + 12)
  await expect.poll(scrolled).toBeGreaterThan(400)
  await page.mouse.up()
  await expect(tracker.undo).toContainText('Add Odo’s rest')
  await expect(timeline.block('Odo', /No rest, days [3-9]\d to/)).toBeInViewport()
})

test('These Lucky Stars shows heal times, and plans a dressing', async ({ app, page, demo, tracker }) => {
  await demo('these-lucky-stars')
  await app.send('endEncounter')
  await app.send('addWound', { who: [app.named('Pip').id], wound: { type: 'burn', severity: 'minor' } })
  const doctor = app.named('Anselm')
  await app.send('editCharacter', {
    who: doctor.id,
    change: { sheet: { attributes: { ...doctor.sheet.attributes, kno: 9 } } },
  })
  await expect(tracker.undo).toContainText('Edit Anselm')

  const timeline = new Timeline(page)
  await timeline.open()
  await expect(timeline.row('Brannoch')).toContainText('Healed on day 12')
  await page.getByRole('button', { name: 'Plan for me' }).click()
  await expect(timeline.block('Pip', 'Dressing, Anselm')).toBeVisible()
  await page.getByRole('button', { name: 'Advance 7 days' }).click()
  await expect(timeline.report).toContainText('Major laceration now counts as minor', { ignoreCase: true })
  await expect(timeline.report).toContainText('Everyone is fit.')
})
