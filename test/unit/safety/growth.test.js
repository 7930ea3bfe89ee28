import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { deflateSync, inflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { LIMITS } from '@shared/engine/records/limits'
import { withDatabase } from '../../fixtures/campaign-files'
import { demoCampaign, newCampaign } from '../../fixtures/campaigns'
import { FORMATS_FOLDER } from '../../fixtures/formats'

const column = (file, sql) => withDatabase(file, (db) => db.prepare(sql).pluck().all())

/** Makes the next step one that pushes all those before it out of Undo's reach. */
const ageHistory = (gm) =>
  gm.service.campaign.file
    .sql(`INSERT INTO steps SELECT max(id) + ?, 0, 'Much later', ? FROM steps`)
    .run(LIMITS.undoSteps - 1, deflateSync(JSON.stringify({ from: 0, takenBack: [], moves: [] })))

test('a long note is stored once however many turns its character takes, and every undo gives it back', async () => {
  const gm = await demoCampaign()
  const file = gm.service.campaign.file.path
  const notes = 'A "quoted" \\ line, \0 $& 🗡\n'.repeat(1_500)
  const start = gm.rows()
  await gm.send('editCharacters', { who: [...gm.records.characters.keys()], change: { notes } })
  for (let n = 0; n < 30; n++) await gm.send('nextTurn')
  const end = gm.rows()
  const steps = column(file, 'SELECT data FROM steps').map((data) => inflateSync(data))
  const copies = [...steps, ...column(file, 'SELECT text FROM step_texts')].join().split('🗡').length - 1
  // The other copy is the edit's own input.
  expect(copies / 1_500).toBe(2)

  for (let n = 0; n < 31; n++) await gm.call('undo')
  expect(gm.rows()).toEqual(start)
  await gm.call('redo', { all: true })
  expect(gm.rows()).toEqual(end)
})

test('a note that was replaced goes when Undo no longer reaches it', async () => {
  const gm = await newCampaign()
  const who = [await gm.add('Ada', { notes: 'a'.repeat(1_000) })]
  await gm.send('editCharacters', { who, change: { notes: 'b'.repeat(1_000) } })
  ageHistory(gm)
  await gm.send('editCharacters', { who, change: { name: 'Adah' } })
  expect(column(gm.service.campaign.file.path, 'SELECT substr(text, 2, 1) FROM step_texts')).toEqual(['b'])
})

test('closing drops a portrait that neither a character nor Undo has, and the file shrinks', async () => {
  const gm = await newCampaign()
  const file = gm.service.campaign.file.path
  const store = () => gm.call('storePortrait', { base64: `/9j/${randomBytes(300_000).toString('base64')}` })
  const [forgotten, undoable, worn] = [await store(), await store(), await store()]
  const who = [await gm.add('Ada', { portrait: forgotten })]
  await gm.send('editCharacters', { who, change: { portrait: undoable } })
  ageHistory(gm)
  await gm.send('editCharacters', { who, change: { portrait: worn } })
  const { size } = fs.statSync(file)

  await gm.service.quit()
  expect(column(file, 'SELECT hash FROM portraits ORDER BY hash')).toEqual([undoable, worn].sort())
  expect(fs.statSync(file).size).toBeLessThan(size - 250_000)
})

test('the search index of a first-format file finds the same lines once it has been made smaller', async () => {
  const gm = await newCampaign()
  const old = `${gm.folder}/Old.tourniquet`
  fs.copyFileSync(`${FORMATS_FOLDER}/1-saga-machine.tourniquet`, old)
  const found = () =>
    ['words:b*', 'words:boa*', 'words:defense', 'kind:harm', 'who:1000002'].map((match) =>
      column(old, `SELECT rowid FROM journal_search('${match}')`),
    )
  const before = found()
  gm.service.open(old)
  expect(before.filter((lines) => !lines.length)).toEqual([])
  expect(found()).toEqual(before)
})
