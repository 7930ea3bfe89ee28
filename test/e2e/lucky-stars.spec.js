import { expectAccessible } from './accessible.js'
import { expect, test } from './test.js'

const PLAYERS_ROLL_ALL = { defense: true, damage: true, blood: true, supply: true, heal: true }

test('a fight goes from initiative to a bleeding wound, a two-turn dressing, a reopening and full recovery', async ({
  app,
  page,
  tracker,
}) => {
  await app.call('newCampaign', { name: 'Berth', rules: 'these-lucky-stars' })
  await app.send('addCharacters', {
    drafts: [
      { name: 'Nia', sheet: { level: 6, attributes: { kno: 3 } }, state: { kit: 8 } },
      { name: 'Tam', sheet: { level: 8, attributes: { agi: 2, fort: 2, will: 4 } } },
    ],
  })
  await app.send('changeSettings', { dice: { mode: 'players', kinds: PLAYERS_ROLL_ALL } })
  await page.goto(app.url)
  const dialog = page.getByRole('dialog')
  const [nia, tam] = [tracker.row('Nia'), tracker.row('Tam')]
  const press = (key) => page.keyboard.press(key)
  async function call(roll, ...totals) {
    for (const [i, total] of totals.entries()) {
      await expect(dialog.getByRole('textbox', { name: roll }).nth(i)).toBeFocused()
      await page.keyboard.type(String(total))
      await press('Enter')
    }
  }
  async function turnOf(row) {
    await expect(dialog).toBeHidden()
    await expect(row).toHaveAttribute('aria-current')
  }

  await expect(nia).toBeVisible()
  await press('n')
  await expect(dialog.getByRole('combobox', { name: 'Who comes' })).toBeFocused()
  await press('Enter')
  await call('Initiative', 11, 9)
  await turnOf(nia)

  await page.keyboard.type('9')
  await tracker.carry(tracker.token, tam)
  await expect(tracker.preview('Tam')).toContainText(/DEF 4 breaks twice, leaving 3.*VIT 5.*3.*a wound/)
  await page.mouse.up()
  await expect(dialog.locator('.wound-option')).toHaveCount(7)
  await expect(dialog.locator('.wound-option').first()).toHaveAccessibleName('Puncture')
  await expectAccessible(page, '[role=dialog]')
  await dialog.getByRole('button', { name: 'Major puncture' }).click()
  await expect(tam.getByRole('img', { name: 'Bleeding, blood die d8' })).toBeVisible()

  await tracker.inspector.getByRole('button', { name: /^Dress/ }).click()
  await call('Supply die', 3)
  await call(/Dressing check for Tam’s major \w+, against 12/, 12)
  await expect(nia).toContainText('Dressing 4/8')
  await expect(dialog).toBeHidden()
  await tracker.select('Nia')
  await expect(tracker.inspector.getByRole('button', { name: 'Medic kit: d6' })).toBeVisible()
  await expectAccessible(page, '#app')
  await press('Space')
  await turnOf(tam)
  await press('Space')
  await call('Blood die', 2)
  await turnOf(nia)
  await expect(tam.getByRole('img', { name: 'Bleeding, blood die d6' })).toBeVisible()
  await expect(tam.getByRole('button', { name: 'VIT: 2' })).toBeVisible()

  await press('g')
  await call('Days for the major puncture', 4)
  await expect(tam.getByRole('img', { name: 'Major puncture, dressed' })).toBeVisible()
  await expect(tam).toContainText('Reopens at 3 AP')
  await turnOf(nia)
  await press('Space')
  await turnOf(tam)
  await press('Space')
  await expect(dialog.getByRole('button', { name: /^3 AP/ })).toContainText('Reopens the major puncture')
  await expectAccessible(page, '[role=dialog]')
  await press('3')
  await call('Blood die', 8)
  await turnOf(nia)
  await expect(tam.getByRole('img', { name: 'Bleeding, blood die d8' })).toBeVisible()

  await press('Shift+E')
  await expect(dialog).toContainText('reopened')
  await dialog.getByRole('button', { name: /^Dress/ }).click()
  await call('Supply die', 6)
  await call(/Dressing check for Tam’s \w+ \w+, against 8/, 8)
  await expect.poll(() => app.named('Tam').state.wounds).toMatchObject([{ dressed: true, healDays: 4 }])
  await expect(dialog.getByRole('textbox')).toHaveCount(0)
  await press('Escape')
  await expect(dialog).toBeHidden()

  await page.getByRole('navigation').getByText('Downtime').click()
  await page.getByRole('button', { name: 'Plan for me' }).first().click()
  await expect(tracker.undo).toContainText(/plan/i)
  await press('Shift+A')
  await expect.poll(() => app.named('Tam').state).toMatchObject({ vit: 5, def: 4, wounds: [] })
  await dialog.getByRole('button', { name: 'Done' }).click()
  await page.getByRole('navigation').getByText('Encounter').click()
  await tracker.select('Tam')
  await expect(tracker.inspector.locator('section', { hasText: 'Scars' })).toContainText('Major puncture')
})

test('an attack shows its odds, and its roll and an enemy’s wound are amended in place', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  await demo('these-lucky-stars')
  const [brannoch, voss] = [app.named('Brannoch').id, app.named('Assessor Voss').id]
  const dialog = page.getByRole('dialog')
  await tracker.select('Brannoch')
  await tracker.carry(tracker.inspector.getByRole('button', { name: 'Cable wrench' }), tracker.row('Assessor Voss'))
  await expect(tracker.preview('Assessor Voss')).toContainText(/\d\.\d% to hit.*2d6 \+ ATK 5 against 2d6 \+ DEF 6/)
  await page.keyboard.press('+')
  await expect(tracker.preview('Assessor Voss')).toContainText('ATK 5 + Advantage 3')
  await page.keyboard.press('Escape')
  await page.mouse.up()

  await app.send(
    'attack',
    { attacker: brannoch, weapon: 0, who: [voss] },
    {
      [`${brannoch}:attack:0`]: { faces: [3, 3] },
      [`${voss}:defense:0`]: { faces: [2, 3] },
      [`${brannoch}:attack:0:luck`]: { faces: [2] },
      [`${brannoch}:attack:0:damage`]: { faces: [8] },
    },
  )
  await expect(tracker.latest).toContainText('Brannoch misses Assessor Voss with Cable wrench: 11 against 11')
  await tracker.latest.getByRole('button', { name: 'Luck for Brannoch' }).click()
  await expect(tracker.latest).toContainText(/13 against 11.*loses 2 VIT.*minor contusion/)
  await tracker.latest.getByRole('button', { name: 'Change Assessor Voss’s wound' }).click()
  await dialog.getByRole('group', { name: 'Sprain' }).getByRole('button', { name: 'Arm' }).click()
  await page.keyboard.press('Shift+S')
  await expect(tracker.row('Assessor Voss')).toContainText('Restrained Δ')
  expect(app.named('Assessor Voss').state.wounds).toMatchObject([{ type: 'sprain', severity: 'major', limb: 'arm' }])

  await expect(dialog).toBeHidden()
  await tracker.select('Brannoch')
  await page.keyboard.press('t')
  await expect(dialog).toContainText(/2d6 \+ FORT 4 against 8\s*91.7%/)
  await expectAccessible(page, '[role=dialog]')
  await page.keyboard.press('Enter')
  await expect(tracker.latest).toContainText(/Brannoch (passes|fails) the FORT check/)

  await page.keyboard.press('c')
  await page.getByRole('menuitem', { name: 'One of your own…' }).click()
  await dialog.getByLabel('Name').fill('Tangled')
  await dialog.getByRole('button', { name: 'Add condition' }).click()
  await expect(tracker.row('Brannoch')).toContainText('Tangled')

  // An enemy takes the likeliest wound unasked, which for a non-lethal blow draws no blood.
  await app.send('joinEncounter', { groups: [{ name: 'Clerk', sheet: { level: 12 } }] })
  await tracker.select('Clerk')
  await page.keyboard.press('x')
  await page.keyboard.type('2\n')
  await expect(tracker.latest).toContainText(/Clerk loses 2 VIT.*contusion/)
  await expect(tracker.row('Clerk')).not.toContainText('Bleeding')

  await app.send('addCondition', { who: [voss], kind: 'dying' }, { [`${voss}:dying:0`]: { faces: [5, 5] } })
  await expect(tracker.row('Assessor Voss').getByLabel('Dying, target 4')).toBeVisible()
  await app.send('editCharacter', { who: voss, change: { state: { dead: {} } } })
  await expect(tracker.row('Assessor Voss')).toContainText('Dead')
})
