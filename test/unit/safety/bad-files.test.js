import fs from 'node:fs'
import path from 'node:path'
import Database from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { copyMidWrite, fatten, integrityOf, scribbleOn, withDatabase } from '../../fixtures/campaign-files'
import { newCampaign } from '../../fixtures/campaigns'

/** Ada is in the backup, and Bo came after it. The app is not running. */
async function closedCampaign() {
  const gm = await newCampaign()
  await gm.add('Ada')
  await gm.call('backUpNow')
  await gm.add('Bo')
  const file = gm.service.campaign.file.path
  gm.service.stop()
  return { gm, file }
}

const party = (gm) => [...gm.records.characters.values()].map(({ name }) => name)
const problem = (gm) => gm.events.findLast(({ type }) => type === 'closed').problem
const rewrite = (file, change) => fs.writeFileSync(file, change(fs.readFileSync(file)))

function otherProgramsDatabase(file) {
  fs.rmSync(file)
  const db = new Database(file)
  db.pragma('journal_mode = WAL')
  db.exec('CREATE TABLE recipes (name)')
  db.close()
}

const DAMAGED = /“Test.tourniquet” is damaged/
const FOREIGN = /is not a Tourniquet campaign/
const NEWER = /is from a newer version/

describe.each([
  ['cut short', (file) => fs.truncateSync(file, 20_000), DAMAGED],
  ['emptied', (file) => fs.truncateSync(file), DAMAGED],
  ['blanked', (file) => rewrite(file, (bytes) => bytes.fill(0)), DAMAGED],
  ['with a spoilt page', (file) => scribbleOn(file, 'journal'), DAMAGED],
  [
    'with a spoilt record',
    (file) =>
      rewrite(file, (bytes) =>
        Buffer.from(bytes.toString('latin1').replaceAll('"name":"Bo"', '"name"}"Bo"'), 'latin1'),
      ),
    DAMAGED,
  ],
  ['that is really a letter', (file) => fs.writeFileSync(file, 'Dear players,'), FOREIGN],
  ['that is another program’s database', otherProgramsDatabase, FOREIGN],
  ['of a later format', (file) => withDatabase(file, (db) => db.pragma('user_version = 999')), NEWER],
  [
    'of a game that came later',
    (file) => withDatabase(file, (db) => db.exec(`UPDATE campaign SET data = json_set(data, '$.rules', 'third')`)),
    NEWER,
  ],
])('a file %s', (_name, spoil, message) => {
  test('is named for what it is and left untouched, and the latest good backup takes over', async () => {
    const { gm, file } = await closedCampaign()
    const folder = path.dirname(file)
    spoil(file)
    const spoilt = fs.readFileSync(file)

    gm.restart()
    expect(problem(gm)).toMatch(message)
    expect(fs.readFileSync(file).equals(spoilt)).toBe(true)
    expect(fs.readdirSync(folder)).toEqual(['Test.tourniquet'])
    expect(await gm.call('readRescue')).toMatchObject({ name: 'Test', characters: 1, lastStep: 'Add Ada' })

    await gm.call('acceptRescue')
    expect(party(gm)).toEqual(['Ada'])
    const [kept, restored] = message === DAMAGED ? ['Test (damaged)', 'Test'] : ['Test', 'Test (restored)']
    expect(fs.readFileSync(path.join(folder, `${kept}.tourniquet`)).equals(spoilt)).toBe(true)
    expect(gm.service.campaign.file.path).toBe(path.join(folder, `${restored}.tourniquet`))
    expect(fs.readdirSync(folder)).toHaveLength(2)
  })
})

test('a backup that has gone bad is passed over for the one before it', async () => {
  const { gm, file } = await closedCampaign()
  gm.restart()
  await gm.call('backUpNow')
  const [newest] = (await gm.call('readBackups')).backups
  scribbleOn(gm.service.backups.fileOf(newest), 'characters')
  await expect(gm.call('restoreBackup', { key: newest.key })).rejects.toThrow('That backup is damaged')
  expect(party(gm)).toEqual(['Ada', 'Bo'])

  gm.service.stop()
  fs.truncateSync(file)
  gm.restart()
  expect(await gm.call('readRescue')).toMatchObject({ lastStep: 'Add Ada' })
})

test('damage deep in a large file is found by its backup, which is then not kept', async () => {
  const { gm, file } = await closedCampaign()
  fatten(file)
  scribbleOn(file, 'roster')
  gm.restart()
  expect(party(gm)).toEqual(['Ada', 'Bo'])

  await expect(gm.call('backUpNow')).rejects.toThrow(DAMAGED)
  expect(problem(gm)).toMatch(DAMAGED)
  expect(gm.service.backups.at(file)).toMatchObject([{ lastStep: 'Add Ada' }])
})

test('a command that runs into damage closes the campaign, and writes nothing', async () => {
  const { gm, file } = await closedCampaign()
  fatten(file)
  scribbleOn(file, 'roster')
  const spoilt = fs.readFileSync(file)
  gm.restart()
  await expect(gm.add('Cy')).rejects.toThrow(DAMAGED)
  expect(problem(gm)).toMatch(DAMAGED)
  expect(fs.readFileSync(file).equals(spoilt)).toBe(true)
})

test('a crash in the middle of a write is not damage', async () => {
  const { gm, file } = await closedCampaign()
  const whole = fs.readFileSync(file)
  copyMidWrite(file, file)
  expect(fs.readFileSync(file).equals(whole)).toBe(false)

  gm.restart()
  expect(party(gm)).toEqual(['Ada', 'Bo'])
})

test('a restore straight after a crash is not spoilt by the crash’s journal', async () => {
  const { gm, file } = await closedCampaign()
  copyMidWrite(file, file)
  fs.rmSync(file)
  gm.restart()
  expect(problem(gm)).toMatch('may have been moved or deleted')
  expect(await gm.call('listCampaigns')).toMatchObject([{ name: 'Test', missing: true }])

  await gm.call('acceptRescue')
  expect(party(gm)).toEqual(['Ada'])
  expect(integrityOf(file)).toBe('ok')
})

test('a campaign on a drive that was missing at the start opens once it is back', async () => {
  const { gm, file } = await closedCampaign()
  const drive = path.dirname(file)
  fs.renameSync(drive, `${drive} unplugged`)
  gm.restart()
  gm.restart()
  expect(problem(gm)).toMatch('its drive removed')

  fs.renameSync(`${drive} unplugged`, drive)
  await gm.call('checkFile')
  expect(party(gm)).toEqual(['Ada', 'Bo'])
})

test('bytes from a browser become a copy if they are a campaign, and otherwise leave nothing', async () => {
  const { gm, file } = await closedCampaign()
  gm.restart()
  const folder = path.dirname(file)
  await expect(gm.call('openCampaignCopy', { name: 'notes.txt', base64: btoa('Dear players,') })).rejects.toThrow(
    '“notes.txt” is not a Tourniquet campaign',
  )
  expect(fs.readdirSync(folder)).toEqual(['Test.tourniquet'])
  expect(gm.service.campaign.file.path).toBe(file)

  const copy = await gm.call('openCampaignCopy', {
    name: '../../Ours.tourniquet',
    base64: fs.readFileSync(file, 'base64'),
  })
  expect(copy).toBe(path.join(folder, 'Ours.tourniquet'))
  expect(party(gm)).toEqual(['Ada', 'Bo'])
})

test.each([
  ['a/b\\c: <d>?', 'a b c d'],
  ['..', 'Campaign'],
  ['CON', 'CON campaign'],
  ['अभियान', 'अभियान'],
  ['𠮷'.repeat(100), '𠮷'.repeat(50)],
])('a campaign called %s gets a file name that every system allows', async (name, stem) => {
  const gm = await newCampaign()
  await gm.call('newCampaign', { name, rules: 'saga-machine' })
  expect(path.basename(gm.service.campaign.file.path)).toBe(`${stem}.tourniquet`)
})
