// Packs the app round a placeholder for Electron, and runs what was packed against the stand-in.
// This checks the package's contents, and nothing about Electron.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { extractAll, listPackage } from '@electron/asar'
import { chromium, expect } from '@playwright/test'
import { launchOptions } from '../../scripts/browser.js'
import { expectSheets, playTheDemo, printSheets } from '../desktop/evening.js'
import { CHECKOUT } from '../desktop/installed-copy.js'
import { Shell } from '../desktop/shell.js'
import { removeFolder, scratchFolder } from '../fixtures/scratch.js'

/** What a real binary holds before its fuses, which are then one digit each. */
const BEFORE_FUSES = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09'
const LARGEST_MB = 60

const folder = scratchFolder()
const at = (...parts) => path.join(folder, ...parts)
const browser = await chromium.launch(launchOptions())
try {
  fs.mkdirSync(at('placeholder/resources'), { recursive: true })
  fs.writeFileSync(at('placeholder/electron'), `${BEFORE_FUSES}101100011`, { mode: 0o755 })
  const builder = path.join(CHECKOUT, 'node_modules/electron-builder/cli.js')
  const settings = [`-c.electronDist=${at('placeholder')}`, `-c.directories.output=${at('out')}`]
  execFileSync(process.execPath, [builder, '--linux', '--dir', ...settings], { cwd: CHECKOUT, stdio: 'inherit' })

  const packed = at(
    'out',
    fs.readdirSync(at('out')).find((name) => name.endsWith('unpacked')),
  )
  // Off: run as Node, cookie encryption, NODE_OPTIONS, --inspect. On: asar integrity, asar only. Off: snapshot, file://.
  assert.equal(fs.readFileSync(path.join(packed, 'tourniquet'), 'latin1'), `${BEFORE_FUSES}000011001`)

  const asar = path.join(packed, 'resources/app.asar')
  const unwanted = /node-linux|\.map$|better-sqlite3\/(deps|src)|node_modules\/electron\/|^\/(test|shared|renderer)\//
  assert.deepEqual(
    listPackage(asar).filter((file) => unwanted.test(file)),
    [],
  )
  assert.ok(fs.existsSync(`${asar}.unpacked/node_modules/better-sqlite3/prebuilds/linux-${process.arch}.node`))

  extractAll(asar, at('app'))
  const files = fs.readdirSync(at('app'), { recursive: true }).map((file) => fs.statSync(at('app', file)))
  const megabytes = files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0) / 2 ** 20
  assert.ok(megabytes < LARGEST_MB, `The app is ${megabytes} MB.`)

  const shell = await Shell.load(folder, at('app'), { isPackaged: true })
  await shell.becomeReady()
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } })
  await shell.show(page)
  await playTheDemo(page)
  shell.seen.answers.push(at('Sheets.pdf'))
  await printSheets(page)
  await expect.poll(() => fs.existsSync(at('Sheets.pdf')), { timeout: 15_000 }).toBe(true)
  await expectSheets(fs.readFileSync(at('Sheets.pdf')))
  await shell.quit()
  assert.equal(fs.readdirSync(at('data/backups')).length, 1)
  console.log(`The packed app is ${Math.round(megabytes)} MB. It ran a fight, printed the sheets and made a backup.`)
} finally {
  await browser.close()
  removeFolder(folder)
}
