import { expectAccessible } from './accessible.js'
import { CommandBar } from './command-bar.js'
import { expect, test } from './test.js'

const linesOn = (page) => page.getByRole('region', { name: 'Lines' }).getByRole('article')

test('“I had my vest on!”, three actions later, from its journal line', async ({ app, page, tracker, demo }) => {
  await demo()
  const who = [app.named('Thessaly').id]
  await app.send('damage', { who, amount: 7, type: 'cut' })
  await app.send('nextTurn')
  await app.send('addCondition', { who, kind: 'prone' })
  await app.send('damage', { who, amount: 5, type: 'cut' })
  await page.getByRole('navigation').getByRole('button', { name: 'Journal' }).click()
  const lines = linesOn(page)
  const review = page.getByRole('dialog', { name: 'What would change' })
  const change = async (words) => {
    await lines.filter({ hasText: words }).hover()
    await lines.filter({ hasText: words }).getByRole('button', { name: 'Change' }).click()
    await expect(page.getByLabel('Armor at the time')).toBeFocused()
  }

  await change('takes Wound 5')
  await page.keyboard.type('-6\n')
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('Armor must be a whole number from 0 to 999.')
  await expectAccessible(page)
  await page.getByLabel('Armor at the time').fill('6')
  await page.keyboard.press('Enter')
  await expect(review.getByRole('region', { name: 'Thessaly' })).toContainText(/9\/11.*1\/11/)
  await expect(review.getByRole('region', { name: 'As it would be' })).toContainText(/Wound 1.*Thessaly takes no harm/)
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(lines).toContainText(['takes Wound 1', 'is Prone', 'takes no harm'])

  await change('takes Wound 1')
  await page.getByLabel('Target').selectOption('Ilsabet')
  await expect(page.getByLabel('Armor at the time')).toHaveValue('3')
  await page.getByRole('button', { name: 'See what changes' }).click()
  await review.getByRole('button', { name: 'Change it' }).click()
  await expect(tracker.undo).toHaveText('Undo Move the hit to Ilsabet')

  await change('Ilsabet takes Wound 4')
  await page.getByRole('button', { name: 'Strike it out' }).click()
  await expect(review.getByRole('region', { name: 'Ilsabet' })).toContainText(/4\/10.*0\/10/)
  await page.keyboard.press('Escape')
  await expect(review).toBeHidden()
  await expect(lines.first()).toContainText('Ilsabet takes Wound 4')

  await tracker.undo.click()
  await expect(tracker.undo).toHaveText('Undo Change the hit on Thessaly')
  await tracker.undo.click()
  await expect(lines).toContainText(['takes Wound 5', 'is Prone', 'takes Wound 4'])

  await app.send('endEncounter')
  await expect(tracker.undo).toContainText('End Ambush')
  await change('takes Wound 4')
  await page.getByRole('button', { name: 'Strike it out' }).click()
  await review.getByRole('button', { name: 'Change it' }).click()
  await expect(lines).toHaveText([/takes Wound 5/, /is Prone/, /ends after 1 round/])
})

test('a long journal is paged, searched, added to, recapped and undone back to a line', async ({
  app,
  page,
  context,
  tracker,
  demo,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await demo()
  const { keyboard } = page
  const lines = linesOn(page)
  const list = page.getByRole('region', { name: 'Lines' })
  await app.send('damage', { who: [app.named('Odo').id], amount: 8, type: 'cut' })
  for (let section = 0; section < 3 * 15; section++) await app.send('endSection')
  await app.send('damage', { who: [app.named('Cutter Drone').id], amount: 6, type: 'cut' })

  await keyboard.press('Alt+4')
  await page.getByLabel('Show turns and upkeep').check()
  await expect(lines.filter({ hasText: '’s turn' }).last()).toBeInViewport()
  await expect(lines.filter({ hasText: 'Cutter Drone takes' })).toBeInViewport()
  expect(await lines.count()).toBeLessThan(50)
  await expect(async () => {
    await list.evaluate((element) => element.scrollTo(0, 0))
    await expect(list.getByRole('heading', { name: 'Round 1', exact: true })).toBeVisible({ timeout: 500 })
  }).toPass()
  await expect(list.getByRole('heading')).toContainText(['Day 12', 'Ambush at Slack Water', 'Round 1'])
  await page.getByLabel('Show turns and upkeep').uncheck()

  await keyboard.press('Shift+M')
  await page.getByRole('textbox', { name: 'Note' }).fill('<b>x</b> {{7*7}} sold the charts')
  await keyboard.press('Enter')
  await expect(lines.last()).toHaveText(/^<b>x<\/b> {{7\*7}} sold the charts/)
  await expectAccessible(page)

  await keyboard.press('/')
  await keyboard.type('cutti')
  await expect(lines).toContainText(['Odo takes', 'Cutter Drone takes'])
  await page.getByLabel('Character').selectOption('Odo')
  await expect(lines).toHaveCount(1)
  await page.getByLabel('Kind of line').selectOption('Notes')
  await page.getByRole('button', { name: 'Show every line' }).click()

  await page.getByRole('button', { name: 'Recap of Ambush' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Copy' }).click()
  await expect(page.getByText('Copied what the players know')).toBeVisible()
  await keyboard.press('Escape')
  const recap = await page.evaluate(() => navigator.clipboard.readText())
  expect(recap).toContain('- Odo takes Wound 3')
  expect(recap).not.toMatch(/Drone|charts/)

  await new CommandBar(page).enter('start a game session')
  const evening = page.getByRole('dialog', { name: 'Game session 1' })
  await expect(evening).toContainText(/sold the charts.*is in round 16, on Ilsabet’s turn/)
  await keyboard.press('Enter')
  await expect(list.getByRole('heading', { name: 'Game session 1' })).toBeInViewport()

  for (let line = 0; line < 3; line++) await keyboard.press('ArrowUp')
  await expect(lines.filter({ hasText: 'Odo takes' })).toBeFocused()
  await keyboard.press('u')
  await expect(tracker.undo).toHaveText('Undo Wound 3 on Odo')
  await expect(lines).toHaveCount(1)
  await page.getByRole('button', { name: 'Redo everything' }).click()
  await expect(tracker.undo).toHaveText('Undo Start game session 1')

  await lines.filter({ hasText: 'sold the charts' }).click()
  await keyboard.press('Enter')
  await page.getByRole('textbox', { name: 'Note' }).fill('Odo sold them')
  await keyboard.press('Enter')
  await expect(lines).toContainText(['Odo takes', 'Cutter Drone takes', 'Odo sold them'])
})
