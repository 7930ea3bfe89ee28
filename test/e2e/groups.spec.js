import { CommandBar } from './command-bar.js'
import { expect, test } from './test.js'
import { bringThugs, SCENES } from './thugs.js'

test.use({ viewport: { width: 1366, height: 768 } })

for (const [rules, { hero, other }] of Object.entries(SCENES)) {
  test(`${rules}: four of the party, two named enemies and thirty thugs are all on the screen`, async ({
    app,
    page,
    tracker,
    demo,
  }) => {
    await demo(rules)
    await bringThugs(app, rules, 30)
    const everyone = page.locator('[data-row]')
    await expect(everyone).toHaveCount(36)
    for (const one of await everyone.all()) await expect(one).toBeInViewport({ ratio: 1 })
    await expect(page.locator('[data-docked]')).toHaveCount(0)
    await expect(tracker.row(hero).getByRole('img', { name: 'Party' })).toBeVisible()
    await expect(tracker.row('Thugs').getByRole('img', { name: 'Enemy' })).toBeVisible()

    // Unfolded, they do not fit, and the party can still be hit.
    await tracker.toggle('Thugs')
    await page.locator('.tracker').evaluate((list) => list.scrollTo(0, 700))
    await tracker.drag(
      tracker.token,
      page.getByRole('group', { name: /^The party/ }).getByRole('button', { name: hero }),
    )
    await expect(
      page
        .getByRole('dialog')
        .or(tracker.undo.filter({ hasText: hero }))
        .first(),
    ).toContainText(hero)
  })

  test(`${rules}: a cell takes a drop, and is selected by pointer and by keyboard`, async ({
    app,
    page,
    tracker,
    demo,
  }) => {
    await demo(rules)
    await bringThugs(app, rules, 6)
    const inspected = tracker.inspector.getByRole('heading', { level: 2 }).first()
    await tracker.carry(tracker.token, tracker.cell('Thug 3'))
    await expect(tracker.preview('Thugs')).toContainText('Thug 3: 5')
    await page.mouse.up()
    await expect(tracker.undo).toContainText('Thug 3')
    await expect(tracker.cell('Thug 3').locator('.harm-strip .wound')).toBeVisible()

    // With a token in hand, the cell's own note would cover the preview. Notes come after 350 ms.
    await tracker.token.click()
    await tracker.cell('Thug 2').hover()
    await expect(tracker.preview('Thugs')).toContainText('Thug 2')
    await page.waitForTimeout(500)
    await expect(page.locator('.explain-note')).toHaveCount(0)
    await page.keyboard.press('Escape')

    await tracker.cell('Thug 4').click()
    await page.keyboard.press('ArrowRight')
    await expect(inspected).toHaveText('Thug 5')
    await page.keyboard.press('Shift+ArrowRight')
    await page.keyboard.type('1\n')
    await expect(tracker.undo).toContainText('Thug 5 and Thug 6')

    await tracker.carry(tracker.token, tracker.row('Thugs').locator('.who'))
    await expect(page.locator('.copy.targeted')).toHaveCount(6)
    await page.keyboard.press('Escape')
    await page.mouse.up()
    await tracker.cell('Thug 2').click()
    await page.keyboard.press('Shift+X')
    await expect(tracker.row('Thug 2')).toHaveAttribute('aria-selected', 'true')
  })

  test(`${rules}: the GM says how many attack whom, sees the odds, and amends one roll`, async ({
    app,
    page,
    tracker,
    demo,
  }) => {
    await demo(rules)
    await bringThugs(app, rules, 12, { harmless: true, theirTurn: true })
    await tracker.select(hero)
    await tracker.select(other, ['ControlOrMeta'])
    await page.keyboard.press('w')
    for (let fewer = 0; fewer < 4; fewer++) await page.keyboard.press('[')
    await expect(tracker.preview(hero)).toContainText(/4 attacks.*about \d\.\d hits.*% to drop/)
    await page.keyboard.press('Enter')
    await expect(tracker.latest).toContainText(`4 attack ${hero}`)
    await expect(tracker.latest).toContainText(`4 attack ${other}`)

    const bar = new CommandBar(page)
    await bar.type(`thugs attack ${hero} with stick`)
    await expect(bar.picked).toContainText(/4 Thugs attack.*about \d\.\d hits/)
    await page.keyboard.press('Enter')
    await expect(tracker.undo).toContainText(`4 attacks on ${hero}`)

    await expect(tracker.latest.getByRole('button', { name: /^Less advantage/ })).toHaveCount(0)
    const result = tracker.latest.getByRole('button', { name: /^4 attack/ })
    await result.click()
    await expect(page.getByRole('dialog', { name: 'Dice and arithmetic' })).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(result).toHaveAttribute('aria-expanded', 'false')
    await expect(result).toBeFocused()
    await result.click()
    await page.getByRole('button', { name: /^Amend: Thug 11 / }).click()
    await page.getByRole('menuitem', { name: /^(A bane on|Less advantage for) Thug 11/ }).click()
    if (rules === 'saga-machine') await page.getByRole('button', { name: /^Change it/ }).click()
    await expect(tracker.undo).toContainText('Thug 11')
    await expect(tracker.latest).toContainText(`4 attack ${hero}`)
  })
}

test('a group is dragged to another place as one, and shares its Initiative or not with a click', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  await demo('these-lucky-stars')
  await bringThugs(app, 'these-lucky-stars', 5)
  const thugs = [1, 2, 3, 4, 5].map((n) => app.named(`Thug ${n}`).id)
  await tracker.carry(tracker.row('Thugs').locator('.who'), page.locator('.tracker-section'))
  await page.mouse.up()
  await expect.poll(() => app.encounter.order.slice(0, 5)).toEqual(thugs)

  await page.getByRole('button', { name: 'Roll an Initiative each' }).click()
  await page.getByRole('button', { name: 'Share one Initiative' }).click()
  await expect(tracker.undo).toContainText('One Initiative for 5 Thugs')
  await expect(tracker.cell('Thug 1')).toBeVisible()
})
