import { expectAccessible } from './accessible.js'
import { field, Roster } from './roster-pages.js'
import { expect, test } from './test.js'

test('2,000 characters are searched, tagged, duplicated, archived and deleted', async ({
  app,
  page,
  tracker,
  demo,
}) => {
  await demo()
  const drafts = Array.from({ length: 2_000 }, (_, i) => ({
    name: `Clerk ${i + 1}`,
    side: 'neutral',
    tags: [`floor ${i % 40}`],
  }))
  await app.send('addCharacters', { drafts })
  const roster = new Roster(page)
  await roster.open('NPCs')
  const list = page.getByRole('grid', { name: 'Characters' })
  await expect(list).toHaveAttribute('aria-rowcount', '2001')
  expect(await roster.rows.count()).toBeLessThan(40)
  await list.press('End')
  await expect(field(roster.sheet, 'Name')).toHaveValue('Mother Brine')
  await expectAccessible(page, 'main')

  await page.keyboard.press('/')
  await roster.typeOn('Enter', 'clerk 1234')
  await expect(field(roster.sheet, 'Name')).toHaveValue('Clerk 1234')
  await expect(field(roster.sheet, 'Name')).toBeFocused()
  await field(roster.sheet, 'Name').fill('Notary')
  await expect(tracker.undo).toContainText('Edit Notary’s name')
  await expect(field(roster.sheet, 'Name')).toBeFocused()

  await roster.search.fill('notary')
  await roster.rows.click()
  await page.keyboard.press('Control+d')
  await expect(field(roster.sheet, 'Name')).toHaveValue('Notary (copy)')
  await page.keyboard.press('Shift+ArrowUp')
  await field(roster.sheet, 'Tag them all').fill('witness')
  await page.keyboard.press('Enter')
  await expect(roster.rows).toHaveText([/witness/, /witness/])
  await roster.sheet.getByRole('button', { name: 'Archive' }).click()
  await expect(roster.rows).toHaveCount(0)

  await roster.tab('Archive')
  await expect(roster.rows).toHaveCount(2)
  await page.keyboard.press('Delete')
  await expect(field(roster.sheet, 'Name')).toHaveValue('Notary (copy)')
  await page.keyboard.press('Control+z')
  await expect(roster.rows).toHaveCount(2)
})

test('a portrait is shrunk to 512 px, and her injuries are in her history', async ({ app, page, tracker, demo }) => {
  await demo()
  await app.send('damage', { who: [app.named('Ilsabet').id], amount: 5, type: 'cut' })
  const roster = new Roster(page)
  await roster.open('Party')
  async function choose(buffer) {
    const chooser = page.waitForEvent('filechooser')
    await page.getByRole('button', { name: 'Add a portrait' }).click()
    await (await chooser).setFiles({ name: 'face.png', mimeType: 'image/png', buffer })
  }

  await choose(Buffer.from('Not a picture'))
  await expect(tracker.notice).toContainText('“face.png” could not be read as a picture')
  await choose(await page.screenshot({ clip: { x: 0, y: 0, width: 1_024, height: 600 } }))
  const picture = roster.rows.first().locator('img')
  await expect(picture).toHaveJSProperty('naturalWidth', 512)
  await expect(picture).toHaveJSProperty('naturalHeight', 300)

  await roster.sheet.getByRole('button', { name: 'History' }).click()
  await expect(roster.sheet.getByRole('listitem')).toHaveText([/Ilsabet takes Wound 2/])
})
