import fs from 'node:fs'
import { expect, test } from 'vitest'
import { openDatabase } from '../../../electron/storage/database'
import { MIGRATIONS } from '../../../electron/storage/schema'
import { withDatabase } from '../../fixtures/campaign-files'
import { newCampaign } from '../../fixtures/campaigns'

const RENAME = `UPDATE characters SET data = json_set(data, '$.name', 'Adah')`

const stateOf = (file) =>
  withDatabase(file, (db) => ({
    format: db.pragma('user_version', { simple: true }),
    ...db.prepare('SELECT name, (SELECT count(*) FROM steps) AS steps, pending FROM characters, progress').get(),
  }))

/** A campaign as it would be found by a later build, which has these further migrations. */
async function foundByLaterBuild(...steps) {
  const gm = await newCampaign()
  await gm.add('Ada')
  const { backups, campaign } = gm.service
  const file = campaign.file.path
  campaign.file.advance('{}')
  gm.service.stop()
  const open = (backUp = (db) => backups.takeAtOnce(db, 'migration')) =>
    openDatabase(file, backUp, [...MIGRATIONS, ...steps]).close()
  return { file, backups, open }
}

test('a migration comes after a backup, clears undo and the open question, and happens once', async () => {
  const { file, backups, open } = await foundByLaterBuild(RENAME, 'CREATE TABLE maps (id)')
  open()
  open()
  expect(stateOf(file)).toEqual({ format: MIGRATIONS.length + 2, name: 'Adah', steps: 0, pending: null })
  expect(backups.at(file).map((backup) => stateOf(backups.fileOf(backup)))).toEqual([
    { format: MIGRATIONS.length, name: 'Ada', steps: 1, pending: '{}' },
  ])
})

test('a migration that fails part of the way leaves the file as it was', async () => {
  const { file, open } = await foundByLaterBuild(RENAME, 'DROP TABLE maps')
  const before = fs.readFileSync(file)
  expect(open).toThrow('no such table')
  expect(fs.readFileSync(file).equals(before)).toBe(true)
})

test('there is no migration without a backup', async () => {
  const { file, backups, open } = await foundByLaterBuild(RENAME)
  fs.writeFileSync(backups.folder, 'in the way')
  expect(open).toThrow('could not be saved')
  expect(stateOf(file)).toMatchObject({ format: MIGRATIONS.length, name: 'Ada' })
})
