import { overfillTracker } from './scenes.js'
import { expect, test } from './test.js'

test('the demo fight is played with real drags, and is just as it was after the server restarts', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  await demo()

  await page.keyboard.type('11')
  await tracker.carry(tracker.token, tracker.row('Mother Brine'))
  await expect(tracker.preview('Mother Brine')).toHaveText('11 piercing − Armor 5 = Wound 6 · Armor 5  4')
  await page.mouse.up()
  await expect(tracker.total('Mother Brine')).toHaveText('6/14')
  await expect(tracker.undo).toHaveText('Undo Wound 6 on Mother Brine')

  // A called 7 against a TN set to 6: Laspistol 5 + margin 1, less Armor 2.
  await tracker
    .row('Wrecker 1')
    .getByRole('button', { name: /^Defense TN/ })
    .click()
  await page.keyboard.type('6')
  await page.keyboard.press('Enter')
  await expect(tracker.row('Wrecker 1').getByRole('button', { name: 'Defense TN: 6' })).toBeVisible()
  await page.keyboard.type('7')
  await tracker.drag(tracker.tray.getByRole('button', { name: 'Laspistol' }), tracker.row('Wrecker 1'))
  await expect(tracker.total('Wrecker 1')).toHaveText('4/10')

  await page.keyboard.type('40')
  await tracker.carry(tracker.token, tracker.row('Wrecker 2'))
  await expect(tracker.preview('Wrecker 2')).toContainText('Grave Wound 38')
  await expect(tracker.preview('Wrecker 2')).toContainText('Dies')
  await page.mouse.up()
  await expect(tracker.row('Wrecker 2')).toContainText('Dead')

  await tracker.drag(tracker.row('Thessaly').locator('.who .serif'), page.getByRole('rowheader', { name: /^FAST/ }))
  await expect(tracker.names().first()).toHaveText('Thessaly')
  await expect(tracker.active).toHaveAccessibleName('Ilsabet')

  await tracker.row('Odo').hover()
  await tracker.row('Odo').getByRole('button', { name: 'Add a condition to Odo' }).click()
  await page.getByRole('menuitem', { name: 'Bleeding' }).click()
  await expect(tracker.row('Odo')).toContainText('Bleeding')
  await page.locator('main').focus()

  for (const [key, next] of [
    ['Space', 'Thessaly'],
    ['Space', 'Kestrel'],
    ['Space', 'Mother Brine'],
    ['Shift+Space', 'Odo'],
    ['Space', 'Thessaly'],
  ]) {
    await page.keyboard.press(key)
    await expect(tracker.active).toHaveAccessibleName(next)
  }
  await expect(tracker.latest).toContainText('Round 2 begins')
  await expect(tracker.latest.locator('.upkeep-lines > *')).toContainText(['Odo bleeds Fatigue 1'])

  const rowList = page.getByRole('grid')
  await page.keyboard.press('Escape')
  const before = await rowList.ariaSnapshot()
  await page.goto('about:blank')
  await app.kill()
  await app.start()
  await page.goto(app.url)
  await expect(tracker.active).toHaveAccessibleName('Thessaly')
  expect(await rowList.ariaSnapshot()).toBe(before)
  await page.keyboard.press('Control+z')
  await expect(tracker.active).toHaveAccessibleName('Odo')

  await page.getByRole('button', { name: 'Fight menu' }).click()
  await page.getByRole('menuitem', { name: 'End the fight' }).click()
  await expect(page.getByRole('dialog', { name: 'Triage' })).toContainText('Time cannot pass while Odo is Bleeding.')
  await page.keyboard.press('Escape')
  await expect(tracker.names()).toHaveText(['Ilsabet', 'Kestrel', 'Odo', 'Thessaly'])
  await page.keyboard.type('3')
  await tracker.drag(tracker.token, tracker.row('Thessaly'))
  await expect(tracker.total('Thessaly')).toHaveText('1/11')
})

test('damage that is not a whole number is refused in place, and heals nobody', async ({ page, tracker, demo }) => {
  await demo()
  await tracker.select('Odo')
  for (const typed of ['-3', '2.5', '1e9', '1\b']) {
    for (const key of typed) await page.keyboard.press(key === '\b' ? 'Backspace' : key)
    await expect(tracker.tray.getByRole('alert')).toHaveText('Damage must be a whole number from 0 to 9,999.')
    await page.keyboard.press('Enter')
    await expect(tracker.notice).toContainText('Damage must be a whole number')
    await page.keyboard.press('Escape')
  }
  await expect(tracker.total('Odo')).toHaveText('5/15')
  await expect(tracker.undo).toBeDisabled()
})

test('Esc, Undo or the right button cancels a drag, a click on the token and then a row drops it, and the tray’s options clear', async ({
  page,
  tracker,
  demo,
}) => {
  await demo()

  async function tickOptions() {
    await tracker.tray.getByLabel('Ignores armor').check()
    await tracker.tray.getByRole('button', { name: 'More Pierce' }).click()
    await tracker.tray.getByRole('button', { name: 'Bullet' }).click()
  }
  async function otherButton() {
    await page.mouse.down({ button: 'right' })
    await page.mouse.up({ button: 'right' })
  }
  for (const cancel of [() => page.keyboard.press('Escape'), () => page.keyboard.press('Control+z'), otherButton]) {
    await tickOptions()
    await tracker.carry(tracker.token, tracker.row('Odo'))
    await expect(tracker.preview('Odo')).toHaveText('5 piercing = Wound 5')
    await cancel()
    await page.mouse.up()
    await expect(tracker.preview('Odo')).toBeHidden()
    await expect(tracker.notice.or(page.getByRole('menu')).filter({ hasText: /\S/ })).toHaveCount(0)
  }

  await tickOptions()
  await tracker.token.click()
  await tracker.select('Mother Brine')
  await expect(tracker.total('Mother Brine')).toHaveText('5/14')
  await expect(tracker.total('Odo')).toHaveText('5/15')
  await expect(tracker.tray.getByLabel('Ignores armor')).not.toBeChecked()
  await expect(tracker.tray.getByRole('button', { name: 'Pierce: 0' })).toBeVisible()
  await expect(tracker.tray.getByRole('button', { name: 'Bullet' })).toHaveAttribute('aria-pressed', 'false')
})

test('a blast gives each of its scattered targets all, half, none or a number of her own', async ({
  page,
  tracker,
  demo,
}) => {
  await demo()
  for (const name of ['Ilsabet', 'Wrecker 1', 'Wrecker 2', 'Thessaly']) await tracker.select(name, ['ControlOrMeta'])
  await page.keyboard.type('9')
  await tracker.row('Wrecker 1').getByRole('button', { name: 'Half' }).click()
  await tracker.row('Wrecker 2').getByRole('button', { name: 'None' }).click()
  await tracker
    .row('Thessaly')
    .getByRole('button', { name: /^Damage to/ })
    .click()
  await page.keyboard.type('5')
  await page.keyboard.press('Enter')
  await expect(tracker.preview('Thessaly')).toContainText('5 piercing − Armor 2 = Wound 3')
  await tracker.drag(tracker.token, tracker.row('Ilsabet'))
  for (const [name, score] of [
    ['Ilsabet', '6/10'],
    ['Wrecker 1', '2/10'],
    ['Wrecker 2', '0/10'],
    ['Thessaly', '3/11'],
  ]) {
    await expect(tracker.total(name)).toHaveText(score)
  }
})

test('the inspector adds, renames, changes and removes, and none of it sets anything off', async ({
  page,
  tracker,
  demo,
}) => {
  await demo()
  await tracker.select('Thessaly')
  const { inspector } = tracker
  const retype = async (name, text) => {
    await inspector.getByRole('button', { name }).click()
    await page.keyboard.type(text)
    await page.keyboard.press('Enter')
  }

  await inspector.getByRole('button', { name: 'Add an injury' }).click()
  await page.getByRole('menuitem', { name: 'Grave Wound' }).click()
  await retype('Grave Wound: 1', '12')
  await retype(/^Injury’s name/, 'Harpoon')
  await expect(tracker.total('Thessaly')).toHaveText('12/11')
  await expect(tracker.row('Thessaly').getByRole('img', { name: 'Dying 0 of 3' })).toBeVisible()
  await expect(inspector).toContainText('Harpoon')

  await retype('End: 6', '9')
  await expect(tracker.total('Thessaly')).toHaveText('12/14')
  await retype('Stress: 0', 'x')
  await expect(inspector.getByRole('alert')).toHaveText('It must be a whole number from 0 to 999.')
  await page.keyboard.press('Escape')

  await inspector.getByRole('button', { name: 'Add a condition' }).click()
  await page.getByRole('menuitem', { name: 'One of your own…' }).click()
  await page.getByRole('dialog').getByLabel('Name').fill('Aiming')
  await page.keyboard.press('Enter')
  await expect(tracker.row('Thessaly')).toContainText('Aimingnext turn')
  await inspector.getByRole('button', { name: 'Remove Aiming' }).click()
  await inspector.getByRole('button', { name: 'Grave Wound', exact: true }).click()
  await page.getByRole('menuitem', { name: 'Remove' }).click()
  await expect(tracker.total('Thessaly')).toHaveText('0/14')
  await expect(tracker.row('Thessaly')).not.toContainText('Aiming')
})

test('a click hands over the turn and spends AP, and a row’s menu has her surrender or change sides', async ({
  page,
  tracker,
  demo,
}) => {
  await demo()
  await tracker.row('Odo').hover()
  await page.getByRole('button', { name: 'Hand the turn to Odo' }).click()
  await expect(tracker.active).toHaveAccessibleName('Odo')
  await tracker.row('Odo').locator('[data-pip="2"]').click()
  await expect(page.getByRole('button', { name: 'Odo’s AP: 1 of 3' })).toBeVisible()
  await page.keyboard.press('Space')
  await expect(tracker.active).toHaveAccessibleName('Ilsabet')

  await tracker.row('Wrecker 1').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Surrenders' }).click()
  await expect(tracker.row('Wrecker 1')).toContainText('Surrendered')
  await tracker.row('Wrecker 2').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Make an ally' }).click()
  await expect(tracker.row('Wrecker 2')).toContainText('Ally')
})

test('a drag that rests at the foot of a long tracker scrolls it to someone below', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  await demo()
  await overfillTracker(app, tracker)
  await tracker.carry(tracker.token, tracker.row('Wrecker 1'))
  const { x, y, height } = await page.locator('.tracker').boundingBox()
  await page.mouse.move(x + 400, y + height - 4)
  await expect(tracker.row('Thessaly')).toBeInViewport({ ratio: 1 })
  await tracker.row('Deckhand 30').hover()
  await page.mouse.up()
  await expect(tracker.total('Deckhand 30')).toHaveText('5/10')
})

test('a new turn puts down what is in hand, and a new round jumps a long tracker back to its top', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  await demo()
  await page.keyboard.press('w')
  await expect(tracker.latest.getByRole('button', { name: /boon/i })).toBeVisible()
  await page.keyboard.press('Space')
  await expect(tracker.latest).toContainText('Round 1 begins')

  await tracker.select('Odo')
  await app.send('endEncounter')
  await app.send('startEncounter', { groups: [{ name: 'Deckhand', count: 40 }], who: [app.named('Odo').id] })
  await expect(tracker.inspector.getByRole('heading', { level: 2 }).first()).toHaveText('Deckhand 1')
  await tracker.toggle('Deckhands')

  await page.keyboard.press('Shift+Space')
  await expect(tracker.row('Odo')).toBeInViewport({ ratio: 1 })
  await expect(tracker.row('Deckhand 34')).toBeInViewport({ ratio: 1 })
  await page.keyboard.press('Space')
  for (const name of ['Deckhand 1', 'Deckhand 7']) await expect(tracker.row(name)).toBeInViewport({ ratio: 1 })
  await expect(tracker.row('Deckhand 34')).toHaveCount(0)

  // A fling that is still running carries the list away from a jump's row before that has been seen.
  await page.keyboard.press('Shift+Space')
  await expect(tracker.row('Odo')).toBeInViewport({ ratio: 1 })
  await page.evaluate(() => {
    const carryOn = ({ target }) => target.scrollTop < 100 && (target.scrollTop = 1_000)
    addEventListener('scroll', carryOn, true)
  })
  await page.keyboard.press('Space')
  await expect(tracker.row('Deckhand 22')).toBeInViewport()
})
