import { pagesOf } from '../fixtures/files.js'
import { ODILE } from '../fixtures/foundry.js'
import { expectAccessible } from './accessible.js'
import { CommandBar } from './command-bar.js'
import { downloadOn } from './download.js'
import { expect, test } from './test.js'

const transfer = (page, { files = {}, text }) =>
  page.evaluateHandle(
    ([named, pasted]) => {
      const data = new DataTransfer()
      for (const [name, content] of Object.entries(named)) data.items.add(new File([content], name))
      if (pasted) data.setData('text/plain', pasted)
      return data
    },
    [files, text],
  )

test('dropped files are previewed and come in as one undo step; pasted rows update', async ({ app, page, demo }) => {
  await demo()
  const files = { 'odile.json': JSON.stringify(ODILE), 'rats.csv': 'Name;Str\n<b>Rat</b>;2\nBad rat;lots\nSpare rat;3' }
  const dataTransfer = await transfer(page, { files })
  await page.dispatchEvent('body', 'dragover', { dataTransfer })
  await expect(page.getByText('Drop to import characters')).toBeVisible()
  await page.dispatchEvent('body', 'drop', { dataTransfer })

  const dialog = page.getByRole('dialog', { name: 'Import characters' })
  await expect(dialog.getByRole('listitem')).toHaveText([/Odile.*Health 8/, /<b>Rat<\/b>/, /Spare rat/])
  await expect(dialog.getByRole('alert')).toContainText('rats.csv, row 3, Bad rat: In column “Str”')
  await expectAccessible(page, '[role=dialog]')
  await dialog.getByRole('group', { name: 'Spare rat' }).getByRole('button', { name: 'Skip' }).click()
  await dialog.getByRole('group', { name: '<b>Rat</b>' }).getByRole('button', { name: 'Template' }).click()
  // One more file leaves what has been decided.
  await page.dispatchEvent('body', 'drop', {
    dataTransfer: await transfer(page, { files: { 'eel.csv': 'Name\nEel' } }),
  })
  await dialog.getByRole('button', { name: 'Import 3 characters' }).click()
  await expect(page.getByText('Added 3 characters.')).toBeVisible()
  const kinds = Object.fromEntries((await app.call('listRoster')).map(({ name, kind }) => [name, kind]))
  expect([kinds['<b>Rat</b>'], kinds.Eel, kinds['Spare rat']]).toEqual(['template', 'named', undefined])

  const clipboardData = await transfer(page, { text: 'Name\tStr\nOdile\t9\n' })
  await page.evaluate(
    (data) => document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData: data, bubbles: true })),
    clipboardData,
  )
  await expect(dialog).toContainText('This may be someone else: the roster’s Odile is in the party.')
  await expect(dialog.getByRole('button', { name: 'Import 1 character' })).toBeFocused()
  await dialog.getByRole('button', { name: 'Update' }).click()
  await expect(dialog.getByRole('button', { name: 'Yours: 3' })).toHaveAttribute('aria-pressed', 'true')
  await dialog.getByRole('button', { name: 'The file’s: 9' }).click()
  await expectAccessible(page, '[role=dialog]')
  await dialog.getByRole('button', { name: 'Import 1 character' }).click()
  await expect.poll(() => app.named('Odile').sheet.stats.str).toBe(9)

  await expect(dialog).toBeHidden()
  const { id } = app.named('Odile')
  await page.keyboard.press('ControlOrMeta+z')
  await page.keyboard.press('ControlOrMeta+z')
  await expect.poll(() => app.call('readCharacters', { ids: [id] })).toEqual([])

  // A copy becomes what the preview shows.
  await page.dispatchEvent('body', 'drop', {
    dataTransfer: await transfer(page, { files: { 'twin.csv': 'Name,Side\nOdo,party' } }),
  })
  await dialog.getByRole('button', { name: 'Add a copy' }).click()
  await expect(dialog.getByRole('button', { name: 'Party' })).toHaveAttribute('aria-pressed', 'true')
  await dialog.getByRole('button', { name: 'Import 1 character' }).click()
  await expect(dialog).toBeHidden()
  const twins = (await app.call('listRoster')).filter(({ name }) => name === 'Odo')
  expect(twins.map(({ side }) => side)).toEqual(['party', 'party'])
})

test('the roster’s buttons refuse a wrong file, print the party and export it', async ({ page, demo }) => {
  await demo()
  await page.keyboard.press('Alt+2')
  await page.getByRole('button', { name: 'Import', exact: true }).click()
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Choose files' }).click(),
  ])
  await chooser.setFiles({ name: 'old.csv', mimeType: 'text/csv', buffer: Buffer.from('Name\nJörgen', 'latin1') })
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('old.csv: This is not UTF-8 text.')
  await page.keyboard.press('Escape')

  await page.getByRole('button', { name: 'Print', exact: true }).click()
  await expect(page.getByRole('radio', { name: /^The party/ })).toBeChecked()
  await expectAccessible(page, '[role=dialog]')
  const pdf = await downloadOn(page, () => page.getByRole('button', { name: 'Save as PDF' }).click())
  expect(pdf.name).toBe('Saga Machine demo sheets.pdf')
  expect(await pagesOf(pdf.bytes)).toContainEqual(expect.stringContaining('Kestrel'))

  await page.getByRole('button', { name: 'Export' }).click()
  const csv = await downloadOn(page, () => page.getByRole('menuitem', { name: /CSV/ }).click())
  expect(csv.bytes.toString()).toMatch(/^Kestrel,/m)
})

test('a file that is too large for one message comes in whole, and goes out whole', async ({ page, demo }) => {
  await demo()
  const notes = Array.from({ length: 12 }, (_, i) => `${'Ж'.repeat(40_000)} ${i}`)
  const files = { 'bards.csv': `Name,Notes\n${notes.map((text, i) => `Bard ${i},${text}`).join('\n')}` }
  await page.dispatchEvent('body', 'drop', { dataTransfer: await transfer(page, { files }) })
  await page.getByRole('button', { name: 'Import 12 characters' }).click()
  await expect(page.getByText('Added 12 characters.')).toBeVisible()

  const { bytes } = await downloadOn(page, () => new CommandBar(page).enter('Export the roster as CSV'))
  expect(notes.filter((text) => !String(bytes).includes(text))).toHaveLength(0)
})
