import fs from 'node:fs'
import path from 'node:path'
import { namesIn, scribbleOn } from '../fixtures/campaign-files.js'
import { expectAccessible } from './accessible.js'
import { expect, test } from './test.js'

async function fromCampaignMenu(page, name) {
  await page.getByRole('button', { name: 'Campaign menu' }).click()
  await page.getByRole('menuitem', { name }).click()
}

/** Backs up the demo, ends a turn, and opens the list of backups. */
async function backupsAfterATurn({ app, page, tracker, demo }) {
  await demo()
  await app.call('backUpNow')
  await page.keyboard.press('Space')
  await expect(tracker.active).not.toHaveAccessibleName('Ilsabet')
  await fromCampaignMenu(page, 'Backups…')
  return page.getByRole('list', { name: 'Backups' }).getByRole('listitem')
}

test('the GM backs up, restores, saves a copy and opens it', async ({ app, page, tracker, demo }) => {
  const backups = await backupsAfterATurn({ app, page, tracker, demo })
  await expect(backups.last()).toContainText('round 1')
  await expectAccessible(page, '.dialog')
  await backups
    .last()
    .getByRole('button', { name: /^Restore/ })
    .press('Enter')
  await expect(tracker.notice).toContainText('Restored the backup')
  await expect(backups.filter({ hasText: 'Before a restore' })).toContainText('last: End Ilsabet’s turn')

  const downloading = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Save a copy…' }).click()
  const copy = path.join(app.folder, (await downloading).suggestedFilename())
  await (await downloading).saveAs(copy)
  await page.keyboard.press('Escape')
  await expect(tracker.active).toHaveAccessibleName('Ilsabet')

  await fromCampaignMenu(page, 'Switch campaign')
  const choosing = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: 'Open a campaign file…' }).click()
  await (await choosing).setFiles(copy)
  await expect(tracker.active).toHaveAccessibleName('Ilsabet')
  await expect(tracker.notice).toContainText('this is a copy, kept as')
})

test('a double click on Restore restores once, though the list has moved under the pointer', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  const backups = await backupsAfterATurn({ app, page, tracker, demo })
  await backups
    .filter({ hasText: 'round 1' })
    .last()
    .getByRole('button', { name: /^Restore/ })
    .hover()

  // The second click comes once the first is done, as it does on a fast computer.
  await page.mouse.down()
  await page.mouse.up()
  await expect(tracker.notice).toContainText('Restored the backup')
  await backups
    .filter({ hasText: 'Before a restore' })
    .getByRole('button', { name: /^Restore/ })
    .hover()
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })

  await expect(page.locator('.campaign-file')).toHaveAttribute('aria-busy', 'false')
  await expect(backups.filter({ hasText: 'Before a restore' })).toHaveCount(1)
  await page.keyboard.press('Escape')
  await expect(tracker.active).toHaveAccessibleName('Ilsabet')
})

test('a page that loses its server says so and reconnects, and a damaged file gives way to its backup', async ({
  app,
  page,
  tracker,
  demo,
  consoleErrors,
}) => {
  await demo()
  const banner = page.locator('.safety-banner')
  await app.call('backUpNow')
  const { path: file } = await app.call('readBackups')

  await page.waitForLoadState('networkidle')
  await app.kill()
  await expect(banner).toContainText('Tourniquet is not answering.')
  await page.keyboard.press('Space')
  await expect(tracker.notice).toContainText('not answering')
  await expect(tracker.active).toHaveAccessibleName('Ilsabet')
  await expectAccessible(page, '.safety-banner')

  // A screen that could not be fetched meanwhile makes the page reload once it can.
  const missed = page.waitForEvent('pageerror')
  await page.keyboard.press('Alt+2')
  await missed
  await page.keyboard.press('Alt+1')

  fs.truncateSync(file, 10_000)
  await Promise.all([page.waitForEvent('load'), app.start()])
  await expect(page.getByRole('heading', { name: /is damaged/ })).toBeVisible()
  await expect(banner).toBeHidden()
  const restore = page.getByRole('button', { name: 'Restore that backup' })
  await expect(restore).toBeVisible()
  await expectAccessible(page, '.start')
  await restore.click()
  await expect(tracker.active).toHaveAccessibleName('Ilsabet')

  expect(
    consoleErrors.splice(0).filter((error) => !/ERR_CONNECTION|WebSocket|dynamically imported/.test(error)),
  ).toEqual([])
})

test('a file that has lost only its undo history can be played on', async ({
  app,
  page,
  tracker,
  demo,
  consoleErrors,
}) => {
  await demo()
  await app.call('backUpNow')
  await app.send('addCharacter', { name: 'Latecomer' })
  const { path: file } = await app.call('readBackups')
  await page.waitForLoadState('networkidle')
  await app.kill()
  scribbleOn(file, 'steps')
  await app.start()

  await expect(page.getByRole('button', { name: 'Restore that backup' })).toBeVisible()
  await page.getByRole('button', { name: 'Carry on without the undo history' }).click()
  await expect(tracker.active).toHaveAccessibleName('Ilsabet')
  expect(namesIn(file)).toContain('Latecomer')
  expect(consoleErrors.splice(0).filter((error) => !/ERR_CONNECTION|WebSocket/.test(error))).toEqual([])
})

test('a file that goes missing is noticed on focus, and an unexpected error is logged', async ({
  app,
  page,
  tracker,
  demo,
  consoleErrors,
}) => {
  test.skip(process.platform === 'win32', 'Windows lets nothing move a file that SQLite has open.')
  await demo()
  const { path: file } = await app.call('readBackups')
  fs.renameSync(file, `${file}.away`)
  await page.evaluate(() => dispatchEvent(new Event('focus')))
  await expect(page.locator('.safety-banner')).toContainText('Changes cannot be saved.')
  fs.renameSync(`${file}.away`, file)
  await page.getByRole('button', { name: 'Look again' }).click()
  await expect(page.locator('.safety-banner')).toBeHidden()

  await page.evaluate(() => reportError(new Error('A gremlin')))
  await expect(tracker.notice).toContainText('Something went wrong on this screen.')
  expect(fs.readFileSync(path.join(app.folder, 'errors.log'), 'utf8')).toContain('page: Error: A gremlin')
  expect(consoleErrors.splice(0)).toEqual([expect.stringContaining('A gremlin')])

  await fromCampaignMenu(page, 'About Tourniquet')
  await expect(page.getByRole('dialog').getByRole('heading', { name: 'Saga Machine' })).toBeVisible()
  await expectAccessible(page, '.dialog')
})
