import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { CHOSEN_BY, electronStandIn } from './electron-stand-in.js'
import { addElectronPackage } from './installed-copy.js'

const STRAY_ERRORS = ['uncaughtException', 'unhandledRejection']

/** The built main process, run in this one against the stand-in for `electron`. `appFolder` lies within `folder`. */
export class Shell {
  static async load(folder, appFolder, { dataDir = path.join(folder, 'data'), args = [], ...options } = {}) {
    const standIn = electronStandIn({ documents: folder, ...options })
    addElectronPackage(folder, {
      'package.json': '{ "type": "module", "main": "index.js" }',
      'index.js': `export const { ${Object.keys(standIn.module)} } = globalThis.electronStandIn`,
    })
    const { main } = JSON.parse(fs.readFileSync(path.join(appFolder, 'package.json')))
    const [argv, listeners] = [process.argv, STRAY_ERRORS.flatMap((name) => process.listeners(name))]

    globalThis.electronStandIn = standIn.module
    process.argv = ['electron', ...args]
    process.env.TOURNIQUET_DATA_DIR = dataDir
    await import(pathToFileURL(path.join(appFolder, main)).href)
    process.argv = argv
    delete process.env.TOURNIQUET_DATA_DIR
    // The shell would otherwise swallow the test's own errors.
    for (const name of STRAY_ERRORS) {
      for (const listener of process.listeners(name)) if (!listeners.includes(listener)) process.off(name, listener)
    }
    return Object.assign(new Shell(), standIn)
  }

  get window() {
    return this.seen.windows[0]
  }

  /** The menu's item with this label, at any depth. */
  item(label) {
    const all = (items) => items.flatMap((item) => [item, ...all(item.submenu ?? [])])
    return all(this.seen.menu).find((item) => item.label === label || item.role === label)
  }

  choose(label, event = CHOSEN_BY.mouse) {
    return this.item(label).click({}, this.window, event)
  }

  /** Shows a window's page in a real browser page, with the built preload, and with every file from the shell. */
  async show(page, window = this.window) {
    const { webContents: contents, options } = window
    const address = new URL(contents.getURL())
    await page.route('**/*', async (route) => {
      const response = await this.seen.serve(new URL(new URL(route.request().url()).pathname, address).href)
      const body = Buffer.from(await response.arrayBuffer())
      await route.fulfill({ status: response.status, headers: Object.fromEntries(response.headers), body })
    })
    await page.exposeFunction('toMain', (channel, text) => contents.hear(channel, text ?? undefined))
    contents.on('sent', (...message) => page.evaluate((sent) => globalThis.fromMain(...sent), message).catch(() => {}))
    // A sandboxed preload is a plain script, whose `require` knows only Electron.
    await page.addInitScript(`((require) => { ${fs.readFileSync(options.webPreferences.preload, 'utf8')} })((name) => ({
      electron: {
        contextBridge: { exposeInMainWorld: (key, api) => (window[key] = api) },
        ipcRenderer: {
          send: (...message) => void toMain(...message),
          on: (wanted, listener) => (window.fromMain = (channel, text) => channel === wanted && listener({}, text)),
        },
      },
    })[name])`)
    await page.goto(`http://localhost${address.pathname}`)
  }

  async quit() {
    this.window?.close()
    await this.exited
  }
}
