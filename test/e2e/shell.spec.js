// The built shell against a stand-in for `electron`. electron.spec.js is the test that runs the real one.
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { test as base, expect } from '@playwright/test'
import { CHOSEN_BY, TELEVISION } from '../desktop/electron-stand-in.js'
import { installCopy } from '../desktop/installed-copy.js'
import { Shell } from '../desktop/shell.js'
import { integrityOf } from '../fixtures/campaign-files.js'
import { ON_LOOPBACK, turnPhonesOn } from '../fixtures/phone.js'
import { removeFolder, scratchFolder } from '../fixtures/scratch.js'
import { joinAs, openPhone } from './phones.js'
import { Tracker } from './tracker.js'

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  home: async ({}, use) => {
    const home = scratchFolder()
    await use(home)
    removeFolder(home)
  },

  /** Each start is of a fresh copy of the app, on the same data folder. It is not ready yet. */
  load: async ({ home }, use) => {
    const shells = []
    await use(async (options) => {
      const folder = path.join(home, `run ${shells.length}`)
      const settings = { dataDir: path.join(home, 'data'), documents: home, ...options }
      shells.push(await Shell.load(folder, installCopy(folder), settings))
      return shells.at(-1)
    })
    for (const shell of shells) await shell.quit()
  },

  start: ({ load }, use) =>
    use(async (options) => {
      const shell = await load(options)
      await shell.becomeReady()
      shell.window.webContents.hear('tourniquet:listening')
      return shell
    }),
})

let asked = 0
const request = (name, input = {}) => JSON.stringify({ id: ++asked, name, input })

async function call({ window: { webContents } }, name, input) {
  webContents.hear('tourniquet:message', request(name, input))
  const reply = () => webContents.sent.find(({ id }) => id === asked)?.reply
  await expect.poll(reply).toBeDefined()
  return reply()
}

async function makeCampaign(shell, file) {
  shell.seen.answers.push(file)
  await call(shell, 'newCampaign', { name: path.parse(file).name, rules: 'saga-machine' })
  return file
}

const openName = ({ window }) => window.webContents.sent.findLast(({ update }) => update?.campaign).update.campaign.name

test('the page runs over the preload, with the native menu and dialogs', async ({ load, page, home }) => {
  const errors = []
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  const shell = await load()
  const { seen } = shell
  await shell.becomeReady()
  await shell.show(page)
  expect(await page.evaluate(() => Object.keys(window.tourniquet))).toEqual(['send', 'subscribe'])

  const tracker = new Tracker(page)
  await page.getByRole('button', { name: 'Saga Machine demo' }).click()
  await expect(tracker.active).toHaveAccessibleName('Ilsabet')
  expect([...seen.awake]).toEqual(['prevent-display-sleep'])
  await page.keyboard.press('Space')
  await expect.poll(() => shell.item('Undo End Ilsabet’s turn')).toBeDefined()
  shell.choose('Undo End Ilsabet’s turn')
  await expect(tracker.active).toHaveAccessibleName('Ilsabet')

  seen.answers.push(path.join(home, 'Spare'))
  shell.choose('Save a copy…')
  await expect(tracker.notice).toContainText('Saved a complete copy')
  expect(seen.dialogs[0].defaultPath).toBe(path.join(home, 'Saga Machine demo (copy).tourniquet'))
  expect(integrityOf(path.join(home, 'Spare.tourniquet'))).toBe('ok')

  await page.keyboard.press('Space')
  await expect(tracker.active).not.toHaveAccessibleName('Ilsabet')
  seen.answers.push(path.join(home, 'Spare.tourniquet'))
  shell.choose('Open a campaign…')
  await expect(tracker.active).toHaveAccessibleName('Ilsabet')
  expect(seen.recent.at(-1)).toBe(path.join(home, 'Spare.tourniquet'))
  expect(shell.item('Open recent').submenu.map(({ label }) => label)).toEqual([
    'Saga Machine demo (Spare.tourniquet)',
    'Saga Machine demo (Saga Machine demo.tourniquet)',
  ])

  await expect.poll(() => shell.item('Switch campaign')).toBeDefined()
  shell.choose('Switch campaign', CHOSEN_BY.arrowsTouchOrScreenReader)
  await page.getByLabel('Campaign name').pressSequentially('Tide')
  expect([...seen.awake]).toEqual([])
  // In a text field, the menu's Undo takes back the typing.
  await expect.poll(() => shell.item('Undo')).toBeDefined()
  shell.choose('Undo', CHOSEN_BY.keyWithCmd)
  await expect(page.getByLabel('Campaign name')).toHaveValue('')

  shell.choose('About Tourniquet')
  await expect(page.getByRole('dialog', { name: 'About Tourniquet' })).toBeVisible()
  expect(['cut', 'copy', 'paste', 'selectAll'].filter((role) => !shell.item(role))).toEqual([])
  expect(errors).toEqual([])
})

test('a window is sandboxed, goes nowhere, and is heard only from our own page', async ({ start }) => {
  const shell = await start()
  const { seen, window } = shell
  const contents = window.webContents
  expect(window.options.webPreferences).toMatchObject({ contextIsolation: true, sandbox: true, nodeIntegration: false })
  expect(seen.schemes).toMatchObject([{ privileges: { standard: true, secure: true, supportFetchAPI: true } }])
  expect(contents.windowOpenHandler({ url: 'app://tourniquet/index.html' })).toEqual({ action: 'deny' })

  const stopped = []
  for (const name of ['will-navigate', 'will-attach-webview'])
    contents.emit(name, { preventDefault: () => stopped.push(name) })
  for (const name of ['media', 'fullscreen'])
    seen.askPermission(contents, name, (granted) => granted || stopped.push(name))
  seen.requests.listener({}, ({ cancel }) => cancel && stopped.push('network'))
  expect(stopped).toEqual(['will-navigate', 'will-attach-webview', 'media', 'fullscreen', 'network'])
  const asked = ['geolocation', 'clipboard-read', 'clipboard-sanitized-write']
  expect(asked.filter((name) => seen.checkPermission(contents, name))).toEqual(['clipboard-sanitized-write'])
  expect(seen.spellCheck).toBe(false)

  const served = await seen.serve('app://tourniquet/index.html')
  expect(served.headers.get('content-security-policy')).toMatch(/^default-src 'self';/)
  for (const url of ['app://tourniquet/..%2fmain/shell.js', 'app://other/index.html', 'app://tourniquet/%']) {
    expect((await seen.serve(url)).status, url).toBe(404)
  }

  const demo = () => request('openDemo', { rules: 'saga-machine' })
  contents.hear('tourniquet:message', demo(), { url: contents.getURL() })
  contents.hear('tourniquet:message', demo(), null)
  contents.mainFrame.url = 'app://tourniquet/players.html'
  contents.hear('tourniquet:message', demo())
  contents.mainFrame.url = 'app://tourniquet/index.html'
  expect(await call(shell, 'listCampaigns')).toEqual({ ok: true, value: [] })
  expect(contents.sent.filter(({ type }) => type === 'reply')).toHaveLength(1)
})

test('the player window fills the second screen, and reaches none of the GM’s calls', async ({ start, home }) => {
  const shell = await start()
  await makeCampaign(shell, path.join(home, 'Ours.tourniquet'))
  shell.seen.displays.push(TELEVISION)
  await call(shell, 'openPlayerDisplay')
  await call(shell, 'openPlayerDisplay')
  const [, players, third] = shell.seen.windows
  expect(third).toBeUndefined()
  expect(players.options).toMatchObject({ x: 1366, fullscreen: true, webPreferences: { sandbox: true } })
  expect(players.webContents.getURL()).toBe('app://tourniquet/players.html')

  players.webContents.hear('tourniquet:listening')
  players.webContents.hear('tourniquet:message', request('closeCampaign'))
  expect((await call(shell, 'readBackups')).ok).toBe(true)
  expect(players.webContents.sent.filter(({ type }) => ['update', 'reply'].includes(type))).toEqual([])

  shell.module.screen.emit('display-removed', {}, TELEVISION)
  expect([players.destroyed, shell.window.destroyed]).toEqual([true, false])
})

test('a campaign opens from the arguments, from macOS before the app is ready, and from a second start', async ({
  start,
  load,
  home,
}) => {
  const first = await start()
  const files = []
  for (const name of ['A', 'B', 'C']) files.push(await makeCampaign(first, path.join(home, `${name}.tourniquet`)))
  await first.quit()

  expect(openName(await start({ args: ['--some-switch', '.'] }))).toBe('C')
  expect(openName(await start({ args: ['.', files[0]] }))).toBe('A')
  expect(openName(await start({ args: ['--some-switch', files[1]], isPackaged: true }))).toBe('B')
  expect(openName(await start({ args: [pathToFileURL(files[0]).href], isPackaged: true }))).toBe('A')

  const running = await load()
  running.module.app.emit('open-file', { preventDefault() {} }, files[2])
  await running.becomeReady()
  running.window.webContents.hear('tourniquet:listening')
  expect(openName(running)).toBe('C')

  const second = await load({ args: [path.relative('.', files[0])], isPackaged: true, hasLock: false })
  await second.becomeReady()
  expect([await second.exited, second.seen.windows]).toEqual([0, []])
  running.module.app.emit('second-instance', {}, ['reordered'], home, second.seen.lockData)
  expect([openName(running), running.window.focused]).toEqual(['A', 1])
})

test('the window opens where it was left, unless that screen has gone', async ({ start, load }) => {
  const place = { x: 1500, y: 40, width: 1200, height: 800 }
  const first = await start()
  Object.assign(first.window, { bounds: place, maximized: true })
  await first.quit()
  expect(first.seen.storageFlushed).toBe(true)

  const docked = await load()
  docked.seen.displays.push(TELEVISION)
  await docked.becomeReady()
  expect(docked.window).toMatchObject({ bounds: place, maximized: true })
  expect((await start()).window.bounds).toEqual({ x: 0, y: 0, width: 1366, height: 728 })
})

test('dialogs start where they were last, and never write over a campaign in use', async ({ start, home }) => {
  const shell = await start()
  fs.mkdirSync(path.join(home, 'Games'))
  const file = await makeCampaign(shell, path.join(home, 'Games', 'Ours.tourniquet'))
  expect(await call(shell, 'saveCopy')).toEqual({ ok: true, value: false })
  expect(shell.seen.dialogs.at(-1).defaultPath).toBe(path.join(home, 'Games', 'Ours (copy).tourniquet'))

  shell.seen.answers.push(file, file)
  expect((await call(shell, 'saveCopy')).error).toContain('That is the campaign that is open.')
  expect((await call(shell, 'newCampaign', { name: 'New', rules: 'saga-machine' })).error).toContain('already a file')
})

test('on Wayland the player display is an ordinary window, since it could land on the GM’s screen', async ({
  start,
}) => {
  const shell = await start({ ozonePlatform: 'wayland' })
  shell.seen.displays.push(TELEVISION)
  await call(shell, 'openPlayerDisplay')
  expect(shell.seen.windows[1].options).toMatchObject({ width: 1024, height: 576 })
  expect(shell.seen.windows[1].options.fullscreen).toBeUndefined()
})

test('as Windows shuts down, the closing backup is made before anything else can run', async ({ start, home }) => {
  const shell = await start()
  await makeCampaign(shell, path.join(home, 'Ours.tourniquet'))
  await call(shell, 'command', { name: 'addCharacter', input: { name: 'Ada' } })
  shell.endSession()
  const notes = fs.globSync(path.join(home, 'data/backups/*/*.json')).map((note) => JSON.parse(fs.readFileSync(note)))
  expect(notes).toContainEqual(expect.objectContaining({ reason: 'closed', lastStep: 'Add Ada' }))
  expect(shell.seen.storageFlushed).toBe(true)
})

test('a phone joins the desktop app and ends its turn, and quitting turns Phones off', async ({ start, browser }) => {
  Object.assign(process.env, ON_LOOPBACK)
  const shell = await start()
  const gm = { call: async (name, input) => (await call(shell, name, input)).value }
  await gm.call('openDemo', { rules: 'saga-machine' })
  const phone = await joinAs(await openPhone(browser, await turnPhonesOn(gm)), gm, 'Ilsabet')
  await phone.getByRole('button', { name: 'End my turn' }).tap()
  await expect(phone.getByRole('banner')).toContainText('Kestrel’s turn')
  await shell.quit()
  await expect(phone.getByRole('main')).toContainText('The GM has turned Phones off.')
  await phone.context().close()
})
