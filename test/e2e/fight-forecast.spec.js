import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from './test.js'

const CLI = path.join(import.meta.dirname, '../../dist/main/cli.js')
const SLOW = { timeout: 40_000 }

const forecastOn = (page) => page.getByRole('region', { name: 'Forecast' })
const settled = (page) => expect(forecastOn(page)).toHaveAttribute('aria-busy', 'false', SLOW)

async function add(page, words) {
  await page.getByRole('combobox', { name: 'Who comes' }).fill(words)
  await page.keyboard.press('Enter')
}

for (const [rules, thug, horror] of [
  ['saga-machine', 'Thug', 'Pale Dredger'],
  ['these-lucky-stars', 'Dock Tough', 'Wreck Mother'],
]) {
  test(`the Start dialog's forecast follows its line-up, in ${rules}`, async ({ app, page, demo }) => {
    test.slow()
    await demo(rules)
    await app.send('endEncounter')
    await page.getByRole('button', { name: 'Start a fight' }).first().click()
    const forecast = forecastOn(page)
    await expect(forecast).toContainText('Add a creature')

    await add(page, `1 ${thug}`)
    await settled(page)
    await expect(forecast).toContainText('Easy')
    await expect(forecast).toContainText('Any deathunder 0.1%')
    await expect(forecast).toContainText('There is no map')

    await forecast.getByRole('button', { name: 'How many?' }).click()
    const use = forecast.getByRole('button', { name: /^Use \d+$/ })
    await use.click(SLOW)
    await expect(page.getByText(`${(await use.innerText()).slice(4)} creatures`)).toBeVisible()

    await add(page, `12 ${horror}`)
    await expect(forecast).toContainText('A massacre', SLOW)
    await forecast.getByRole('button', { name: 'Watch one' }).click()
    const story = page.getByRole('dialog', { name: 'Watch one' })
    await expect(story).toContainText('Lost in', SLOW)
    await expect(story).toContainText('Round 1 begins')
    await page.keyboard.press('Escape')
    await expect(page.getByRole('dialog', { name: 'Start a fight' })).toBeVisible()
  })
}

test('a running fight is forecast on request, and nothing in the campaign changes', async ({ page, demo, tracker }) => {
  await demo()
  const undo = await tracker.undo.innerText()
  await page.keyboard.press('Shift+O')
  await settled(page)
  const forecast = forecastOn(page)
  await expect(forecast.getByRole('rowheader')).toHaveText(['Ilsabet', 'Kestrel', 'Odo', 'Thessaly'])
  const chances = forecast.locator('dl').first()
  const figures = await chances.innerText()

  await forecast.getByRole('button', { name: 'Tactics' }).click()
  await forecast.getByLabel('Its nerve').selectOption('first')
  await expect(chances).not.toHaveText(figures, { useInnerText: true })
  await forecast.getByLabel('Its nerve').selectOption('never')
  await expect(chances).toHaveText(figures, { useInnerText: true, ...SLOW })
  await page.keyboard.press('Escape')
  await expect(tracker.undo).toHaveText(undo, { useInnerText: true })
})

test('the command line gives a prepared fight the figures that the screen does', async ({ app, page, demo }) => {
  test.slow()
  await demo()
  await app.send('endEncounter')
  await app.send('prepareEncounter', { name: 'Toll bridge' })
  await page.keyboard.press('Alt+6')
  await add(page, '2 mercenaries')
  await expect(page.getByRole('row', { name: /Mercenary × 2/ })).toBeVisible()
  await expect(forecastOn(page)).toContainText('2,000 runs', SLOW)

  const campaign = path.join(app.folder, fs.globSync('**/*demo.tourniquet', { cwd: app.folder })[0])
  const { FORCE_COLOR, ...env } = process.env
  const run = (...words) =>
    spawnSync(process.execPath, [CLI, 'forecast', campaign, ...words, '--data-dir', app.folder], {
      env,
      encoding: 'utf8',
    })

  const [, win, death] = /^Win +(.*)\nAny death +(.*)$/m.exec(run('--fight', 'toll').stdout)
  await expect(forecastOn(page)).toContainText(`Win${win}Any death${death}`)
  const json = JSON.parse(run('--against', '2 mercenary', '--json').stdout)
  expect(json).toMatchObject({ against: 'Mercenary × 2', runs: 2_000 })
  expect(Math.abs(100 * json.anyDeath - parseFloat(death))).toBeLessThanOrEqual(1)
  expect(json.wipe).toBeLessThan(json.anyDeath)

  for (const [words, says] of [
    [['--against', '6 thug, 2 gorgons'], 'No creature is called “gorgons”'],
    [['--against', '0 thug'], 'from 1 to 500'],
    [['--against', '2 mother brine'], 'There is only one Mother Brine.'],
    [['--fight', 'ambush'], 'This campaign has “Toll bridge”.'],
    [[], 'Name a prepared fight with --fight'],
  ]) {
    expect(run(...words)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(says) })
  }
})
