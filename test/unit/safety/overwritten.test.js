import fs from 'node:fs'
import { describe, expect, test } from 'vitest'
import { OpenCampaign } from '../../../electron/service/open-campaign'
import { command } from '../../../electron/service/write-path'
import { fatten, namesIn, scribbleOn, withDatabase } from '../../fixtures/campaign-files'
import { demoCampaign, newCampaign } from '../../fixtures/campaigns'
import { FORMATS_FOLDER } from '../../fixtures/formats'

const party = (gm) => [...gm.records.characters.values()].map(({ name }) => name)
const backupsOf = async (gm) => (await gm.call('readBackups')).backups

/** `older` has Ada, the backup has Bo too, and Cy came after it. */
async function playedOn() {
  const gm = await newCampaign()
  const file = gm.service.campaign.file.path
  await gm.add('Ada')
  const older = fs.readFileSync(file)
  await gm.add('Bo')
  await gm.call('backUpNow')
  await gm.add('Cy')
  return { gm, file, older }
}

describe('an older copy that is written over the open file', () => {
  test('costs no command, and the GM is told where they are', async () => {
    const { gm, file, older } = await playedOn()
    fs.writeFileSync(file, older)
    await expect(gm.add('Di')).rejects.toThrow(/another copy in its place.*up to “Add Cy”, is in the backup of/)
    expect(party(gm)).toEqual(['Ada'])
    await gm.call('restoreBackup', { key: (await backupsOf(gm))[0].key })
    expect([party(gm), gm.records.undo]).toEqual([['Ada', 'Bo', 'Cy'], 'Add Cy'])
  })

  test('costs nothing of a fight with undo, a refusal and a question in it, even before any backup', async () => {
    const gm = await demoCampaign()
    const file = gm.service.campaign.file.path
    const older = fs.readFileSync(file)
    const who = [gm.named('Odo').id]
    for (let n = 0; n < 12; n++) await gm.send('nextTurn')
    await gm.call('undo')
    await expect(gm.send('damage', { who: [1], amount: 3, type: 'cut' })).rejects.toThrow()
    await gm.send('changeSettings', { dice: { mode: 'players' } })
    await gm.send('test', { who, test: 'Str-10' })
    const everything = () =>
      withDatabase(file, (db) =>
        ['steps', 'journal_search_docsize'].map((table) => db.prepare(`SELECT * FROM ${table}`).all()),
      )
    const before = [gm.rows(), gm.records.question, everything()]
    expect(gm.records.question).not.toBe(null)

    fs.writeFileSync(file, older)
    await gm.call('checkFile')
    expect(gm.events.at(-1).message).toMatch('another copy in its place')
    await gm.call('restoreBackup', { key: (await backupsOf(gm))[0].key })
    expect([gm.rows(), gm.records.question, everything()]).toEqual(before)
  })

  test.each([
    ['a backup', (gm) => gm.service.schedules.get(gm.service.campaign).take('playing')],
    ['quitting', (gm) => gm.service.quit()],
    ['a shutdown', (gm) => gm.service.quitAtOnce()],
  ])('costs no command when the next thing to happen is %s', async (_name, act) => {
    const { gm, file, older } = await playedOn()
    fs.writeFileSync(file, older)
    await act(gm)
    expect(gm.service.backups.at(file)).toContainEqual(expect.objectContaining({ reason: 'replaced', characters: 3 }))
  })

  test('costs no command when only half of it arrives', async () => {
    const { gm, file, older } = await playedOn()
    fs.writeFileSync(file, older.subarray(0, 20_000))
    await gm.call('checkFile')
    await gm.call('acceptRescue')
    expect(party(gm)).toEqual(['Ada', 'Bo', 'Cy'])
  })

  test('is not what the command line’s own write is taken for', async () => {
    const { gm, file } = await playedOn()
    const other = OpenCampaign.open(file)
    other.write((game) => command(game, { name: 'addCharacter', input: { name: 'Di' }, overrides: {} }))
    other.close()
    await gm.call('checkFile')
    expect(gm.events.at(-1).message).toMatch('now shows it as it is')
    expect(await backupsOf(gm)).toMatchObject([{ reason: 'asked' }])
  })
})

test.each(['checkFile', 'readRescue', 'acceptRescue'])(
  'a half-written file that is whole again is opened by %s',
  async (call) => {
    const { gm, file } = await playedOn()
    gm.service.stop()
    const whole = fs.readFileSync(file)
    fs.writeFileSync(file, whole.subarray(0, 20_000))
    gm.restart()
    await gm.call('checkFile')
    expect(gm.service.fault.kind).toBe('damaged')

    fs.writeFileSync(file, whole)
    await gm.call(call)
    expect(party(gm)).toEqual(['Ada', 'Bo', 'Cy'])
    expect(fs.existsSync(file.replace('Test.', 'Test (damaged).'))).toBe(false)
  },
)

test('a large file with damage deep inside is not taken to be whole again', async () => {
  const { gm, file } = await playedOn()
  gm.service.stop()
  fatten(file)
  withDatabase(file, (db) => db.exec('UPDATE steps SET data = zeroblob(50) WHERE id = 1'))
  gm.restart()
  await expect(gm.call('backUpNow')).rejects.toThrow('is damaged')
  await gm.call('checkFile')
  expect([gm.service.current, gm.service.fault.kind]).toEqual([null, 'damaged'])
})

describe('what can be read of a damaged file', () => {
  test.each([
    ['a page of the undo history', (file) => scribbleOn(file, 'steps')],
    [
      'one undo step',
      (file) => withDatabase(file, (db) => db.exec(`UPDATE steps SET data = zeroblob(50) WHERE id = 1`)),
    ],
    ['an index', (file) => scribbleOn(file, 'roster')],
    ['the search index', (file) => scribbleOn(file, 'journal_search_data')],
  ])('is offered beside the backup when it has lost only %s', async (_name, spoil) => {
    const { gm, file } = await playedOn()
    const rows = gm.rows()
    gm.service.stop()
    spoil(file)
    const spoilt = fs.readFileSync(file)
    gm.restart()
    expect([await gm.call('readRescue'), await gm.call('readSalvage')]).toMatchObject([
      { characters: 2 },
      { characters: 3 },
    ])

    await gm.call('acceptRescue', { from: 'salvage' })
    expect([gm.rows(), gm.records.undo]).toEqual([rows, null])
    expect((await gm.call('readJournal', { search: 'Cy', routine: true })).lines).toHaveLength(1)
    expect(fs.readFileSync(file.replace('Test.', 'Test (damaged).')).equals(spoilt)).toBe(true)
  })

  test('is offered for a file of the first format', async () => {
    const { gm, file } = await playedOn()
    gm.service.stop()
    fs.copyFileSync(`${FORMATS_FOLDER}/1-saga-machine.tourniquet`, file)
    const names = namesIn(file)
    scribbleOn(file, 'steps')
    gm.restart()
    await gm.call('acceptRescue', { from: 'salvage' })
    expect(namesIn(file)).toEqual(names)
  })

  test.each([
    ['a page of the journal', (file) => scribbleOn(file, 'journal')],
    ['its end', (file) => fs.truncateSync(file, 20_000)],
    ['everything', (file) => fs.truncateSync(file)],
  ])('is not offered when it has lost %s', async (_name, spoil) => {
    const { gm, file } = await playedOn()
    gm.service.stop()
    spoil(file)
    gm.restart()
    expect(await gm.call('readSalvage')).toBe(null)
    await expect(gm.call('acceptRescue', { from: 'salvage' })).rejects.toThrow('Too much of that file is damaged')
  })
})
