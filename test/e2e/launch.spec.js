import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { test as base, expect } from '@playwright/test'
import { installCopy } from '../desktop/installed-copy.js'
import { removeFolder, scratchFolder } from '../fixtures/scratch.js'
import { App } from './app.js'

const FALLBACK = ', so Tourniquet is running in your browser.\n'
const ADDRESS = /^http:\/\/127\.0\.0\.1:\d+\/#[\w-]{32}\n$/

/** A stand-in for the `electron` package, whose installer "downloads" a script that runs `program`. */
const electronThat = (program) => ({
  'index.js': `module.exports = __dirname + '/dist/electron'`,
  'install.js': `const fs = require('fs'); fs.cpSync(__dirname + '/download', __dirname + '/dist', { recursive: true })
    fs.writeFileSync(__dirname + '/path.txt', 'electron')`,
  'download/electron': `#!/usr/bin/env node\n${program}`,
})

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  folder: async ({}, use) => {
    const folder = scratchFolder()
    await use(fs.realpathSync(folder))
    removeFolder(folder)
  },

  /** Runs the command until it ends by itself, or prints an address and is told to stop. */
  run: ({ folder }, use) =>
    use(async (electron, ...args) => {
      const cli = path.join(installCopy(folder, electron), 'dist/main/cli.js')
      const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', FORCE_COLOR: undefined }
      const child = spawn(process.execPath, [cli, ...args, '--no-open', '--data-dir', 'data'], { cwd: folder, env })
      const said = { out: '', error: '' }
      child.stderr.on('data', (text) => (said.error += text))
      child.stdout.on('data', (text) => (said.out += text) && child.kill('SIGTERM'))
      const [code] = await once(child, 'close')
      return { ...said, code }
    }),
})

test.skip(process.platform === 'win32', 'The stand-ins are scripts, and stopping is by signal.')

test('Electron is fetched, and started on the app, the campaign and the data folder', async ({ run, folder }) => {
  const note = `const { TOURNIQUET_DATA_DIR: data, ELECTRON_RUN_AS_NODE: asNode } = process.env
    require('fs').writeFileSync('started.json', JSON.stringify({ args: process.argv.slice(2), data, asNode }))`
  expect(await run(electronThat(note), 'Our game.tourniquet')).toMatchObject({ out: '', code: 0 })
  expect(JSON.parse(fs.readFileSync(path.join(folder, 'started.json')))).toEqual({
    args: [path.join(folder, 'node_modules/tourniquet'), path.join(folder, 'Our game.tourniquet')],
    data: path.join(folder, 'data'),
  })
})

test('Ctrl+C reaches Electron once, so that it lives to make its closing backup', async ({ folder }) => {
  // Like Electron, this quits in its own time on a first signal, and dies on a second.
  const electron = electronThat(`const { writeFileSync } = require('fs')
    const running = setTimeout(() => {}, 20_000)
    process.once('SIGINT', () => {
      writeFileSync('quitting', '')
      setTimeout(() => clearTimeout(running, writeFileSync('backed up', '')), 1_000)
    })
    writeFileSync('running', '')`)
  const cli = path.join(installCopy(folder, electron), 'dist/main/cli.js')
  const launcher = spawn(process.execPath, [cli, '--data-dir', 'data'], { cwd: folder, detached: true })
  const closed = once(launcher, 'close')
  const has = (name) => fs.existsSync(path.join(folder, name))
  // A terminal signals the whole process group, and npm then passes the signal on as well.
  await expect.poll(() => has('running'), { timeout: 20_000 }).toBe(true)
  process.kill(-launcher.pid, 'SIGINT')
  await expect.poll(() => has('quitting'), { intervals: [20] }).toBe(true)
  launcher.kill('SIGINT')
  expect([await closed, has('backed up')]).toEqual([[0, null], true])
})

const FAILURES = {
  'Electron is not installed': undefined,
  'Electron could not be downloaded (TypeError: fetch failed)': {
    'index.js': '',
    'install.js': `console.error(new TypeError('fetch failed').stack); process.exit(1)`,
  },
  'Electron could not start (The sandbox is not set up)': electronThat(
    `console.error('[1:0102/0304.5:ERROR:bus.cc(407)] Noise\\n[1:0102/0304.5:FATAL:sandbox.cc(158)] The sandbox is not set up. Aborting.')
    process.kill(process.pid, 'SIGKILL')`,
  ),
  'Electron could not start (it ended with code 3)': electronThat('process.exit(3)'),
}
for (const [reason, electron] of Object.entries(FAILURES)) {
  test(`one line says “${reason}”, and the browser is served`, async ({ run }) => {
    const { out, error, code } = await run(electron)
    expect([error.replace(/^Downloading.*\n/, ''), code]).toEqual([reason + FALLBACK, 0])
    expect(out).toMatch(ADDRESS)
  })
}

test('a desktop app that crashes after opening is reported, and not replaced by the browser', async ({ run }) => {
  const { out, error, code } = await run(electronThat(`console.log('Tourniquet is open.'); process.exitCode = 9`))
  expect([out, code]).toEqual(['', 1])
  expect(error).toContain('Tourniquet stopped unexpectedly (it ended with code 9).')
})

test('a campaign that is not there is one sentence and a failure', async ({ run, folder }) => {
  const error = `“Typo.tourniquet” is not in ${folder}. It may have been moved or deleted, or its drive removed.\n`
  expect(await run(undefined, 'Typo.tourniquet', '--browser')).toEqual({ out: '', error, code: 1 })
})

test('a port that is taken is one sentence and a failure', async ({ run }) => {
  const holder = net.createServer().listen(0, '127.0.0.1')
  await once(holder, 'listening')
  const { port } = holder.address()
  const outcome = await run(undefined, '--browser', '--port', String(port))
  holder.close()
  expect(outcome).toEqual({ out: '', error: `Port ${port} is in use or not allowed. Choose another.\n`, code: 1 })
})

test('Ctrl+C backs up the last changes before it ends', async () => {
  const app = await new App().start()
  try {
    await app.call('newCampaign', { name: 'Test', rules: 'saga-machine' })
    await app.send('addCharacter', { name: 'Ada' })
    app.process.kill('SIGINT')
    expect(await once(app.process, 'exit')).toEqual([0, null])
    await app.kill()
    await app.start()
    expect((await app.call('readBackups')).backups[0].lastStep).toBe('Add Ada')
  } finally {
    await app.stop()
  }
})
