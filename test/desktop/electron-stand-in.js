import { EventEmitter } from 'node:events'

const LAPTOP = { id: 1, workArea: { x: 0, y: 0, width: 1366, height: 728 }, workAreaSize: { width: 1366, height: 728 } }
export const TELEVISION = { id: 2, workArea: { x: 1366, y: 0, width: 1920, height: 1080 } }

/** What a menu item's `click` is given. Electron sets `triggeredByAccelerator` for all but a click of the mouse. */
export const CHOSEN_BY = {
  mouse: { triggeredByAccelerator: false, metaKey: false },
  mouseWithCmd: { triggeredByAccelerator: false, metaKey: true },
  arrowsTouchOrScreenReader: { triggeredByAccelerator: true, metaKey: false },
  keyWithCmd: { triggeredByAccelerator: true, metaKey: true },
}

class WebContents extends EventEmitter {
  ipc = new EventEmitter()
  mainFrame = { url: '' }
  /** Everything that the main process has sent to the page. */
  sent = []
  reloads = 0
  isDestroyed = () => false
  getURL = () => this.mainFrame.url
  reload = () => this.reloads++
  setWindowOpenHandler = (handler) => (this.windowOpenHandler = handler)

  send(channel, text) {
    this.sent.push(JSON.parse(text))
    this.emit('sent', channel, text)
  }

  /** A message from the page, or from some other frame. */
  hear(channel, text, senderFrame = this.mainFrame) {
    this.ipc.emit(channel, { senderFrame }, text)
  }
}

/**
 * The parts of the `electron` module that the shell uses, written from its documentation and what is known of its source, with `seen` as a record of what
 * was asked of it. It shows what the shell does, and nothing of what Electron would do in return.
 */
export function electronStandIn({ documents, isPackaged = false, hasLock = true, ozonePlatform = 'x11' }) {
  const seen = { windows: [], displays: [LAPTOP], dialogs: [], answers: [], awake: new Set(), recent: [], paths: {} }
  const ready = Promise.withResolvers()
  const exit = Promise.withResolvers()
  let isReady = false

  const onlyWhen =
    (wanted, act) =>
    (...args) => {
      if (isReady !== wanted) throw new Error(`Electron allows that only ${wanted ? 'once' : 'before'} it is ready.`)
      return act(...args)
    }
  const note = (name) => (value) => void (seen[name] = value)

  class BrowserWindow extends EventEmitter {
    webContents = new WebContents()
    focused = 0
    maximized = false
    destroyed = false

    constructor(options) {
      super()
      this.options = options
      // Wayland ignores the place that is asked for, and reports every window as at 0, 0.
      const { x = 0, y = 0 } = ozonePlatform === 'wayland' ? {} : options
      this.bounds = { x, y, width: options.width, height: options.height }
      onlyWhen(true, () => seen.windows.push(this))()
    }

    loadURL = async (url) => void (this.webContents.mainFrame.url = url)
    getBounds = () => this.bounds
    getNormalBounds = () => this.bounds
    isMaximized = () => this.maximized
    maximize = () => (this.maximized = true)
    isMinimized = () => false
    isDestroyed = () => this.destroyed
    focus = () => this.focused++
    setMenu = note('menu')

    close() {
      this.emit('close')
      this.destroyed = true
      this.webContents.emit('destroyed')
      this.emit('closed')
    }
  }

  const app = Object.assign(new EventEmitter(), {
    isPackaged,
    commandLine: { getSwitchValue: (name) => (name === 'ozone-platform' ? ozonePlatform : '') },
    whenReady: () => ready.promise,
    getPath: () => documents,
    setPath: (name, folder) => (seen.paths[name] = folder),
    addRecentDocument: (file) => seen.recent.push(file),
    requestSingleInstanceLock: (data) => (seen.lockData = data) && hasLock,
    exit: exit.resolve,
    quit() {
      let prevented = false
      app.emit('will-quit', { preventDefault: () => (prevented = true) })
      if (!prevented) exit.resolve(0)
    },
  })

  /** The GM picks the next of `seen.answers`, or cancels if there is none. */
  const showDialog = async (_window, options) => {
    seen.dialogs.push(options)
    const file = seen.answers.shift()
    return { canceled: !file, filePath: file ?? '', filePaths: file ? [file] : [] }
  }

  const module = {
    app,
    BrowserWindow,
    dialog: { showSaveDialog: showDialog, showOpenDialog: showDialog, showErrorBox: note('errorBox') },
    Menu: { buildFromTemplate: (template) => template, setApplicationMenu: note('menu') },
    nativeTheme: { shouldUseDarkColors: true },
    powerSaveBlocker: { start: (kind) => seen.awake.add(kind) && 0, stop: () => seen.awake.clear() },
    protocol: {
      registerSchemesAsPrivileged: onlyWhen(false, note('schemes')),
      handle: onlyWhen(true, (_scheme, handler) => (seen.serve = (url) => handler(new Request(url)))),
    },
    screen: Object.assign(new EventEmitter(), {
      getAllDisplays: onlyWhen(true, () => seen.displays),
      getPrimaryDisplay: onlyWhen(true, () => LAPTOP),
      getDisplayMatching: ({ x }) => seen.displays.findLast(({ workArea }) => workArea.x <= x),
    }),
    session: {
      defaultSession: {
        flushStorageData: () => (seen.storageFlushed = true),
        setPermissionRequestHandler: note('askPermission'),
        setPermissionCheckHandler: note('checkPermission'),
        setSpellCheckerLanguages: note('dictionaries'),
        setSpellCheckerEnabled: note('spellCheck'),
        webRequest: { onBeforeRequest: (filter, listener) => (seen.requests = { filter, listener }) },
      },
    },
    shell: { showItemInFolder: note('shownInFolder') },
  }

  async function becomeReady() {
    isReady = true
    ready.resolve()
    await new Promise(setImmediate)
  }

  /** Windows shuts down: there is no `close` and no `will-quit`, and nothing runs after the listeners have. */
  function endSession() {
    for (const window of seen.windows) window.emit('session-end', { reasons: ['shutdown'] })
    exit.resolve(0)
  }
  return { module, seen, becomeReady, endSession, exited: exit.promise }
}
