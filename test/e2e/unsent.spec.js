import { CommandBar } from './command-bar.js'
import { field, Roster } from './roster-pages.js'
import { expect, test } from './test.js'

/** Lets a test cut the page's link, and mend it. */
async function linkOf(page) {
  let reachable = true
  let socket
  await page.routeWebSocket(/token/, (made) => (reachable ? (socket = made).connectToServer() : made.close()))
  return {
    async cut() {
      reachable = false
      await socket.close()
      await expect(page.locator('.safety-banner')).toContainText('nothing can be saved')
    },
    async mend() {
      reachable = true
      await expect(page.locator('.safety-banner')).toBeHidden()
    },
  }
}

test('text typed in any dialog outlasts Esc and a reload', async ({ page, demo, tracker }) => {
  await demo()
  const bar = new CommandBar(page)
  const openers = [
    () => page.keyboard.press('Shift+M'),
    () => page.keyboard.press('Control+k'),
    () => bar.enter('One of your own'),
  ]
  const first = page.locator('[role=dialog], dialog').locator('[autofocus]')
  for (const open of openers) {
    await tracker.select('Odo')
    await open()
    await first.fill('Half a wor')
    await page.keyboard.press('Escape')
    await page.reload()
    await tracker.select('Odo')
    await open()
    await expect(first).toHaveValue('Half a wor')
    await page.keyboard.press('Escape')
  }
})

for (const [rules, name, label, typed] of [
  ['saga-machine', 'Odo', 'Add injuries and impairments', 'Wound 2 Eel bite'],
  ['these-lucky-stars', 'Marisol', 'Add wounds', 'Minor puncture left thigh'],
]) {
  test(`${rules}: the injuries line outlasts a reload, and is added once`, async ({ app, page, demo, tracker }) => {
    await demo(rules)
    const harm = () => (app.named(name).state.injuries ?? app.named(name).state.wounds).length
    const before = harm()
    const line = field(page.getByRole('dialog'), label)
    await tracker.select(name)
    await page.keyboard.press('e')
    await line.fill(typed)
    await page.reload()
    await tracker.select(name)
    await page.keyboard.press('e')
    await expect(line).toHaveValue(typed)
    await line.press('Enter')
    await expect(line).toHaveValue('')
    await expect.poll(harm).toBe(before + 1)
  })
}

test('a number in Settings outlasts a reload', async ({ page, demo, tracker }) => {
  await demo()
  await page.getByRole('navigation').getByRole('button', { name: 'Settings' }).click()
  const number = page.locator('.typed-setting.number input').first()
  await number.fill('7')
  await page.reload()
  await expect(number).toHaveValue('7')
  await number.press('Enter')
  await expect(tracker.undo).toBeEnabled()
  await expect(page.getByText('Not saved yet')).toBeHidden()
})

test('with the app down, a command stays in the bar, and a sheet’s text is saved though another is selected', async ({
  app,
  page,
  demo,
  tracker,
}) => {
  const link = await linkOf(page)
  await demo()
  const bar = new CommandBar(page)
  await link.cut()
  await bar.type('odo 2 burn')
  await page.keyboard.press('Enter')
  await expect(bar.dialog).toContainText('not answering')
  await link.mend()
  await expect(bar.picked).toContainText('Odo')
  await page.keyboard.press('Enter')
  await expect(tracker.undo).toContainText('Odo')

  const roster = new Roster(page)
  await roster.open('Party')
  await expect(field(roster.sheet, 'Name')).toHaveValue('Ilsabet')
  await link.cut()
  await field(roster.sheet, 'Gear').fill('A second lamp')
  await roster.rows.filter({ hasText: 'Odo' }).click()
  await link.mend()
  await expect.poll(() => app.named('Ilsabet').gear).toBe('A second lamp')
})

test('an unreadable line gives way to imported skills, and stays out of the next new character', async ({
  app,
  page,
  demo,
  tracker,
}) => {
  await demo()
  const skills = field(page.getByRole('dialog'), 'Skills')
  await tracker.select('Odo')
  await page.keyboard.press('e')
  await skills.fill('Melee lots')
  await page.keyboard.press('Escape')
  await expect(skills).toBeHidden()
  const change = { sheet: { skills: app.named('Ilsabet').sheet.skills } }
  await app.send('editCharacter', { who: app.named('Odo').id, what: 'skills', change })
  await page.keyboard.press('e')
  await expect(skills).toHaveValue(new RegExp(change.sheet.skills[0].name))
  await expect(page.getByRole('dialog')).toContainText('you had typed “Melee lots”')
  await page.keyboard.press('Escape')
  await expect(skills).toBeHidden()

  const bar = new CommandBar(page)
  await bar.enter('New character')
  await skills.fill('Stealth some')
  await page.keyboard.press('Escape')
  await expect(skills).toBeHidden()
  await bar.enter('New character')
  await expect(skills).toHaveValue('')
})
