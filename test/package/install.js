// Usage: npm run -s check:install -- [tarball] [git]. Installs the last commit outside the checkout, and plays it.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import readline from 'node:readline'
import { pathToFileURL } from 'node:url'
import { chromium } from '@playwright/test'
import { launchOptions } from '../../scripts/browser.js'
import { expectSheets, playTheDemo, printSheets } from '../desktop/evening.js'
import { CHECKOUT } from '../desktop/installed-copy.js'
import { removeFolder, scratchFolder } from '../fixtures/scratch.js'

const folder = scratchFolder()
const clone = path.join(folder, 'clone')

// The install must get by on the computer's own Node, and not on the checkout's newer one that may be running this.
const ownPath = process.env.PATH.split(path.delimiter).filter((entry) => !entry.includes('node_modules'))
const inherited = Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name))
const env = { ...Object.fromEntries(inherited), PATH: ownPath.join(path.delimiter) }
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, stdio: ['ignore', 'ignore', 'inherit'] })

const SOURCES = {
  tarball() {
    run(clone, 'npm', 'ci', '--ignore-scripts')
    run(clone, 'npm', 'pack', '--silent', '--pack-destination', folder)
    return path.join(
      folder,
      fs.readdirSync(folder).find((name) => name.endsWith('.tgz')),
    )
  },
  git: () => `git+${pathToFileURL(clone)}`,
}

async function check(name, browser) {
  const home = path.join(folder, name)
  fs.mkdirSync(home)
  fs.writeFileSync(path.join(home, 'package.json'), '{}')
  run(home, 'npm', 'install', SOURCES[name]())

  const command = path.join(home, 'node_modules/.bin/tourniquet')
  const app = spawn(command, ['--browser', '--no-open', '--data-dir', 'data'], {
    cwd: home,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  try {
    const [url] = await once(readline.createInterface(app.stdout), 'line')
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } })
    await page.goto(url)
    await playTheDemo(page)
    const [download] = await Promise.all([page.waitForEvent('download'), printSheets(page)])
    await expectSheets(fs.readFileSync(await download.path()))

    run(
      home,
      command,
      'export',
      'data/campaigns/Saga Machine demo.tourniquet',
      '--to',
      'Sheets.pdf',
      '--data-dir',
      'data',
    )
    await expectSheets(fs.readFileSync(path.join(home, 'Sheets.pdf')))
    console.log(`Installed from ${name}, it ran a fight and printed the sheets, from the page and the command line.`)
  } finally {
    if (app.kill()) await once(app, 'exit')
  }
}

const browser = await chromium.launch(launchOptions())
try {
  run(folder, 'git', 'clone', '--quiet', CHECKOUT, clone)
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES)) await check(name, browser)
} finally {
  await browser.close()
  removeFolder(folder)
}
