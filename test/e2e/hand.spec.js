// What is in hand goes with the action, in both games.
import { CommandBar } from './command-bar.js'
import { graveWound } from './scenes.js'
import { expect, test } from './test.js'

const GAMES = [
  { rules: 'saga-machine', target: 'Odo', other: 'Mother Brine', creature: 'wrecker' },
  { rules: 'these-lucky-stars', target: 'Impound Walker', other: 'Pip', creature: 'bailiff' },
]

const selected = (page) => page.locator('[data-row][aria-selected=true]')
const targeted = (page) => page.locator('[data-row].targeted')
const amount = (tracker) => tracker.tray.getByRole('textbox', { name: 'Damage' })

/** The state of every control in the tray and the strip, but for the number and the type, which stay. */
const controls = (page) =>
  page
    .locator(':is(.tray-options, .latest .attack-options) :is(input, button)')
    .evaluateAll((all) => all.map((one) => [one.textContent, one.checked, one.ariaPressed, one.ariaChecked].join()))

for (const { rules, target, other, creature } of GAMES) {
  test(`${rules}: a second Enter after a hit, a typed command or the Add dialog deals nothing`, async ({
    app,
    page,
    tracker,
    demo,
  }) => {
    await demo(rules)
    const { keyboard } = page
    async function entersNothing(undoes) {
      await expect(tracker.undo).toContainText(undoes)
      await expect(page.getByRole('dialog')).toBeHidden()
      const before = await tracker.undo.textContent()
      await keyboard.press('Enter')
      await keyboard.press('Enter')
      // Writes go in order, so once this one is undone, whatever Enter sent is on top.
      await keyboard.press('Shift+H')
      await expect(tracker.undo).not.toHaveText(before)
      await keyboard.press('ControlOrMeta+z')
      await expect(tracker.undo).toHaveText(before)
    }

    await tracker.select(target)
    await keyboard.type('1\n\n')
    await entersNothing(target)
    await keyboard.press('ControlOrMeta+z')
    await expect(tracker.undo).toBeDisabled()

    await keyboard.press('2')
    await new CommandBar(page).enter(`${other} 1 burn`)
    await entersNothing(other)

    const count = app.encounter.order.length
    await keyboard.type('2')
    await page.getByRole('button', { name: 'Add combatants' }).click()
    await page.getByRole('combobox', { name: 'Who comes' }).fill(`1 ${creature}`)
    await keyboard.press('Enter')
    await entersNothing('Add')
    expect(app.encounter.order).toHaveLength(count + 1)
  })

  test(`${rules}: every option of an attack goes when its weapon is put down, however that is`, async ({
    page,
    tracker,
    demo,
  }) => {
    await demo(rules)
    const { keyboard } = page
    const weapon = tracker.tray.locator('.weapon-rack button').first()
    const ways = [
      () => keyboard.press('Escape'),
      () => weapon.click(),
      () => keyboard.press('ControlOrMeta+k').then(() => keyboard.press('Escape')),
    ]
    await weapon.click()
    const plain = await controls(page)
    for (const putDown of ways) {
      for (const tick of await page.locator(':is(.tray, .latest) [type=checkbox]').all()) await tick.click()
      await keyboard.press('+')
      expect(await controls(page)).not.toEqual(plain)
      await putDown()
      await expect(weapon).toHaveAttribute('aria-pressed', 'false')
      await weapon.click()
      expect(await controls(page)).toEqual(plain)
    }
  })

  test(`${rules}: a blast leaves no rows selected, and a weapon dropped on several spares its wielder`, async ({
    page,
    tracker,
    demo,
  }) => {
    await demo(rules)
    const weapon = tracker.tray.locator('.weapon-rack button').first()
    await page.keyboard.press('ControlOrMeta+a')
    await tracker.carry(weapon, tracker.row(other))
    await expect(targeted(page)).toHaveCount((await selected(page).count()) - 1)
    await expect(tracker.active).not.toHaveClass(/targeted/)
    await page.keyboard.press('Escape')
    await page.mouse.up()

    await page.keyboard.type('0\n')
    await expect(tracker.undo).toContainText('others')
    await expect(selected(page)).toHaveCount(0)
    await tracker.carry(weapon, tracker.row(other))
    await expect(targeted(page)).toHaveCount(1)
  })

  test(`${rules}: the + button sets no total, and AZERTY’s minus changes the attack and not the number`, async ({
    page,
    tracker,
    demo,
  }) => {
    await demo(rules)
    const minus = () => page.locator(':focus').dispatchEvent('keydown', { key: '-', code: 'Digit6' })
    await tracker.select(other)
    await page.keyboard.press('w')
    const rolled = await tracker.preview(other).textContent()
    await page.keyboard.press('Escape')
    await tracker.tray.getByRole('button', { name: 'More damage' }).click()
    await page.keyboard.press('w')
    await expect(amount(tracker)).toHaveValue('6')
    await expect(tracker.preview(other)).toHaveText(rolled)

    await page.keyboard.type('14')
    await minus()
    await page.keyboard.press('+')
    await expect(amount(tracker)).toHaveValue('14')
    await page.keyboard.press('Escape')
    await expect(amount(tracker)).toHaveValue('6')

    await page.keyboard.press('w')
    await minus()
    await expect(tracker.preview(other)).not.toHaveText(rolled)
    await page.keyboard.press('+')
    await expect(tracker.preview(other)).toHaveText(rolled)
  })
}

test('Luck ticked on an attack that was never made does not pass to the next combatant', async ({
  page,
  tracker,
  demo,
}) => {
  await demo('these-lucky-stars')
  const first = await tracker.active.getAttribute('aria-label')
  await page.keyboard.type('wl+x ')
  await expect(tracker.active).not.toHaveAccessibleName(first)
  await page.keyboard.press('w')
  await expect(tracker.latest.getByLabel('Luck')).not.toBeChecked()
  await expect(tracker.tray.getByLabel('Non-lethal')).not.toBeChecked()
})

test('F twice deals no fracture, and R does', async ({ page, tracker, demo }) => {
  await demo('these-lucky-stars')
  await tracker.select('Pip')
  await page.keyboard.press('f')
  await expect(page.locator('.wound-option')).toHaveCount(7)
  await page.keyboard.press('Shift+F')
  await page.keyboard.press('f')
  await page.keyboard.press('c')
  await expect(tracker.latest).toContainText('minor contusion')
  await page.keyboard.press('Shift+F')
  await expect(page.locator('.wound-option')).toHaveCount(7)
  await page.keyboard.press('r')
  await expect(tracker.latest).toContainText('minor fracture')
})

test('Q rolls the Panic in the strip, though the inspector has an older one', async ({ app, page, tracker, demo }) => {
  await demo()
  async function wound(name, card) {
    await graveWound(app, name, card)
    await expect(tracker.latest.getByRole('button', { name: `Panic test for ${name}` })).toBeVisible()
  }
  const offers = (name) => app.named(name).state.panics.map(({ id }) => id)

  await tracker.select('Odo')
  await wound('Odo', '10♥')
  const [older] = offers('Odo')
  await wound('Thessaly', '8♠')
  const [shown] = offers('Thessaly')
  await page.keyboard.press('q')
  await expect
    .poll(() => app.named('Thessaly').state.panics.some(({ id, failed }) => id === shown && !failed))
    .toBe(false)
  expect(offers('Odo')).toEqual([older])

  await wound('Odo', '9♥')
  await page.keyboard.press('Shift+Q')
  await expect.poll(() => offers('Odo')).toEqual([older])
})

test('an attack’s Dodge leaves the strip at an unrelated hit', async ({ app, page, tracker, demo }) => {
  await demo()
  await app.send('editCharacter', {
    who: app.named('Odo').id,
    change: { state: { defenseRoll: { die: 5, defense: 15, willpower: 15 } } },
  })
  await tracker.select('Odo')
  await page.keyboard.type('16w\n')
  const dodge = tracker.latest.getByRole('button', { name: 'Odo’s Dodge' })
  await expect(dodge).toBeVisible()
  await tracker.select('Wrecker 1')
  await page.keyboard.type('3\n')
  await expect(tracker.latest).toContainText('Wrecker 1 takes')
  await expect(dodge).toBeHidden()
})

test('a drag that misses its token selects no text, and a weapon drags even when selected', async ({
  page,
  tracker,
  demo,
}) => {
  await demo()
  await tracker.drag(tracker.inspector.getByRole('heading', { name: /^Actions|^Items/ }), tracker.row('Odo'))
  expect(await page.evaluate(() => String(getSelection()))).toBe('')

  await page.evaluate(() => getSelection().selectAllChildren(document.body))
  await tracker.drag(tracker.tray.locator('.racked .drag-handle').first(), tracker.row('Mother Brine'))
  await expect(tracker.undo).toContainText('attack on Mother Brine')
})

test('a grenade says how to catch several, and leaves out its thrower', async ({ page, tracker, demo }) => {
  await demo()
  const bar = new CommandBar(page)
  await page.keyboard.press('Control+k')
  await page.keyboard.type('give rewards')
  await expect(bar.picked).toContainText('Give rewards')
  await page.keyboard.press('Enter')
  await page.getByPlaceholder('Add an item').fill('Grenade')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()

  await tracker.select('Odo')
  await tracker.inspector.getByRole('button', { name: 'Grenade', exact: true }).click()
  await expect(tracker.latest).toContainText('To catch several')
  for (const name of ['Mother Brine', 'Kestrel']) await tracker.select(name, ['Control'])
  await expect(targeted(page)).toHaveCount(2)
  await expect(tracker.preview('Odo')).toBeHidden()
})
