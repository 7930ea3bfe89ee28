import { contextBridge, ipcRenderer } from 'electron'
import { LISTENING, MESSAGE } from './channels'

contextBridge.exposeInMainWorld('tourniquet', {
  send: (text: string) => ipcRenderer.send(MESSAGE, text),
  subscribe(listener: (text: string) => void) {
    // The event stays on this side, since it would hand the page the whole of ipcRenderer.
    ipcRenderer.on(MESSAGE, (_event, text) => listener(text))
    ipcRenderer.send(LISTENING)
  },
})
