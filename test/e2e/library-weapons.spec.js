import { field } from './roster-pages.js'
import { expect, test } from './test.js'

for (const [rules, name, value] of [
  ['saga-machine', 'Odo', { name: 'Harpoon', damage: 9, type: 'pi', pierce: 2 }],
  ['these-lucky-stars', 'Marisol', { name: 'Harpoon', attribute: 'dex', atk: 3, type: 'shock' }],
]) {
  test(`${rules}: a library weapon’s name in the weapon line brings the weapon`, async ({
    app,
    page,
    demo,
    tracker,
  }) => {
    await demo(rules)
    await app.send('saveInLibrary', { entry: { kind: 'weapon', value } })
    await expect(tracker.undo).toContainText('Harpoon')
    await tracker.select(name)
    await page.keyboard.press('e')
    const weapons = field(page.getByRole('dialog'), 'Weapons')
    await weapons.fill('')
    await weapons.pressSequentially('harpoon, ')
    await page.keyboard.press('Escape')
    await expect.poll(() => app.named(name).sheet.weapons).toMatchObject([value])
  })
}
