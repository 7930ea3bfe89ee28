import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { app, dialog, Menu } from 'electron'
import { z } from 'zod'
import { isWindows, WINDOW_IS_OPEN } from '../launch/signal'
import { dataFolder } from '../service/data-folder'
import { catchStrayErrors, explain } from '../service/problems'
import { Service } from '../service/service'
import { declareScheme, servePages } from './app-protocol'
import { DesktopApp } from './desktop-app'

const service = new Service(dataFolder())
let desktop: DesktopApp | null = null

/** Some of Linux's file managers name a file by its URL. */
const pathIn = (argument: string) => (argument.startsWith('file://') ? fileURLToPath(argument) : path.resolve(argument))

// Unpackaged, the first argument that is no switch is the app's own folder.
const named = process.argv.filter((argument, i) => i > 0 && !argument.startsWith('-'))[app.isPackaged ? 0 : 1]
/** The campaign to start with. macOS names it with an event, which can come before the app is ready. */
let wanted = named ? pathIn(named) : null

function show(file: string | null): void {
  if (desktop) desktop.show(file)
  else wanted = file ?? wanted
}

function watchPage({ window: { webContents } }: DesktopApp): void {
  let loaded = false
  webContents.on('did-finish-load', () => {
    loaded = true
    if (process.env.TOURNIQUET_LAUNCHER) console.log(WINDOW_IS_OPEN)
  })
  // Nothing is ever unsaved, so a page that crashes is simply loaded again, unless it never got as far as loading.
  webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return
    service.log.add('window', `Its process ended: ${reason}.`)
    if (!loaded) return fail(`Its window could not be shown (${reason}).`)
    loaded = false
    webContents.reload()
  })
}

function fail(reason: string): void {
  console.error(reason)
  if (!process.env.TOURNIQUET_LAUNCHER) dialog.showErrorBox('Tourniquet could not start', reason)
  app.exit(1)
}

function start(): void {
  servePages()
  if (wanted === null) service.resume()
  else service.openOrExplain(wanted)
  desktop = new DesktopApp(service)
  watchPage(desktop)
}

// Chromium's own files go with ours, so that each data folder has one running app.
const profile = path.join(service.dataDir, 'electron')
fs.mkdirSync(profile, { recursive: true })
app.setPath('userData', profile)

// A second instance's arguments arrive reordered, and relative to another folder, so its path goes with the lock.
if (app.requestSingleInstanceLock({ file: wanted })) {
  declareScheme()
  Menu.setApplicationMenu(null)
  catchStrayErrors(service)

  app.on('second-instance', (_event, _argv, _folder, data) => {
    show(z.object({ file: z.string() }).safeParse(data).data?.file ?? null)
  })
  app.on('open-file', (event, file) => {
    event.preventDefault()
    show(file)
  })
  app.once('will-quit', (event) => {
    event.preventDefault()
    void service.quit().finally(() => app.exit(0))
  })
  // Electron makes a signal into a quit by itself, except on Windows.
  if (isWindows) process.on('SIGINT', () => app.quit())
  // Awaiting this at the top level of a module can hang.
  app
    .whenReady()
    .then(start)
    .catch((problem: unknown) => fail(explain(service, 'start', problem)))
} else {
  app.quit()
}
