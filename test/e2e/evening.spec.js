import { pagesOf } from '../fixtures/files.js'
import { CommandBar } from './command-bar.js'
import { downloadOn } from './download.js'
import { expect, test } from './test.js'

const savedPdf = (page) => downloadOn(page, () => page.getByRole('button', { name: 'Save as PDF' }).click())

test('an evening ends with rewards, a copied recap and a page for each player', async ({
  app,
  page,
  context,
  tracker,
  demo,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await demo()
  await app.send('endEncounter')
  await new CommandBar(page).enter('end the game session')
  const recap = page.getByRole('dialog', { name: /^Recap of/ })
  await expect(recap.getByRole('article', { name: 'Odo' })).toContainText('Fit in 3 days (Day 15).')

  await recap.getByRole('button', { name: 'Give rewards' }).click()
  await page.getByRole('textbox', { name: 'Experience, each' }).fill('3')
  await page.getByRole('textbox', { name: 'Money' }).fill('50')
  await page.keyboard.press('Enter')
  await expect(recap).toContainText('each get 3 experience and 50 in money')
  await recap.getByRole('button', { name: 'Copy' }).click()
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^# Where everyone stands.*Broken Rib: ⊖ on Strength tests.*each get 3 experience/s)

  await recap.getByRole('button', { name: 'A page for each player' }).click()
  expect(await pagesOf((await savedPdf(page)).bytes)).toHaveLength(4)
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await tracker.undo.click()
  await expect.poll(() => app.everyone().filter(({ experience, money }) => experience || money)).toEqual([])
})

test('a fight is printed from its screen with what was just typed, and the deck from its gallery', async ({
  app,
  page,
  demo,
}) => {
  await demo()
  await page.keyboard.press('g')
  await page.getByRole('button', { name: 'Print as cards' }).click()
  expect((await savedPdf(page)).name).toBe('Grave Wound deck.pdf')

  await app.send('prepareEncounter', { name: 'Parley', groups: [{ id: 1, name: 'Eel', side: 'neutral' }] })
  await page.getByRole('navigation', { name: 'Screens' }).getByText('Fights').click()
  await page.getByRole('textbox', { name: 'Notes' }).fill('Fog at dawn')
  await page.keyboard.press('Control+p')
  const { name, bytes } = await savedPdf(page)
  expect([name, ...(await pagesOf(bytes))]).toEqual(['Parley.pdf', expect.stringMatching(/Fog at dawn.*no enemy.*Eel/)])
})

test('a printed fight has the figures of its screen', async ({ app, page, demo }) => {
  await demo()
  await app.send('endEncounter')
  const { sheet } = app.named('Odo')
  await app.send('prepareEncounter', { name: 'Mirror', groups: [{ id: 1, name: 'Double', count: 2, sheet }] })
  await page.getByRole('navigation', { name: 'Screens' }).getByText('Fights').click()
  await page.getByRole('button', { name: 'Print this fight' }).click()
  const [printed] = await pagesOf((await savedPdf(page)).bytes)
  const [figures] = printed.match(/Win \S+ Any death \S+/)
  const forecast = page.getByRole('region', { name: 'Forecast' })
  await expect(forecast).toContainText('2,000 runs')
  await expect(forecast).toContainText(new RegExp(figures.replaceAll(' ', '\\s*')))
})
