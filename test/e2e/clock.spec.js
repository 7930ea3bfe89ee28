import { expectAccessible } from './accessible.js'
import { CommandBar } from './command-bar.js'
import { expect, test } from './test.js'
import { Timeline } from './timeline.js'

/** The demo party on Day 12 with its fight over. */
async function atEase({ app, page, demo }) {
  await demo()
  await app.send('endEncounter', {})
  await expect(page.locator('.clock-button')).toBeVisible()
  return new Timeline(page)
}

const give = (app, name, state) => app.send('editCharacter', { who: app.named(name).id, change: { state } })

test('first aid at 03:55 asks about the night, and says whose rest differs', async ({ app, page, demo }) => {
  const timeline = await atEase({ app, page, demo })
  await app.send('setClock', { minute: 11 * 1440 + 235, firstDate: null })
  await app.send('editPlan', { put: [{ kind: 'rest', who: app.named('Odo').id, rest: 'rough', day: 1 }] })
  await give(app, 'Ilsabet', { injuries: [{ kind: 'wound', value: 9 }] })
  await expect(timeline.clock).toHaveText('Day 12, 03:55')
  await page.keyboard.press('r')
  const firstAid = page.getByRole('region', { name: 'Ilsabet' }).getByRole('button', { name: 'First aid' })
  await firstAid.click()

  const night = page.getByRole('dialog', { name: 'What kind of rest was it?' })
  await expect(night.getByRole('button', { name: /^As planned.*Odo: rough rest/ })).toBeFocused()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect(night).toBeHidden()
  await expect(timeline.clock).toHaveText('Day 12, 03:55')

  await firstAid.click()
  await night.getByRole('button', { name: /^Safe rest/ }).click()
  await expect(timeline.report).toContainText('It is Day 12, 04:05.')
})

test('a typed date outlasts a typed day, and the timeline takes the dates', async ({ app, page, demo }) => {
  const timeline = await atEase({ app, page, demo })
  await timeline.open()
  await expect(page.locator('.day-header b').first()).toHaveText('12')
  await app.send('setClock', { minute: 11 * 1440 + 480, firstDate: '2291-01-01' })
  await expect(timeline.clock).toHaveText('12 Jan 2291, 08:00')
  await timeline.clock.click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Its date').fill('2291-03-25')
  await dialog.getByLabel('Day', { exact: true }).fill('20')
  await dialog.getByRole('button', { name: 'Set', exact: true }).click()
  await expect(timeline.clock).toHaveText('25 Mar 2291, 08:00')
  await expect(page.locator('.day-header b').nth(7)).toHaveText('1 Apr')
  await page.getByLabel('We leave').check()
  await page.getByLabel('Last day').fill('2291-04-03')
  await expect(page.getByRole('button', { name: 'Advance 10 days' })).toBeVisible()
})

test('after an early stop, Advance offers the days left, and then the count that was chosen', async ({
  app,
  page,
  demo,
}) => {
  const timeline = await atEase({ app, page, demo })
  const [ilsabet, odo, kestrel] = ['Ilsabet', 'Odo', 'Kestrel'].map((name) => app.named(name).id)
  await app.send('editCharacter', { who: ilsabet, change: { sheet: { stats: { int: 1 } } } })
  for (const name of ['Odo', 'Kestrel']) await give(app, name, { injuries: [{ kind: 'grave', value: 4 }] })
  const care = (who) => ({ kind: 'care', who, medic: ilsabet, day: 4 })
  await app.send('editPlan', { put: [care(odo), care(kestrel)] })
  await timeline.open()
  const advance = page.getByRole('button', { name: /^Advance \d/ })

  await advance.click()
  await expect(timeline.report).toContainText('Stopped with 4 days to go.')
  await page.keyboard.press('Escape')
  await expect(advance).toHaveText('Advance 4 days')
  await page.getByRole('button', { name: 'Clear the plan' }).click()
  await advance.click()
  await expect(timeline.clock).toHaveText('Day 19, 14:20')
  await expect(advance).toHaveText('Advance 7 days')
})

test('someone hurt in a paused fight keeps the party from being fit', async ({ app, page, demo }) => {
  const timeline = await atEase({ app, page, demo })
  await give(app, 'Odo', { injuries: [{ kind: 'wound', value: 2 }], conditions: [{ kind: 'bleeding' }] })
  await app.send('startEncounter', { name: 'Dock', who: [app.named('Odo').id] })
  await app.send('pauseEncounter', {})
  await timeline.open()
  await expect(page.locator('.party-fit')).toContainText('Not fit while Odo is in a paused fight.')
  await timeline.clock.click()
  await expect(page.getByRole('button', { name: /^Safe rest Each/ }).last()).toBeDisabled()
  await page.getByRole('button', { name: '10 minutes' }).click()
  await expect(timeline.clock).toHaveText('Day 12, 14:30')
})

test('someone in a paused fight cannot be marked as staunched', async ({ app, page, demo, tracker }) => {
  await atEase({ app, page, demo })
  await give(app, 'Odo', { conditions: [{ kind: 'bleeding' }] })
  await tracker.select('Odo')
  const bar = new CommandBar(page)
  const staunched = bar.dialog.getByRole('option', { name: /Mark as staunched/, disabled: false })
  await bar.type('staunched')
  await expect(staunched).toBeVisible()
  await app.send('startEncounter', { name: 'Dock', who: [app.named('Odo').id] })
  await app.send('pauseEncounter', {})
  await expect(tracker.undo).toContainText('Pause Dock')
  await expect(staunched).toHaveCount(0)
})
