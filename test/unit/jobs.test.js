import { EventEmitter } from 'node:events'
import fs from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { describe, expect, test, vi } from 'vitest'
import { PART_BYTES } from '@shared/api/calls/uploads'
import { LIMITS, REQUEST_TOO_LARGE } from '@shared/engine/records/limits'
import { GAMES } from '@shared/rules/games'
import { THREADS } from '../../electron/jobs/threads'
import { download } from '../../electron/web/download'
import { demoCampaign, newCampaign } from '../fixtures/campaigns'
import { everyone, exported, importFiles, preview, printed } from '../fixtures/files'

const crowd = (count) => `Name\n${Array.from({ length: count }, (_, i) => `Walker ${i}\n`).join('')}`

describe.each(GAMES.map(({ id }) => id))('%s', (rules) => {
  test('an export is of one moment, though commands go on all through it', async () => {
    const gm = await newCampaign(rules)
    await importFiles(gm, { 'crowd.csv': crowd(1_500) })
    const ids = everyone(gm).map(({ id }) => id)
    const who = [ids[0], ids[700], ids.at(-1)]

    for (let round = 0; round < 3; round++) {
      let json
      const exporting = exported(gm, 'json').then((text) => (json = text))
      for (let n = 0; !json; n++) {
        await gm.send('editCharacters', { who, change: { notes: `Note ${round}.${n}` } })
        await setImmediate()
      }
      const { characters } = JSON.parse(await exporting)
      const notes = characters.filter(({ id }) => who.includes(id)).map((character) => character.notes)
      expect(characters).toHaveLength(1_500)
      expect(notes[0]).toMatch(`Note ${round}.`)
      expect(notes).toEqual([notes[0], notes[0], notes[0]])
    }
  })
})

test('closing the campaign stops a job, and saves nothing', async () => {
  const gm = await demoCampaign()
  const printing = expect(gm.call('printSheets', { who: 'party' })).rejects.toThrow('closed before that was done')
  await gm.call('closeCampaign')
  await printing
  expect(gm.saved).toEqual([])
})

test('a restore stops a long job, and waits until it has let go of the file', async () => {
  const gm = await demoCampaign()
  await gm.call('backUpNow')
  const [{ key }] = (await gm.call('readBackups')).backups
  const order = []
  const printing = gm.call('printSheets', { who: Array(5_000).fill(gm.named('Ilsabet').id) }).catch(String)
  await expect.poll(() => gm.events.some(({ type }) => type === 'progress'), { timeout: 30_000 }).toBe(true)
  const { running } = gm.service.jobs
  gm.service.once('changed', () => order.push(running.size))

  await gm.call('restoreBackup', { key })
  expect([await printing, order]).toEqual([expect.stringContaining('closed before that was done'), [0]])
})

test('a campaign whose file has been deleted can still be exported', async () => {
  const gm = await demoCampaign()
  fs.rmSync(gm.service.campaign.file.path)
  expect(await exported(gm, 'csv')).toContain('Ilsabet')
})

test('a thread that dies fails its job, and the next job starts another', async () => {
  const gm = await demoCampaign()
  await printed(gm, { who: 'blank' })
  const logged = vi.spyOn(console, 'error').mockImplementationOnce(() => {})
  const dying = THREADS.print.worker.terminate()
  await expect(gm.call('printSheets', { who: 'party' })).rejects.toThrow('Something went wrong')
  await dying
  logged.mockRestore()
  expect(fs.readFileSync(gm.service.log.file, 'utf8')).toContain('thread ended')
  expect((await printed(gm, { who: 'party' }))[0]).toContain('Ilsabet')
})

test('a thread is let go when it is idle', async () => {
  const gm = await newCampaign()
  await gm.call('backUpNow')
  expect(THREADS.backup.worker).toBeDefined()
  await expect.poll(() => THREADS.backup.worker, { timeout: 20_000 }).toBeUndefined()
})

test('an edit that is made as an import is accepted is kept', async () => {
  const gm = await newCampaign()
  await importFiles(gm, { 'crew.csv': 'Name,Player\nAda,Noor' })
  const { ticket } = await preview(gm, { 'crew.csv': 'Name,Player,Money\nAda,Noor,12' })
  const { run } = gm.service.jobs
  vi.spyOn(gm.service.jobs, 'run').mockImplementationOnce(async (...job) => {
    const plan = await run.apply(gm.service.jobs, job)
    await gm.send('editCharacters', { who: [everyone(gm)[0].id], change: { notes: 'Owes a boat' } })
    return plan
  })
  await gm.call('runImport', { ticket })
  expect(everyone(gm)).toMatchObject([{ name: 'Ada', money: '12', notes: 'Owes a boat' }])
})

test('a preview that is accepted twice at once is imported once', async () => {
  const gm = await newCampaign()
  const { ticket } = await preview(gm, { 'crew.csv': crowd(2) })
  const tries = await Promise.allSettled([gm.call('runImport', { ticket }), gm.call('runImport', { ticket })])
  expect([tries.map(({ status }) => status), everyone(gm).length]).toEqual([['fulfilled', 'rejected'], 2])
})

async function sentAhead(gm, size, ...parts) {
  const upload = await gm.call('beginUpload', { size })
  for (const text of parts) await gm.call('uploadPart', { upload, base64: btoa(text) })
  return { files: [{ name: 'crew.csv', upload }] }
}

test('a file can be sent in parts, and is used once', async () => {
  const gm = await newCampaign()
  const sent = await sentAhead(gm, 12, 'Name\nA', 'da\nB', 'o\n')
  expect((await gm.call('previewImport', sent)).entries).toMatchObject([{ name: 'Ada' }, { name: 'Bo' }])
  await expect(gm.call('previewImport', sent)).rejects.toThrow('did not arrive')
})

test('an upload that is short, long or over the limit is refused', async () => {
  const gm = await newCampaign()
  await expect(gm.call('previewImport', await sentAhead(gm, 12, 'Name\nA'))).rejects.toThrow('did not arrive')
  await expect(sentAhead(gm, 7, 'Name\nA', 'da')).rejects.toThrow('longer than')
  await expect(sentAhead(gm, LIMITS.requestBytes)).rejects.toThrow(REQUEST_TOO_LARGE)
})

/** A page's socket, which answers each ping with this event. */
function socketThat(answer) {
  const page = Object.assign(new EventEmitter(), { events: [], readyState: 1, OPEN: 1 })
  page.send = (text) => page.events.push(JSON.parse(text))
  page.ping = () => void setImmediate().then(() => page.emit(answer))
  return page
}

test.each([0, 5, PART_BYTES, 2 * PART_BYTES + 1])('a download of %i bytes arrives whole', async (length) => {
  const bytes = () => Buffer.alloc(length, 'abcdefg')
  const page = socketThat('pong')
  const { events } = page
  expect(await download(page, 'Crew.csv', bytes())).toBe(true)
  expect(Buffer.concat(events.map(({ base64 }) => Buffer.from(base64, 'base64'))).equals(bytes())).toBe(true)
  expect(events.findIndex(({ isLast }) => isLast)).toBe(events.length - 1)
  expect(page.eventNames()).toEqual([])
})

test('a download sends no more than the page has read, and ends if the page goes', async () => {
  const page = socketThat('close')
  expect(await download(page, 'Crew.csv', Buffer.alloc(3 * PART_BYTES))).toBe(false)
  expect(page.events).toHaveLength(1)
})
