import { expectAccessible } from './accessible.js'
import { graveWound } from './scenes.js'
import { expect, test } from './test.js'

const impairments = (page) => page.getByRole('region', { name: 'Impairments' })
const deck = (page) => page.getByRole('region', { name: 'Grave Wound deck' })
const flipped = (page) => page.getByRole('status', { name: 'Flipped card' })
const search = (page) => page.getByRole('combobox', { name: 'Search the deck' })

async function pick(page, query) {
  await search(page).fill(query)
  await page.keyboard.press('Enter')
}

test('a flip is shown large, holds nothing up, and can be replaced', async ({ app, page, tracker, demo }) => {
  await demo()
  await tracker.select('Odo')
  await graveWound(app, 'Odo', 'Q♦')
  await expect(flipped(page)).toContainText('Odo: Q♦ Crushed Hand')
  await expect(deck(page)).toContainText('53 of 54 left')

  await page.keyboard.press('Shift+G')
  await pick(page, 'snapped')
  await expect(flipped(page)).toContainText('Q♣ Snapped Arm')
  await expect(impairments(page).getByRole('listitem')).toHaveText([/Snapped Arm.*Arm fails.*major surgery/])

  const change = async (name) => {
    await tracker.latest.getByRole('button', { name: /^Change card/ }).click()
    await page.getByRole('menuitem', { name }).click()
  }
  await change('Right arm')
  await expect(impairments(page).getByRole('img', { name: 'The body, with right arm marked' })).toBeVisible()
  await change('Rename the card…')
  await page.getByRole('textbox', { name: 'Title' }).fill('<b>Fin</b>')
  await page.keyboard.press('Enter')
  await expect(tracker.latest).toContainText('<b>Fin</b> (right)')

  await change('Write my own effect…')
  await page.getByRole('button', { name: 'Deal it' }).click()
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('A title is needed.')
  await page.getByRole('textbox', { name: 'Title' }).fill('Torn Wing')
  await page.getByRole('button', { name: 'Spd', exact: true }).click()
  await page.getByRole('button', { name: 'Regrowth' }).click()
  await expectAccessible(page, '[role=dialog]')
  await page.getByRole('button', { name: 'Deal it' }).click()
  await expect(impairments(page).getByRole('listitem')).toHaveText([/Torn Wing.*Spd.*regrowth/])

  await expect(flipped(page)).toContainText('Torn Wing')
  await tracker.select('Kestrel')
  await expect(flipped(page)).toBeHidden()
  await expect(tracker.inspector.getByRole('heading', { level: 2 }).first()).toHaveText('Kestrel')
  await expectAccessible(page, '.impairments', '.deck-panel', '.card-amendments')
})

test('a Joker lays out its choice, and a discharge asks what was held', async ({ app, page, tracker, demo }) => {
  await demo()
  const joker = page.getByRole('dialog', { name: 'Joker. Wrecker 1 chooses for Ilsabet.' })
  await graveWound(app, 'Ilsabet', 'Joker 1', '9♠', '6♣')
  await expect(joker).toContainText('51 left')
  await page.keyboard.press('Escape')
  await expect(joker).toBeHidden()
  await expect(deck(page)).toContainText('54 of 54 left')

  await app.send('withdraw', { who: [app.named('Kestrel').id], how: 'fled' })
  await graveWound(app, 'Ilsabet', 'Joker 1', '9♠', '6♣')
  await joker.getByRole('button', { name: 'Pick from the deck…' }).click()
  await search(page).fill('2')
  await page.keyboard.press('Escape')
  await expectAccessible(page, '[role=dialog]')
  await page.keyboard.press('2')

  const allies = page.getByRole('group', { name: 'The nearest ally' }).locator('label')
  await expect(allies).toHaveText(['Odo', 'Thessaly', 'Nobody is near'])
  await page
    .getByRole('dialog', { name: 'What was Ilsabet holding?' })
    .getByRole('radio', { name: /Scalpel/ })
    .check()
  await expectAccessible(page, '[role=dialog]')
  await page.keyboard.press('Enter')
  await expect(tracker.latest).toContainText(/Ilsabet draws .*Accidental Discharge · takes no harm/)
})

test('cards are dealt by drag, click and key, and named from a real deck', async ({ app, page, tracker, demo }) => {
  await demo()
  await app.send('changeSettings', { dice: { realDeck: true } })
  await expect(tracker.undo).toBeEnabled()
  const pile = deck(page).getByRole('button', { name: 'Draw pile' })

  await tracker.carry(pile, tracker.row('Odo'))
  await expect(tracker.preview('Odo')).toHaveText('Flips a card, and takes no damage')
  await page.mouse.up()
  await expect(page.getByRole('dialog', { name: /Flip a card for Odo/ })).toBeVisible()
  await page.keyboard.press('Enter')
  await pick(page, '9h')
  await expect(impairments(page)).toContainText('Split Skull')

  await page.keyboard.press('Shift+F')
  await pick(page, '8h')
  await expect(impairments(page).getByRole('listitem')).toHaveText([/Twisted Back/])

  await pile.click()
  await tracker.select('Thessaly')
  await pick(page, 'jc')
  await expect(impairments(page)).toContainText('Popped Eye')

  await page.keyboard.press('f')
  await pick(page, '7h')
  await expect(impairments(page).getByRole('listitem')).toHaveCount(2)

  await deck(page).getByRole('button', { name: 'Discard pile' }).click()
  await expect(page.getByRole('option')).toHaveText([/Broken Toes/, /Popped Eye/, /Twisted Back/, /Split Skull/])
  await page.getByRole('button', { name: 'Shuffle the discards back in' }).click()
  await page.getByRole('button', { name: 'Show the whole deck' }).click()
  await search(page).fill('bleeding')
  await page.keyboard.press('ArrowRight')
  await expectAccessible(page, '[role=dialog]')
  await page.keyboard.press('Enter')
  await expect(tracker.row('Thessaly')).toContainText('Bleeding 3')
})

test('an impairment is added, renamed, changed and removed with nothing set off', async ({ page, tracker, demo }) => {
  await demo()
  const list = impairments(page)
  await list.getByRole('button', { name: 'Add an impairment' }).click()
  await page.getByRole('menuitem', { name: 'From a card…' }).click()
  await page.getByRole('option', { name: /One-Legged/ }).click()
  await expect(list).toContainText('Leg fails')
  await expect(tracker.row('Ilsabet')).not.toContainText('Prone')
  await expect(deck(page)).toContainText('54 of 54 left')

  await list.getByRole('button', { name: /^Impairment’s name/ }).click()
  await page.keyboard.type('Peg')
  await page.keyboard.press('Enter')
  await list.getByRole('button', { name: 'Change Peg' }).click()
  await page.getByRole('menuitem', { name: 'See or change…' }).click()
  await page.getByRole('button', { name: 'Left', exact: true }).click()
  await page.getByRole('button', { name: 'Minor surgery' }).click()
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(list.getByRole('listitem')).toHaveText([/Peg.*Left leg.*minor surgery/])

  await list.getByRole('button', { name: 'Change Peg' }).click()
  await page.getByRole('menuitem', { name: 'Remove' }).click()
  await expect(list.getByRole('listitem')).toHaveCount(0)
})

test('all 53 faces have a picture of their own, and nothing on them is clipped', async ({ page, demo }) => {
  await demo()
  await page.keyboard.press('g')
  await expect(page.getByRole('option')).toHaveCount(53)
  await page.evaluate(() => document.fonts.ready)

  const faces = await page.getByRole('option').evaluateAll((cards) =>
    cards.map((card) => ({
      name: card.ariaLabel,
      picture: card.querySelector('.ink-drawing')?.innerHTML,
      clipped: [...card.querySelectorAll('.card-text, .card-words, .card-ending')].some(
        (text) => text.scrollHeight > text.clientHeight + 1 || text.scrollWidth > text.clientWidth + 1,
      ),
      wrappedTitle: card.querySelector('.card-title').clientHeight > 39,
    })),
  )
  expect(faces.filter(({ clipped, wrappedTitle }) => clipped || wrappedTitle).map(({ name }) => name)).toEqual([])
  expect(new Set(faces.map(({ picture }) => picture)).size).toBe(53)
})

test('a Mortal Wound is dealt from the gallery, and a real deck’s Joker ends it', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  await demo()
  await app.send('changeSettings', { dice: { realDeck: true } })
  await expect(tracker.undo).toBeEnabled()
  await page.keyboard.press('g')
  await search(page).fill('mortal')
  await page.getByRole('button', { name: 'Deal to someone else' }).click()
  await tracker.select('Odo')
  await expect(tracker.row('Odo')).toContainText('Dies on a Joker')

  const draw = page.getByRole('dialog', { name: 'Draw for Odo’s Mortal Wound' })
  const playRound = async () => {
    for (let turns = app.encounter.order.length; turns; turns--) await app.send('nextTurn')
  }
  await playRound()
  await expect(draw).toBeVisible()
  await expectAccessible(page, '[role=dialog]')
  await page.keyboard.press('n')
  await expect(tracker.latest).toContainText('Odo’s Mortal Wound draws no Joker: not yet')
  await expect(deck(page)).toContainText('52 of 54 left')

  await playRound()
  await expect(draw).toBeVisible()
  await page.keyboard.press('j')
  await expect(flipped(page)).toContainText('Odo: Joker')
  expect(app.named('Odo').state.dead).toBeNull()
  await page.keyboard.press('Shift+E')
  await expect(page.getByRole('log', { name: 'Results' })).toContainText('Odo dies')
})

test('changing a card after play has gone on first shows what would change', async ({ app, page, tracker, demo }) => {
  await demo()
  await graveWound(app, 'Odo', 'Q♦')
  await app.send('damage', { who: [app.named('Odo').id], amount: 3, type: 'tox' })
  await expect(tracker.latest).toContainText('Odo takes Wound 3')

  await page.keyboard.press('Shift+G')
  await pick(page, 'gushing')
  const review = page.getByRole('dialog')
  await expect(review).toContainText('Bleeding 3')
  await expect(page.locator('[data-row]', { hasText: 'Hand fails' })).toHaveCount(1)
  await page.keyboard.press('Enter')
  await expect(tracker.row('Odo')).toContainText('Bleeding 3')
  await expect(tracker.row('Odo')).not.toContainText('Hand fails')
  await expect(tracker.row('Odo').locator('.total')).toHaveText('10/15')
})
