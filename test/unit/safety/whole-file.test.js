import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import stubborn from 'stubborn-fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { draftBeside, writeWhole } from '../../../electron/storage/whole-file'
import { namesIn } from '../../fixtures/campaign-files'
import { newCampaign } from '../../fixtures/campaigns'

/** The library that retries takes `renameSync` as it loads, so a second copy of it is loaded over the watched one. */
async function beforeEachRename(act) {
  const { renameSync } = fs
  fs.renameSync = (from, to) => {
    act()
    renameSync(from, to)
  }
  const { default: copy } = await import(
    /* @vite-ignore */ `../../../node_modules/stubborn-fs/dist/index.js?${randomUUID()}`
  )
  vi.spyOn(stubborn.retry, 'renameSync').mockImplementation(copy.retry.renameSync)
  onTestFinished(() => {
    fs.renameSync = renameSync
    vi.restoreAllMocks()
  })
}

test('a file that a virus scanner holds for a moment is written, and one that a viewer holds is in use', async () => {
  const sheets = path.join((await newCampaign()).folder, 'Sheets.pdf')
  let refusals = 3
  // This is how Windows answers while another program holds the file.
  await beforeEachRename(() => {
    if (refusals-- > 0) throw Object.assign(new Error('Not permitted'), { code: 'EPERM', syscall: 'rename' })
  })
  writeWhole(sheets, 'first')
  refusals = Infinity
  expect(() => writeWhole(sheets, 'second')).toThrow('“Sheets.pdf” is in use by another program')
  expect(fs.readFileSync(sheets, 'utf8')).toBe('first')
})

test.each([0, 2 ** 22, 2 ** 23 + 1])('a file of %i bytes replaces another whole', async (length) => {
  const file = path.join((await newCampaign()).folder, 'Copy')
  const bytes = Buffer.alloc(length, 'abcdefg')
  writeWhole(file, 'earlier')
  writeWhole(file, bytes)
  expect(fs.readFileSync(file).equals(bytes)).toBe(true)
})

test('at every step of a restore there is a whole campaign file', async () => {
  const gm = await newCampaign()
  await gm.call('backUpNow')
  await gm.add('Ada')
  const { path: file, backups } = await gm.call('readBackups')
  const held = new Set()
  await beforeEachRename(() => held.add(fs.existsSync(file) ? namesIn(file).join() : 'no file'))
  await gm.call('restoreBackup', { key: backups[0].key })
  expect([...held]).toEqual(['Ada', ''])
})

test('opening a campaign clears away the drafts of a process that has died, and no other file', async () => {
  const gm = await newCampaign()
  const file = gm.service.campaign.file.path
  const folder = path.dirname(file)
  const dead = `.tourniquet-${spawnSync(process.execPath, ['-v']).pid}.${randomUUID()}.draft`
  const kept = [path.basename(draftBeside(file)), 'Letter.draft']
  for (const name of [dead, `${dead}-journal`, ...kept]) fs.writeFileSync(path.join(folder, name), '')
  gm.restart()
  expect(fs.readdirSync(folder).sort()).toEqual([...kept, 'Test.tourniquet'])
})
