import fs from 'node:fs'
import path from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { surplus } from '../../../electron/storage/thinning'
import { fatten, integrityOf, namesIn } from '../../fixtures/campaign-files'
import { demoCampaign, newCampaign } from '../../fixtures/campaigns'
import { FORMATS_FOLDER } from '../../fixtures/formats'

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE

const backupsOf = async (gm) => (await gm.call('readBackups')).backups
const listed = async (gm) => (await backupsOf(gm)).map(({ reason, lastStep }) => `${reason}: ${lastStep}`)

function holdTheClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => vi.useRealTimers())
}

test('a great deal of writing brings the next backup forward, so that it is not all held in memory', async () => {
  holdTheClock()
  const gm = await newCampaign()
  vi.advanceTimersByTime(3_000)
  await expect.poll(() => listed(gm), { timeout: 20_000 }).toEqual(['opened: null'])
  const drafts = Array.from({ length: 300 }, (_, n) => ({
    name: `Sage ${n}`,
    side: 'neutral',
    notes: 'a'.repeat(45_000),
  }))
  await gm.send('addCharacters', { drafts })
  vi.advanceTimersByTime(3_000)
  await expect.poll(() => backupsOf(gm), { timeout: 20_000 }).toHaveLength(2)
})

test('a backup is made after opening, half an hour after a change, and on quitting, and never while idle', async () => {
  holdTheClock()
  const gm = await newCampaign()
  expect(await listed(gm)).toEqual([])
  vi.advanceTimersByTime(3_000)
  await expect.poll(() => listed(gm), { timeout: 20_000 }).toEqual(['opened: null'])
  expect(vi.getTimerCount()).toBe(0)

  await gm.add('Ada')
  vi.advanceTimersByTime(29 * MINUTE)
  await gm.add('Bo')
  vi.advanceTimersByTime(MINUTE)
  await expect.poll(() => listed(gm), { timeout: 20_000 }).toEqual(['playing: Add Bo', 'opened: null'])

  await gm.add('Cy')
  await gm.service.quit()
  expect(vi.getTimerCount()).toBe(0)
  gm.restart()
  expect(await listed(gm)).toEqual(['closed: Add Cy', 'playing: Add Bo', 'opened: null'])
})

test('a backup says what it holds, and one that holds the same replaces it', async () => {
  const gm = await demoCampaign()
  await gm.send('nextTurn')
  await gm.call('backUpNow')
  await gm.call('backUpNow')
  expect(await backupsOf(gm)).toMatchObject([
    {
      name: 'Saga Machine demo',
      fight: gm.records.encounter.name,
      round: gm.records.encounter.round,
      journalLines: gm.rows().journal.length,
      lastStep: 'End Ilsabet’s turn',
    },
  ])
})

test('commands go on while a large campaign is backed up, and the backup is whole', async () => {
  const gm = await newCampaign()
  fatten(gm.service.campaign.file.path)
  await gm.call('checkFile')

  let finished = false
  const backingUp = gm.call('backUpNow').finally(() => (finished = true))
  let added = 0
  while (!finished && added < 200) {
    await gm.add(`Walker ${++added}`)
    await new Promise(setImmediate)
  }
  await backingUp

  const [backup] = await backupsOf(gm)
  const file = gm.service.backups.fileOf(backup)
  expect(backup.characters).toBeGreaterThan(1)
  expect([integrityOf(file), namesIn(file).length]).toEqual(['ok', backup.characters])
})

test('a restore first backs up the present state, and the revision still only rises', async () => {
  const gm = await newCampaign()
  await gm.add('Ada')
  await gm.call('backUpNow')
  const before = gm.rows()
  const bo = await gm.add('Bo')
  const after = gm.rows()

  await gm.call('restoreBackup', { key: (await backupsOf(gm))[0].key })
  expect([gm.rows(), gm.records.undo]).toEqual([before, 'Add Ada'])
  expect(await gm.add('Cy')).toBeGreaterThan(bo)
  expect(await listed(gm)).toEqual(['restore: Add Bo', 'asked: Add Ada'])

  await gm.call('restoreBackup', { key: (await backupsOf(gm))[0].key })
  expect(gm.rows()).toEqual(after)
  expect(fs.readdirSync(path.dirname(gm.service.campaign.file.path))).toEqual(['Test.tourniquet'])
})

test('a restore gives way to a command that comes in the middle of it', async () => {
  const gm = await newCampaign()
  await gm.call('backUpNow')
  const restoring = gm.call('restoreBackup', { key: (await backupsOf(gm))[0].key })
  await gm.add('Ada')
  await expect(restoring).rejects.toThrow('was not restored')
  expect(namesIn(gm.service.campaign.file.path)).toEqual(['Ada'])
})

test('backups follow a campaign that is moved, and are not offered to another', async () => {
  const gm = await newCampaign()
  await gm.call('backUpNow')
  const first = gm.service.campaign.file.path
  const moved = path.join(gm.folder, 'Moved.tourniquet')
  gm.service.stop()
  fs.renameSync(first, moved)
  gm.service.open(moved)
  const [backup] = await backupsOf(gm)
  expect(backup.path).toBe(first)

  await gm.call('newCampaign', { name: 'Test', rules: 'saga-machine' })
  expect(await backupsOf(gm)).toEqual([])
  await expect(gm.call('restoreBackup', { key: backup.key })).rejects.toThrow('no longer there')
})

test('a backup that is opened as a campaign is copied out first', async () => {
  const gm = await newCampaign()
  await gm.call('backUpNow')
  const backup = gm.service.backups.fileOf((await backupsOf(gm))[0])
  gm.service.open(backup)
  await gm.add('Ada')
  expect(namesIn(backup)).toEqual([])
})

test('an automatic backup that fails is reported, and play goes on', async () => {
  holdTheClock()
  const gm = await newCampaign()
  fs.writeFileSync(gm.service.backups.folder, 'in the way')
  vi.advanceTimersByTime(3_000)
  await expect.poll(() => gm.events.at(-1).message).toMatch('The automatic backup failed.')
  await gm.add('Ada')
  expect(gm.records.undo).toBe('Add Ada')
})

test('Save a copy hands over the whole campaign, with its undo', async () => {
  const gm = await demoCampaign()
  await gm.send('nextTurn')
  const rows = gm.rows()
  await gm.call('saveCopy')
  const [{ name, bytes }] = gm.saved
  expect(name).toBe('Saga Machine demo (copy).tourniquet')
  // The header has the size of a page.
  expect([bytes.readUInt16BE(16), bytes.length]).toEqual([4096, fs.statSync(gm.service.campaign.file.path).size])

  await gm.call('openCampaignCopy', { name, base64: bytes.toString('base64') })
  expect([gm.rows(), gm.records.undo]).toEqual([rows, 'End Ilsabet’s turn'])
})

test('three years of weekly evenings thin to the last twelve, fourteen evenings, twelve months, and one a year', () => {
  let kept = []
  const first = new Date(2030, 0, 10, 12).getTime()
  const at = (week, half) => first + week * 7 * DAY + half * 30 * MINUTE
  for (let week = 0; week < 156; week++) {
    for (let half = 0; half < 8; half++) {
      kept.unshift({ time: at(week, half), reason: week === 1 && half === 0 ? 'restore' : 'playing' })
      const gone = surplus(kept)
      kept = kept.filter((backup) => !gone.includes(backup))
    }
  }
  const times = kept.map(({ time }) => time)
  expect(times.slice(0, 12)).toEqual(
    [7, 6, 5, 4, 3, 2, 1, 0].map((h) => at(155, h)).concat([7, 6, 5, 4].map((h) => at(154, h))),
  )
  expect(times.slice(12, 24)).toEqual(Array.from({ length: 12 }, (_, i) => at(153 - i, 7)))
  const months = new Set(times.map((time) => new Date(time).toISOString().slice(0, 7)))
  const lastYear = Array.from({ length: 12 }, (_, i) => `2032-${String(12 - i).padStart(2, '0')}`)
  expect([...months]).toEqual([...lastYear, '2031-12', '2030-12', '2030-01'])
  expect(times).toContain(at(1, 0))
  expect(times.length).toBeLessThanOrEqual(24 + 9 + 2 + 1)
})

test('thinning removes files from the disk', async () => {
  const gm = await newCampaign()
  for (let n = 0; n < 15; n++) {
    await gm.add(`Walker ${n}`)
    await gm.call('backUpNow')
  }
  const backups = await backupsOf(gm)
  // A run that straddles midnight keeps the day before's last as well.
  expect([12, 13]).toContain(backups.length)
  expect(fs.readdirSync(path.dirname(gm.service.backups.fileOf(backups[0])))).toHaveLength(2 * backups.length)
})

test('all but the newest backup are compressed, and either kind restores and opens', async () => {
  const gm = await newCampaign()
  for (const name of ['Ada', 'Bo']) {
    await gm.add(name)
    await gm.call('backUpNow')
  }
  const [newer, older] = await backupsOf(gm)
  expect([newer, older].map((backup) => path.extname(gm.service.backups.fileOf(backup)))).toEqual([
    '.tourniquet',
    '.br',
  ])
  expect(older.bytes).toBeLessThan(newer.bytes / 5)

  const file = gm.service.campaign.file.path
  await gm.add('Cy')
  await gm.call('restoreBackup', { key: newer.key })
  expect(namesIn(file)).toEqual(['Ada', 'Bo'])
  await gm.call('restoreBackup', { key: older.key })
  expect(namesIn(file)).toEqual(['Ada'])

  gm.service.open(gm.service.backups.fileOf(newer))
  expect(namesIn(gm.service.campaign.file.path)).toEqual(['Ada', 'Bo'])
  fs.truncateSync(gm.service.backups.fileOf(older), 100)
  await expect(gm.call('restoreBackup', { key: older.key })).rejects.toThrow('That backup is damaged')
})

test('a backup in the first format restores, before and after it is compressed', async () => {
  const gm = await newCampaign()
  const base64 = fs.readFileSync(path.join(FORMATS_FOLDER, '1-saga-machine.tourniquet'), 'base64')
  const file = await gm.call('openCampaignCopy', { name: 'Old', base64 })
  const [names, [old]] = [namesIn(file), await backupsOf(gm)]
  for (const ending of ['.tourniquet', '.br']) {
    expect([old.reason, path.extname(gm.service.backups.fileOf(old))]).toEqual(['migration', ending])
    await gm.add('Newcomer')
    await gm.call('restoreBackup', { key: old.key })
    expect(namesIn(file)).toEqual(names)
  }
})
