import { expect } from '@playwright/test'
import { graveWoundOn } from './scenes.js'

/** All that the question about a hold needs of the game's own action. */
const GRAPPLE = {
  name: 'Grapple',
  ap: 2,
  targets: 'one',
  rolls: [{ stat: 'grapple', against: { stat: 'grapple' } }],
  steps: [{ kind: 'special', special: 'holdBack', when: 'failure' }],
}

const GAMES = {
  'saga-machine': {
    hurt: 'Odo',
    foe: 'Mother Brine',
    async ownStops(tour) {
      const { app, ids, page } = tour
      const flip = (...cards) => graveWoundOn(ids.Ilsabet, ids['Wrecker 1'], cards)
      await tour.dialog('The deck', 'g')
      await tour.question('A Joker', ...flip('Joker 1', '10♥', '6♣'))
      await tour.question('A discharge', ...flip('6♣'))
      await app.send('changeSettings', { dice: { realDeck: true } })
      await tour.question('A real card', ...flip())
      await app.send('changeSettings', { dice: { realDeck: false } })

      await tour.press('t')
      await page.getByRole('textbox', { name: 'Test', exact: true }).fill('Spd-10 (Tally 4, 1 round)')
      await tour.click('Pin for later')
      await app.send(...flip('10♥'))
      await page.getByRole('status', { name: 'Flipped card' }).getByText('Broken Foot').first().waitFor()
      await tour.stop('A flipped card and a pinned test')
      await tour.command('Write my own effect')
      await tour.press('Control+z')
    },
  },
  'these-lucky-stars': {
    hurt: 'Marisol',
    foe: 'Assessor Voss',
    async ownStops(tour) {
      const who = [tour.ids.Marisol]
      const wound = { type: 'contusion' }
      for (let count = 0; count < 7; count++) await tour.app.send('addWound', { who, wound })
      await tour.app.send('addCondition', { who, kind: 'dying' }, { [`${who[0]}:dying:0`]: { faces: [5, 5] } })
      await tour.app.send('editCharacters', { who: tour.app.encounter.order, change: { state: { kit: null } } })
      await tour.select('Marisol')
      await expect(tour.row('Marisol').locator('.wound-marks > b:visible')).toHaveText(/^\+\d$/)
      await expect(tour.page.locator('aside')).toContainText('to live another round, with the bleeding')
      await expect(tour.page.locator('aside')).toContainText('Nobody who can act has a medic kit')
      await tour.stop('Dying, with more wounds than fit')
      await tour.question('A wound', 'addWound', { who: [tour.ids.Anselm] })
      const [Pip, Voss] = [tour.ids.Pip, tour.ids['Assessor Voss']]
      await tour.question(
        'A hold',
        'takeAction',
        { actor: Pip, action: GRAPPLE, who: [Voss] },
        { [`${Pip}:test:0`]: { faces: [1, 1] }, [`${Voss}:test:0`]: { faces: [5, 5] } },
      )
      await tour.app.send('handTurn', { who: tour.ids.Brannoch }, { [`${tour.ids.Pip}:ap:0`]: 0 })
      await tour.question('Unrecorded AP', 'nextTurn')
    },
  },
}

export const RULES = Object.keys(GAMES)

const forecastSettled = (page) => page.locator('.fight-forecast[aria-busy=false] table').waitFor({ timeout: 60_000 })

async function theFight(tour, { hurt, foe, ownStops }) {
  const { app, bar, ids, page, tracker } = tour
  await tour.select(hurt)
  await tour.stop('Encounter')
  await tour.menu('A row’s menu', () => tour.select(hurt, 'right'))
  await tour.menu('Conditions', () => tour.press('c'))
  await tour.row(foe).scrollIntoViewIfNeeded()
  await tracker.carry(tracker.token, tour.row(foe))
  await page.locator('.drop-words').waitFor()
  await tour.visit({ name: 'A drag', page, part: 'main', dragging: true })
  await tour.press('Escape')
  await page.mouse.up()

  await tour.dialog('A roll', 't')
  await tour.command('One of your own')
  await tour.dialog('The sheet', 'e', async () => {
    await page.getByRole('button', { name: 'Add with a form' }).click()
    const form = page.getByRole('dialog', { name: /^A new weapon/ })
    await form.getByRole('textbox', { name: 'Name' }).waitFor()
    await tour.stop('A weapon’s form', '[role=dialog]:has(form select):not(:has(.sheet-editor))')
    await tour.press('Escape')
    await form.waitFor({ state: 'detached' })
  })
  await tour.dialog('Add combatants', 'a')
  await tour.dialog('A forecast', 'Shift+O', async () => {
    await forecastSettled(page)
    await tour.stop('A forecast’s figures', '[role=dialog]')
    await tour.click('Tactics')
    await tour.stop('A forecast’s tactics', '[role=dialog]')
    await tour.click('Watch one')
    await page.getByRole('list', { name: 'The run’s journal' }).getByRole('listitem').first().waitFor()
    await tour.stop('Watch one', '[role=dialog]:has(.story)')
    await tour.press('Escape')
  })
  await tour.dialog('The command bar', async () => {
    await bar.type('enemies 3 burn')
    await bar.options.first().waitFor()
  })
  await app.send('changeSettings', { dice: { mode: 'players' } })
  await tour.question('Players’ dice', 'attack', { attacker: ids[hurt], weapon: 0, who: [ids[foe]] })
  await app.send('changeSettings', { dice: { mode: 'app' } })
  await tour.select(foe)
  await bar.enter('1 burn')
  await expect(tracker.undo).not.toContainText('App rolls')
  await tour.dialog('Change a hit', 'Shift+C', async () => {
    await tour.click('Strike it out')
    await page.getByRole('dialog', { name: 'What would change' }).waitFor()
    await tour.stop('What would change', '[role=dialog]')
  })
  await ownStops(tour)
}

async function thePlayerDisplay(tour) {
  const page = await tour.page.context().newPage()
  await page.goto(await tour.app.call('openPlayerDisplay'))
  await page.getByRole('list', { name: 'Turn order' }).waitFor()
  await tour.visit({ name: 'The player display', page })
  await tour.app.send('joinEncounter', { groups: [{ name: 'Deckhand', count: 12 }] })
  await page.getByText('Deckhands', { exact: true }).first().waitFor()
  await tour.visit({ name: 'A group on the player display', page })
  await tour.tracker.row('Deckhands').scrollIntoViewIfNeeded()
  await tour.stop('A group')
  await tour.app.call('blankPlayerDisplay', { blank: true })
  await expect(page.getByRole('list')).toHaveCount(0)
  await tour.visit({ name: 'The blanked display', page })
  await page.close()
}

async function theTools(tour) {
  await tour.dialog('Shortcuts', '?')
  await tour.dialog('Rules', 'F1')
  await tour.dialog('A note', 'Shift+M')
  await tour.dialog('Print', 'Control+p')
  for (const label of [
    'Change the keys',
    'Give rewards',
    'Import characters',
    'Backups',
    'About Tourniquet',
    'Start a game session',
  ])
    await tour.command(label)
}

async function afterTheFight(tour, { hurt }) {
  await tour.dialog('Triage', 'Shift+E')
  await tour.stop('The party')
  await tour.dialog('Start a fight', 'n')
  await tour.screen('Downtime', '.day-header')
  await tour.app.send('dealWithDanger', { who: [tour.ids[hurt]] })
  await tour.click('Plan for me')
  await expect(tour.tracker.undo).toContainText('Plan for me')
  await tour.page.locator('[data-block]').first().click()
  await tour.stop('A plan')
  await tour.press('Escape')
  for (const label of ['Add a place', 'Add a facility', 'Add an NPC medic']) await tour.command(label)
  await tour.dialog('The recap', async () => {
    await tour.bar.enter('End the game session')
    await tour.page.getByRole('region', { name: 'Where everyone stands' }).waitFor()
  })
  await tour.command('Print a prepared fight')
  await tour.dialog('The clock', 'm')
  await tour.dialog('The report', 'Shift+A')
}

async function theOtherScreens(tour) {
  await tour.screen('Roster', '[role=grid] [role=row]')
  await tour.page.getByRole('row').first().click()
  await tour.page.getByRole('region', { name: 'Sheet' }).waitFor()
  await tour.stop('A character')
  await tour.command('New character')
  await tour.bar.enter('Open the library')
  await tour.page.getByRole('region', { name: 'Effects' }).waitFor()
  await tour.stop('The library')
  for (const label of ['New item', 'New weapon']) await tour.command(label)
  for (const [screen, tab] of [
    ['Roster', 'Archive'],
    ['Fights', 'Prepared fights'],
    ['Fights', 'Past fights'],
  ]) {
    await tour.page.getByRole('navigation', { name: 'Screens' }).getByText(screen).click()
    await tour.page.locator('.shelf-bar').getByRole('button', { name: tab }).click()
    await tour.page.locator('main').locator('[role=row], .empty-state').first().waitFor()
    if (tab === 'Prepared fights') {
      await forecastSettled(tour.page)
      await tour.click('How many?')
    }
    await tour.stop(tab)
  }
  await tour.screen('Journal', 'main .journal-entry')
  await tour.screen('Settings', 'main input')
  await tour.bar.enter('Switch campaign')
  await tour.page.locator('.start-recent li').waitFor()
  await tour.stop('The start screen')
}

/**
 * The whole tour, in legs that each begin from the demo in mid-fight. A new screen or dialog needs one line in a leg:
 * `tour.screen`, `tour.dialog`, `tour.command`, `tour.question` or `tour.stop`. Every test that tours then checks it.
 */
export const LEGS = {
  async 'the fight and the player display'(tour, rules) {
    await theFight(tour, GAMES[rules])
    await thePlayerDisplay(tour)
  },
  async 'the tools, downtime and the other screens'(tour, rules) {
    await theTools(tour)
    await afterTheFight(tour, GAMES[rules])
    await theOtherScreens(tour)
  },
}
