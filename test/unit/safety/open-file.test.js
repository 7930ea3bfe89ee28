import fs from 'node:fs'
import path from 'node:path'
import Database from 'better-sqlite3'
import { describe, expect, test, vi } from 'vitest'
import { OpenCampaign } from '../../../electron/service/open-campaign'
import { complain } from '../../../electron/service/problems'
import { command } from '../../../electron/service/write-path'
import { asFault } from '../../../electron/storage/faults'
import { draftBeside } from '../../../electron/storage/whole-file'
import { integrityOf, namesIn, withDatabase } from '../../fixtures/campaign-files'
import { demoCampaign, newCampaign } from '../../fixtures/campaigns'

async function withAda() {
  const gm = await newCampaign()
  await gm.add('Ada')
  return { gm, file: gm.service.campaign.file.path, elsewhere: path.join(gm.folder, 'elsewhere.tourniquet') }
}

const party = (gm) => [...gm.records.characters.values()].map(({ name }) => name)
const outOfReach = (gm) => gm.events.findLast(({ type }) => type === 'outOfReach').reason
const adding = (name) => (game) => command(game, { name: 'addCharacter', input: { name }, overrides: {} })

function addFromOutside(file, name) {
  const other = OpenCampaign.open(file)
  other.write(adding(name))
  other.close()
}

// Windows lets nothing rename or delete a file that SQLite has open.
const whereOpenFilesMove = describe.skipIf(process.platform === 'win32')

test('a copy taken while the app is open and idle is the whole campaign', async () => {
  const gm = await demoCampaign()
  await gm.send('nextTurn')
  const [rows, undo, file] = [gm.rows(), gm.records.undo, gm.service.campaign.file.path]
  expect(fs.readdirSync(path.dirname(file))).toHaveLength(1)

  const copy = path.join(gm.folder, 'copy.tourniquet')
  fs.copyFileSync(file, copy)
  gm.service.open(copy)
  expect([gm.rows(), gm.records.undo]).toEqual([rows, undo])
})

test('a commit is flushed through the drive’s own cache, as macOS needs', async () => {
  const { gm } = await withAda()
  expect(gm.service.campaign.file.db.pragma('fullfsync', { simple: true })).toBe(1)
})

describe('a command that cannot be saved fails alone, and the screen never shows it', () => {
  async function expectFailure(gm, message) {
    const { revision } = gm.records
    await expect(gm.add('Bo', { notes: 'x'.repeat(40_000) })).rejects.toThrow(message)
    expect([party(gm), gm.records.revision, gm.records.undo]).toEqual([['Ada'], revision, 'Add Ada'])
  }

  async function expectToCarryOn(gm, file) {
    await gm.add('Cy', { notes: 'x'.repeat(40_000) })
    expect([party(gm), namesIn(file), integrityOf(file)]).toEqual([['Ada', 'Cy'], ['Ada', 'Cy'], 'ok'])
  }

  test('when there is no room for the file to grow', async () => {
    const { gm, file } = await withAda()
    // The limit goes with the connection, which the app replaces after a fault.
    gm.service.campaign.file.db.pragma('max_page_count = 1')
    await expectFailure(gm, 'the disk is full')
    await expectToCarryOn(gm, file)
  })

  test.each(['before', 'after'])('when the file was made read-only %s it was opened', async (when) => {
    const { gm, file } = await withAda()
    fs.chmodSync(file, 0o444)
    if (when === 'before') gm.restart()
    await expectFailure(gm, 'is read-only')
    fs.chmodSync(file, 0o644)
    await expectToCarryOn(gm, file)
  })

  test('when another program holds the file', async () => {
    const { gm, file } = await withAda()
    const other = new Database(file)
    other.exec('BEGIN IMMEDIATE')
    await expectFailure(gm, 'is in use by another program')
    other.close()
    await expectToCarryOn(gm, file)
  })

  whereOpenFilesMove('and the window says that the file is gone', () => {
    test.each([
      ['its drive is removed', path.dirname],
      ['it is moved', (file) => file],
    ])('when %s', async (_name, whatMoves) => {
      const { gm, file } = await withAda()
      const moved = whatMoves(file)
      fs.renameSync(moved, `${moved} away`)
      await expectFailure(gm, 'may have been moved or deleted, or its drive removed')
      expect(outOfReach(gm)).toMatch('“Test.tourniquet” is not in')
      expect(fs.existsSync(file)).toBe(false)

      fs.renameSync(`${moved} away`, moved)
      await expectToCarryOn(gm, file)
      expect(outOfReach(gm)).toBe(null)
    })
  })
})

test('two programs that have the file open lose none of each other’s writes', async () => {
  const { gm, file } = await withAda()
  const other = OpenCampaign.open(file)
  other.write(adding('Bo'))
  await expect(gm.add('Cy')).rejects.toThrow('Another program has changed this campaign')
  expect(party(gm)).toEqual(['Ada', 'Bo'])

  await gm.add('Cy')
  other.write(adding('Di'))
  other.close()
  await gm.call('checkFile')
  expect([party(gm), gm.records.undo]).toEqual([['Ada', 'Bo', 'Cy', 'Di'], 'Add Di'])
})

test('a row changed with an SQLite tool is noticed', async () => {
  const { gm, file } = await withAda()
  withDatabase(file, (db) => db.exec(`UPDATE characters SET data = json_set(data, '$.name', 'Adah')`))
  await gm.call('checkFile')
  expect(party(gm)).toEqual(['Adah'])
})

test('a file overwritten in place is noticed, though it has had just as many writes', async () => {
  const { gm, file, elsewhere } = await withAda()
  fs.copyFileSync(file, elsewhere)
  addFromOutside(elsewhere, 'Cy')
  await gm.add('Bo')
  fs.writeFileSync(file, fs.readFileSync(elsewhere))
  fs.utimesSync(file, 1e9, 1e9)

  await expect(gm.add('Di')).rejects.toThrow('Another program has changed this campaign')
  await gm.add('Di')
  expect([party(gm), namesIn(file), integrityOf(file)]).toEqual([['Ada', 'Cy', 'Di'], ['Ada', 'Cy', 'Di'], 'ok'])
})

test('a file that is only touched costs no command', async () => {
  const { gm, file } = await withAda()
  fs.utimesSync(file, 1e9, 1e9)
  await gm.add('Bo')
  expect(namesIn(file)).toEqual(['Ada', 'Bo'])
})

test('a file overwritten with something else is not written to, and can be tried again', async () => {
  const { gm, file } = await withAda()
  const whole = fs.readFileSync(file)
  fs.writeFileSync(file, whole.subarray(0, 20_000))
  await expect(gm.add('Bo')).rejects.toThrow('is damaged')
  expect(fs.statSync(file).size).toBe(20_000)

  fs.writeFileSync(file, whole)
  await gm.call('retryOpening')
  expect(party(gm)).toEqual(['Ada'])
})

whereOpenFilesMove('what only the open connection still holds', () => {
  test('becomes a backup when a sync tool puts an older file in its place', async () => {
    const { gm, file, elsewhere } = await withAda()
    fs.copyFileSync(file, elsewhere)
    await gm.add('Bo')
    fs.renameSync(elsewhere, file)

    await expect(gm.add('Cy')).rejects.toThrow('Another program has changed this campaign')
    await gm.add('Cy')
    expect(namesIn(file)).toEqual(['Ada', 'Cy'])

    const [backup] = (await gm.call('readBackups')).backups
    expect(backup).toMatchObject({ reason: 'replaced', lastStep: 'Add Bo' })
    await gm.call('restoreBackup', { key: backup.key })
    expect(party(gm)).toEqual(['Ada', 'Bo'])
  })

  test('can be saved as a copy, or restored, when the file is deleted', async () => {
    const { gm, file, elsewhere } = await withAda()
    fs.rmSync(file)
    await gm.call('saveCopy')
    fs.writeFileSync(elsewhere, gm.saved[0].bytes)
    expect(namesIn(elsewhere)).toEqual(['Ada'])

    await gm.call('restoreBackup', { key: (await gm.call('readBackups')).backups[0].key })
    expect([namesIn(file), outOfReach(gm)]).toEqual([['Ada'], null])
  })
})

test('a campaign that cannot be made leaves no file', async () => {
  const { gm, elsewhere } = await withAda()
  const fill = () => {
    throw new Error('No ink')
  }
  expect(() => gm.service.create(elsewhere, 'Other', gm.service.campaign.rules, fill)).toThrow('No ink')
  expect(fs.existsSync(elsewhere)).toBe(false)
})

test('another file that is missing is not taken for the campaign’s folder', async () => {
  const { gm, elsewhere } = await withAda()
  vi.spyOn(console, 'error').mockImplementationOnce(() => {})
  vi.spyOn(gm.service, 'emit')
  complain(gm.service, 'main process', await fs.promises.readFile(elsewhere).catch((problem) => problem))
  expect(gm.service.emit.mock.lastCall[1].message).toContain('Something went wrong')
  expect(fs.readFileSync(gm.service.log.file, 'utf8')).toContain('ENOENT')
})

test('a missing path is a file’s fault only if it is that file’s own', async () => {
  const { gm } = await withAda()
  const file = path.join(gm.folder, 'gone', 'Tide.tourniquet')
  const faultAt = async (at) => asFault(await fs.promises.readFile(at).catch((problem) => problem), file).kind
  const own = [file, `${file}-journal`, draftBeside(file), path.dirname(file)]
  expect(await Promise.all(own.map(faultAt))).toEqual(own.map(() => 'noFolder'))
  expect(await faultAt(path.join(gm.folder, 'app', 'printer.js'))).toBeUndefined()
})

test('an error that nobody expected gets a plain sentence, changes nothing, and goes to the log', async () => {
  const { gm, file } = await withAda()
  vi.spyOn(console, 'error').mockImplementationOnce(() => {})
  vi.spyOn(gm.service.campaign.file, 'advance').mockImplementationOnce(() => null.revision)
  await expect(gm.add('Bo')).rejects.toMatchObject({
    actual: `Something went wrong, and nothing was changed. The details are in ${gm.service.log.file}.`,
  })
  expect(namesIn(file)).toEqual(['Ada'])
  expect(fs.readFileSync(gm.service.log.file, 'utf8')).toMatch(/command: TypeError.*\n\s+at /)
})
