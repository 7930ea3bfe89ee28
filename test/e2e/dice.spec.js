import { expectAccessible } from './accessible.js'
import { expect, test } from './test.js'

async function setTns(app, tracker, name, tn) {
  const defenseRoll = { die: 5, defense: tn, willpower: 77 }
  await app.send('editCharacter', { who: app.named(name).id, change: { state: { defenseRoll } } })
  await expect(tracker.row(name)).toContainText('77')
}

test('an attack shows its odds, takes a called total, and is amended in place', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  await demo()
  await setTns(app, tracker, 'Odo', 15)
  const laspistol = tracker.tray.getByRole('button', { name: 'Laspistol' })
  const { keyboard, mouse } = page

  // Ilsabet adds 9, so she needs a 6: on one die, on the lower of two, or on the better of two or a pair of 3s to 5s.
  await tracker.carry(laspistol, tracker.row('Odo'))
  await expect(tracker.preview('Odo')).toHaveText('Hit 50% · Grave Wound 0% · Kill 0% · 1 AP')
  await keyboard.press('-')
  await expect(tracker.preview('Odo')).toContainText('Hit 25%')
  await keyboard.press('+')
  await keyboard.press('+')
  await expect(tracker.preview('Odo')).toContainText('Hit 78%')
  await expectAccessible(page, '.latest')
  await keyboard.press('Escape')
  await mouse.up()

  await page.getByRole('button', { name: 'Players roll' }).click()
  await expect(tracker.undo).toContainText('Players roll')
  await keyboard.type('19')
  await tracker.carry(laspistol, tracker.row('Odo'))
  await expect(tracker.preview('Odo')).toContainText(/19 hits by 4 · 9 burning − Armor 5 = Wound 4/)
  await mouse.up()
  await expect(tracker.total('Odo')).toHaveText('9/15')

  await keyboard.press('s')
  await expect(tracker.undo).toContainText('spends 1 AP')
  await keyboard.press('k')
  await expect(tracker.total('Odo')).toHaveText('8/15')
  await expect(tracker.latest.getByRole('button', { name: 'Odo’s Parry' })).toHaveAttribute('aria-pressed', 'true')
  await expectAccessible(page, '.latest')

  await keyboard.press('l')
  await expect(page.getByRole('dialog')).toContainText('2d10')
  await keyboard.type('2 3\n')
  await expect(tracker.latest).toContainText('Ilsabet misses Odo')
  await expect(tracker.total('Odo')).toHaveText('5/15')
  await expect.poll(() => app.named('Ilsabet').state).toMatchObject({ edge: 4, ap: 0 })

  await keyboard.press('o')
  await expect(page.getByRole('textbox', { name: /^Ilsabet:/ })).toHaveValue('2 3 ')
  await keyboard.type('10\n')
  await expect(tracker.total('Odo')).toHaveText('8/15')
  await keyboard.press('Control+z')
  await expect(tracker.total('Odo')).toHaveText('5/15')

  // The roll hands the focus back to the weapon, and Space must still end the turn.
  await tracker.carry(laspistol, tracker.row('Odo'))
  await mouse.up()
  await expect(page.getByRole('textbox', { name: /^Ilsabet:/ })).toBeFocused()
  await keyboard.type('10\n')
  await expect(laspistol).toBeFocused()
  await keyboard.press('Space')
  await expect(tracker.undo).toContainText('End Ilsabet’s turn')
})

test('the test panel, by keyboard, with players’ dice and a crash', async ({ app, page, tracker, demo }) => {
  await demo()
  await app.send('changeSettings', { dice: { mode: 'players' } })
  await app.send('addCharacter', { name: '<b>Harbourmaster</b>', side: 'neutral' })
  await expect(tracker.undo).toContainText('Harbourmaster')
  const { keyboard } = page
  const panel = page.getByRole('dialog', { name: 'Test' })
  const field = panel.getByRole('textbox', { name: 'Test', exact: true })

  await tracker.select('Ilsabet')
  await tracker.select('Kestrel', ['Shift'])
  await keyboard.press('t')
  await expect(field).toBeFocused()
  await keyboard.type('Str/Atletics-10\n')
  await expect(panel.locator('mark')).toHaveText('Atletics')
  await expect(field).toHaveAccessibleDescription(/Did you mean Athletics/)

  await field.fill('awareness vs stealth')
  await keyboard.press('Enter')
  await expect(panel.getByRole('textbox', { name: 'Opponent' })).toBeFocused()
  await keyboard.type('harbour')
  await expect(panel.getByRole('option')).toHaveText(['<b>Harbourmaster</b>'])
  await expectAccessible(page, '[role=dialog]')
  await keyboard.press('Enter')
  // Kestrel's d10 + 9 loses to a d10 + 2 in three ways of a hundred.
  await expect(
    panel.getByRole('listitem', { name: 'Kestrel' }).getByRole('img', { name: /^97% to pass/ }),
  ).toBeVisible()
  await expect(field).toBeFocused()

  await panel.getByRole('button', { name: 'Str', exact: true }).click()
  await panel.getByRole('button', { name: 'Difficult 12' }).click()
  await expect(field).toHaveValue('Str/Awareness-12')
  await expect(panel.getByRole('listitem', { name: 'Kestrel' })).toContainText('Broken Rib')
  await field.press('Enter')
  const rolls = page.getByRole('dialog', { name: 'Ilsabet and Kestrel roll' })
  await expect(rolls.getByRole('textbox').first()).toBeFocused()
  await keyboard.type('2\n')
  await expect(rolls.getByRole('alert')).toContainText('If that is the die, press F.')
  await keyboard.type('0\n')
  await expect(rolls.getByRole('alert')).toHaveText('This total must be a whole number from 3 to 12.')
  await expectAccessible(page, '[role=dialog]:has(.roll-list)')
  await rolls.getByRole('textbox').first().fill('12')
  await keyboard.type('\n9d\n')
  await expect(panel.getByRole('listitem', { name: 'Ilsabet' })).toContainText('Ilsabet passes')
  await expect(panel.getByRole('listitem', { name: 'Kestrel' })).toContainText('Kestrel critically fails')
  await expect(field).toBeFocused()

  await panel.getByRole('button', { name: 'Roll again' }).click()
  await expect(rolls).toBeVisible()
  await page.goto('about:blank')
  await app.kill()
  await app.start()
  await page.goto(app.url)
  await expect(rolls.getByRole('textbox').first()).toBeFocused()
  await keyboard.type('f7\n')
  await keyboard.press('Shift+A')
  await expect(tracker.latest).toContainText('Ilsabet fails: 9 against Str/Awareness-12')
})

test('the inspector offers Panic, Stand and the odds of living, and a chase is pinned', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  await demo()
  const { keyboard } = page
  const who = app.named('Thessaly').id
  const quick = page.getByRole('region', { name: 'Quick tests' })
  await app.send('changeSettings', { dice: { mode: 'players' } })
  await app.send('damage', { who: [who], amount: 20, type: 'cut', bypass: true }, { [`${who}:flip:0`]: '4♠' })
  // The offer does not wait for the wounded character’s row to be selected.
  await expect(tracker.latest.getByRole('button', { name: 'Panic test for Thessaly' })).toBeVisible()
  await keyboard.press('q')
  await page.getByRole('textbox', { name: 'Thessaly: Panic-10' }).press('Escape')
  await tracker.select('Thessaly')

  // End 6 against 9 fails on a 1 or a 2. It takes two failures, and only a total of 18 would win one back.
  await expect(quick).toContainText(/Stay alive\s*End-9\s*80%/)
  await expect(quick).toContainText('Alive after 1 round 100%, after 3 90%')
  await expectAccessible(page, '.quick-tests')
  await expect(tracker.inspector.getByRole('button', { name: /^Staunch Bleeding by Ilsabet/ })).toBeVisible()
  await tracker.latest.getByRole('button', { name: 'Panic test' }).click()
  await page.getByRole('textbox', { name: 'Thessaly: Panic-10' }).fill('8')
  await keyboard.press('Enter')
  await expect(quick.getByRole('button', { name: /^Panic table/ })).toBeVisible()
  await keyboard.press('q')
  await page.getByRole('textbox', { name: /^Thessaly:/ }).fill('5')
  await keyboard.press('Enter')
  await expect(tracker.latest).toContainText('Thessaly panics: Freeze')
  await expect(quick.getByRole('button', { name: /^Dodge/ })).toBeDisabled()
  await keyboard.press('z')
  await expect(tracker.latest).toContainText('Thessaly is no longer Stunned')
  await keyboard.press('Shift+Z')
  await expect(tracker.latest).toContainText('Thessaly is no longer Prone')

  await keyboard.press('t')
  await page.getByRole('textbox', { name: 'Test', exact: true }).fill('Spd-10 (Tally 4, 1 round)')
  await page.getByRole('textbox', { name: 'What it is for' }).fill('The winch')
  await page.getByRole('button', { name: 'Pin for later' }).click()
  const pinned = page.getByRole('list', { name: 'Pinned tests' })
  await expectAccessible(page, '.pinned-tests')
  await pinned.getByRole('button', { name: 'Roll The winch for Thessaly' }).click()
  await page.getByRole('textbox', { name: /^Thessaly:/ }).fill('14')
  await keyboard.press('Enter')
  await expect(pinned.getByRole('button', { name: 'Progress: 4' })).toBeVisible()
  await pinned.getByRole('button', { name: 'Done' }).click()
  await expect(pinned).toBeHidden()

  // The page holds only the party and the fight, and must still know whose roll this is.
  const { created } = await app.send('addCharacter', { name: 'Harbourmaster', side: 'neutral' })
  await app.send('test', { who: created, test: 'Per-10' })
  await expect(tracker.latest.getByRole('group', { name: 'Amend Harbourmaster’s Per test' })).toBeVisible()
})

test('a Stunned attacker is warned of, a Panic’s figure says what it is, and the doomed say so on their turn', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  await demo()
  const who = [app.named('Ilsabet').id]
  await app.send('addCondition', { who, kind: 'stunned' })
  await tracker.carry(tracker.tray.getByRole('button', { name: 'Laspistol' }), tracker.row('Wrecker 1'))
  await expect(tracker.preview('Wrecker 1')).toContainText('Ilsabet is Stunned · Hit')
  await page.keyboard.press('Escape')
  await page.mouse.up()

  await app.send('dealCard', { who, card: 'K♥' })
  await expect(tracker.latest.getByRole('button', { name: 'Panic test for Ilsabet' })).toContainText(/\d+% to pass/)
  await app.send('editCharacter', { who: who[0], change: { state: { doomed: true } } })
  await expect(tracker.row('Ilsabet')).toContainText('Acting now')
  await expect(tracker.row('Ilsabet').getByText('Doomed')).toBeVisible()
})
