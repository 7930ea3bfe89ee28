import path from 'node:path'
import { BrowserWindow, Menu, nativeTheme, type BrowserWindowConstructorOptions, type IpcMainEvent } from 'electron'
import type { Connection } from '../service/connection'
import { addressOf } from './app-protocol'
import { LISTENING, MESSAGE } from './channels'

type Connect = (send: (text: string) => void) => Connection

/** A window is tied to its kind of connection when it is made, so nothing that its page sends can change that. */
function link({ webContents: contents }: BrowserWindow, address: string, connect: Connect): void {
  let connection: Connection | undefined
  const isOurPage = ({ senderFrame }: IpcMainEvent) =>
    senderFrame === contents.mainFrame && senderFrame.url.split('#')[0] === address

  contents.ipc.on(LISTENING, (event) => {
    if (!isOurPage(event)) return
    connection?.close()
    // A reloaded page numbers its requests afresh, and must not get the replies to its predecessor's.
    let current = true
    const made = connect((text) => current && !contents.isDestroyed() && contents.send(MESSAGE, text))
    connection = {
      receive: made.receive,
      close() {
        current = false
        made.close()
      },
    }
  })
  contents.ipc.on(MESSAGE, (event, text: unknown) => {
    if (isOurPage(event) && typeof text === 'string') void connection?.receive(text)
  })
  contents.on('destroyed', () => connection?.close())
}

/** Opens one of our pages in a window that can show nothing else. */
export function openPage(page: string, options: BrowserWindowConstructorOptions, connect: Connect): BrowserWindow {
  const window = new BrowserWindow({
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#12100e' : '#faf6ee',
    ...options,
    webPreferences: {
      preload: path.join(import.meta.dirname, 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  const contents = window.webContents
  contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  contents.on('will-navigate', (event) => event.preventDefault())
  contents.on('will-attach-webview', (event) => event.preventDefault())
  contents.on('context-menu', (_event, { isEditable }) => {
    if (!isEditable) return
    Menu.buildFromTemplate([{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }]).popup({
      window,
    })
  })

  link(window, addressOf(page), connect)
  void window.loadURL(addressOf(page))
  return window
}
