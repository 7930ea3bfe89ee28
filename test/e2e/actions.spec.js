import { CommandBar } from './command-bar.js'
import { gesturesOf } from './gestures.js'
import { expect, test } from './test.js'
import { bringThugs } from './thugs.js'

const GAMES = [
  { rules: 'saga-machine', carrier: 'Ilsabet', foe: 'Wrecker 1', condition: 'Dazed' },
  { rules: 'these-lucky-stars', carrier: 'Pip', foe: 'Assessor Voss', condition: 'Frightened' },
]

const stateOf = (app, name) => app.everyone().find((one) => one.name === name).state

for (const { rules, carrier, foe, condition } of GAMES) {
  test.describe(rules, () => {
    test.beforeEach(({ demo }) => demo(rules))

    async function giveFlare(app, tracker, more) {
      const flare = {
        name: 'Flare',
        ap: 2,
        uses: 2,
        steps: [{ kind: 'condition', condition: condition.toLowerCase() }],
        ...more,
      }
      await app.send('editCharacter', { who: app.named(carrier).id, change: { state: { items: [flare], ap: 1 } } })
      await tracker.select(carrier)
      return tracker.inspector.getByRole('button', { name: 'Flare' })
    }

    test('set someone on fire, with its damage each round: 2', async ({ app, page, tracker }) => {
      await tracker.row(foe).hover()
      const count = await gesturesOf(page, async () => {
        await tracker
          .row(foe)
          .getByRole('button', { name: /condition/i })
          .click()
        await page.getByRole('menuitem', { name: 'On fire' }).click()
      })
      await expect(tracker.row(foe)).toContainText('On fire')
      expect(count).toBe(2)
      expect(stateOf(app, foe).effects.at(-1).timing).toMatchObject({ every: 'round', steps: [{ kind: 'damage' }] })
    })

    test('a fall asks how far', async ({ page, tracker }) => {
      await tracker.select(foe)
      await page.keyboard.press('c')
      await page.getByRole('menuitem', { name: 'Fall…' }).click()
      await page.getByRole('dialog').getByRole('textbox').fill('2.5')
      await page.keyboard.press('Enter')
      await expect(page.getByRole('dialog').getByRole('alert')).toContainText('must be a whole number')
      await page.getByRole('dialog').getByRole('textbox').fill('2')
      await page.keyboard.press('Enter')
      await expect(tracker.undo).toHaveText(`Undo Fall on ${foe}`)
    })

    test('use a carried item on someone, and count it off: 1', async ({ app, page, tracker }) => {
      const flare = await giveFlare(app, tracker)
      const count = await gesturesOf(page, async () => {
        await tracker.carry(flare, tracker.row(foe))
        await expect(tracker.preview(foe)).toContainText(condition)
        await expect(tracker.preview(foe)).toContainText('2 AP, and has only 1')
        await page.mouse.up()
      })
      await expect(tracker.row(foe)).toContainText(condition)
      await expect.poll(() => [count, stateOf(app, carrier).items[0].uses]).toEqual([1, 1])
    })

    test('a blast that is dropped on a group’s name catches all of it', async ({ app, page, tracker }) => {
      await bringThugs(app, rules, 5)
      const flare = await giveFlare(app, tracker, { targets: 'area' })
      await tracker.carry(flare, tracker.row('Thugs').locator('.who'))
      await expect(page.locator('.copy.targeted')).toHaveCount(5)
      await page.mouse.up()
      await expect.poll(() => stateOf(app, 'Thug 5').conditions).toHaveLength(1)
    })

    test('an item shows its odds, and works by click and by keyboard', async ({ app, page, tracker }) => {
      const stat = rules === 'saga-machine' ? 'dex' : 'agi'
      const flare = await giveFlare(app, tracker, { rolls: [{ stat, against: 9 }] })
      await flare.click()
      await tracker.row(foe).hover()
      await expect(tracker.preview(foe)).toContainText(/\d% to succeed/)
      await tracker.select(foe)
      await expect.poll(() => stateOf(app, carrier).items[0].uses).toBe(1)

      await tracker.select(carrier)
      await page.keyboard.press('Shift+W')
      await page.keyboard.press('ArrowUp')
      await page.keyboard.press('Enter')
      await expect.poll(() => stateOf(app, carrier).items[0].uses).toBe(0)
    })

    test('an effect of the GM’s own keeps what was typed, and is then offered by name', async ({
      app,
      page,
      tracker,
    }) => {
      const bar = new CommandBar(page)
      await tracker.select(foe)
      await bar.enter('One of your own')
      await page.getByRole('textbox', { name: 'Name' }).fill('Acid cloud')
      await page.getByLabel('Strikes again and again').check()
      await page.getByLabel('Amount').fill('1d4+1')
      await page.keyboard.press('Escape')
      await bar.enter('One of your own')
      await expect(page.getByLabel('Amount')).toHaveValue('1d4+1')
      await page.getByRole('button', { name: 'Add condition' }).click()
      await expect(tracker.row(foe)).toContainText('Acid cloud')
      expect(stateOf(app, foe).effects.at(-1).timing).toMatchObject({
        every: 'round',
        steps: [{ amount: { dice: 1, sides: 4, plus: 1 } }],
      })

      await bar.enter(`${carrier} acid`)
      await expect(tracker.undo).toHaveText(`Undo Acid cloud on ${carrier}`)
      await tracker.select(carrier)
      await page.keyboard.press('c')
      await page.getByRole('menuitem', { name: 'Acid cloud' }).click()
      await expect(tracker.undo).toHaveText(`Undo End Acid cloud for ${carrier}`)
    })

    test('an item is made on a sheet, changed in the library, and added by name', async ({ app, page, tracker }) => {
      const carried = (name) => stateOf(app, name).items.filter((item) => item.name === 'Moss balm')
      async function typeOnSheet(name, words) {
        await tracker.select(name)
        await page.keyboard.press('e')
        await page.getByRole('combobox', { name: 'Add an item' }).fill(words)
        await page.keyboard.press('Enter')
      }
      await typeOnSheet(carrier, 'Moss balm')
      await page.getByRole('button', { name: 'Add a step' }).click()
      await page.getByRole('menuitem', { name: 'Heal' }).click()
      await page.getByRole('button', { name: 'Save item' }).click()
      await page.getByRole('button', { name: 'More uses of Moss balm' }).click()
      await expect.poll(() => carried(carrier)).toMatchObject([{ uses: 2, steps: [{ kind: 'heal' }] }])
      await page.keyboard.press('Escape')

      await new CommandBar(page).enter('Open the library')
      await page.getByRole('button', { name: 'Edit Moss balm' }).click()
      await page.getByLabel('Amount').fill('d6')
      await page.keyboard.press('Enter')
      await expect(page.getByRole('region', { name: 'Items' })).toContainText('Heals 1d6')

      await page.keyboard.press('Alt+1')
      await typeOnSheet(foe, '3 moss')
      await expect.poll(() => carried(foe)).toMatchObject([{ uses: 3, steps: [{ amount: { dice: 1 } }] }])
    })
  })
}
