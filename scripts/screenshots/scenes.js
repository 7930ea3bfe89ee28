import { expect } from '@playwright/test'
import { joinAs, openPhone } from '../../test/e2e/phones.js'
import { Roster } from '../../test/e2e/roster-pages.js'
import { Timeline } from '../../test/e2e/timeline.js'
import { turnPhonesOn } from '../../test/fixtures/phone.js'

const SPREADSHEET = `Name,Player,Str,Dex,End,Armor,Skills,Weapons
Øyvind,Noor,7,4,6,2,"Melee 3, Vehicles 1",Wrench Str+1 sm
Lookout,,5,6,5,1,Projectiles 2,Rifle 7 pi Pierce 1
Cook,,strong,4,5,0,,Cleaver 4 cut`

const asItOpens = async () => {}

/** Each scene plays a demo from its start, and takes one picture or more. */
export const SCENES = {
  async fight(stage) {
    const { app, bar, dialog, page, tracker } = stage
    await stage.openDemo('saga-machine')
    await tracker.select('Odo')
    await page.keyboard.type('9')
    await stage.takeMidDrag('encounter', tracker.token, 'Mother Brine')
    await stage.takeMidDrag('attack', tracker.tray.getByRole('button', { name: /^Carbine/ }).first(), 'Wrecker 2', [
      tracker.row('Wrecker 1'),
      tracker.tray,
    ])

    await bar.type('wreckers 6 burn')
    await bar.options.first().waitFor()
    await stage.takeDialog('command-bar')

    await stage.press('t')
    await page.getByRole('textbox', { name: 'Test', exact: true }).fill('Dex/Stealth-10')
    await stage.takeDialog('test')

    await stage.press('Shift+C')
    await dialog.waitFor()
    await stage.takeDialog('change-hit')

    const { id } = app.named('Ilsabet')
    await app.send(
      'damage',
      { who: [id], amount: 3, type: 'cut', critical: true, attacker: app.named('Wrecker 1').id },
      { [`${id}:flip:0`]: 'Joker 1', [`${id}:flip:0:1`]: '10♥', [`${id}:flip:0:2`]: 'Q♣' },
    )
    await dialog.waitFor()
    await stage.take('card')
    await stage.closeDialog()

    await app.send('changeSettings', { dice: { mode: 'players' } })
    await tracker.drag(tracker.tray.getByRole('button', { name: /^Carbine/ }).first(), tracker.row('Wrecker 1'))
    await dialog.waitFor()
    await page.mouse.move(0, 0)
    await stage.takeDialog('players-roll')
  },

  async group(stage) {
    const { app, page, tracker } = stage
    await stage.openDemo('saga-machine', asItOpens)
    await stage.bar.enter('add 12 thug')
    await tracker.row('Thugs').waitFor()
    const hit = (name, amount) => app.send('damage', { who: [app.named(name).id], amount, type: 'sm' })
    await hit('Thug 2', 5)
    await hit('Thug 3', 8)
    await hit('Thug 7', 4)
    await app.send('addCondition', { who: [app.named('Thug 5').id], kind: 'prone' })
    await tracker.row('Thugs').scrollIntoViewIfNeeded()
    await page.mouse.move(0, 0)
    await stage.take('group', { parts: [tracker.row('Wrecker 2'), tracker.row('Thugs')] })
  },

  async players(stage) {
    const { app, page } = stage
    await stage.openDemo('saga-machine')
    await page.goto(await app.call('openPlayerDisplay'))
    await page.getByRole('list', { name: 'Turn order' }).waitFor()
    await expect(page.locator('.shown-cards.large')).toBeHidden({ timeout: 15_000 })
    await stage.take('player-display')

    const phone = await openPhone(page.context().browser(), await turnPhonesOn(app), {
      colorScheme: 'dark',
      reducedMotion: 'reduce',
    })
    await stage.take('phone', { page: await joinAs(phone, app, 'Kestrel') })
    await phone.context().close()
  },

  async afterwards(stage) {
    const { app, dialog, page, tracker } = stage
    await stage.openDemo('saga-machine')
    await stage.press('Shift+E')
    await dialog.waitFor()
    await stage.takeDialog('triage')

    await app.send('dealWithDanger', { who: [app.named('Odo').id] })
    await stage.press('Alt+3')
    const timeline = new Timeline(page)
    await timeline.row('Everyone').waitFor()
    await stage.press('Shift+P')
    await expect(tracker.undo).toContainText(/plan/i, { timeout: 30_000 })
    // Until the new plan has been forecast, Odo's hand has no cure.
    await expect(timeline.row('Odo')).toContainText(/Fit in \d+ days/, { timeout: 30_000 })
    await page.getByText('2,000 runs').waitFor()
    await stage.take('downtime')

    await stage.bar.type('End the game session')
    await stage.press('Enter')
    await expect(dialog.getByRole('article', { name: 'Odo' })).toContainText(/fit in \d+/i, { timeout: 30_000 })
    await stage.takeDialog('recap')
    await stage.takePrinted('printed-recap', 'Print the recap', 3)
  },

  async prep(stage) {
    const { app, dialog, page, tracker } = stage
    const roster = new Roster(page)
    await stage.openDemo('saga-machine', asItOpens)
    await tracker.select('Kestrel')
    await stage.press('e')
    await dialog.waitFor()
    await stage.takeDialog('sheet')

    await stage.bar.enter('One of your own')
    await dialog.getByRole('textbox', { name: 'Name' }).fill('Witchfire')
    await dialog.getByRole('button', { name: 'Until removed' }).click()
    await dialog.getByLabel('Strikes again and again').check()
    await stage.takeDialog('effect')

    await stage.bar.enter('Import characters')
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      dialog.getByRole('button', { name: 'Choose files' }).click(),
    ])
    await chooser.setFiles({ name: 'crew.csv', mimeType: 'text/csv', buffer: Buffer.from(SPREADSHEET) })
    await dialog.getByRole('alert').waitFor()
    await stage.takeDialog('import')

    await app.send('endEncounter')
    await app.send('prepareEncounter', { name: 'Toll bridge', notes: 'The toll is a crate of fuel cells.' })
    await roster.openFights('Prepared fights')
    for (const line of ['3 thugs', '1 mercenary']) {
      await roster.finder.fill(line)
      await stage.press('Enter')
    }
    await page.getByRole('row', { name: /Mercenary/ }).waitFor()
    await expect(page.getByRole('region', { name: 'Forecast' })).toContainText('2,000 runs', { timeout: 60_000 })
    await stage.take('prepared-fight', { parts: [page.getByRole('region', { name: 'Prepared fight' })] })
    await stage.take('forecast', { parts: [page.getByRole('region', { name: 'Forecast' })], margin: 12 })
    await stage.takePrinted('printed-fight', 'Print a prepared fight')
    await stage.takePrinted('printed-deck', 'Print the deck as cards')
  },

  async 'lucky-stars'(stage) {
    const { app, dialog, page, tracker } = stage
    await stage.openDemo('these-lucky-stars')
    await tracker.select('Marisol')
    await page.keyboard.type('4')
    await stage.takeMidDrag('lucky-stars', tracker.token, 'Bailiff 1')

    await app.send('addWound', { who: [app.named('Anselm').id] })
    await dialog.waitFor()
    await stage.takeDialog('wound')
  },
}
