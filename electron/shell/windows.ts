import path from 'node:path'
import { app, screen, session, type BrowserWindow, type Display, type Rectangle } from 'electron'
import { z } from 'zod'
import { connectPage } from '../service/connection'
import { DataFile } from '../service/data-folder'
import type { Host } from '../service/host'
import { connectDisplay } from '../service/player-display'
import type { Service } from '../service/service'
import { openPage } from './page-window'

const whole = z.number().int()
const placeSchema = z.object({
  bounds: z.object({ x: whole, y: whole, width: whole, height: whole }).optional(),
  maximized: z.boolean().default(false),
})

/** Whether enough of a window's top edge is on some screen to drag it by. */
const canBeReached = ({ x, y, width }: Rectangle) =>
  screen.getAllDisplays().some(({ workArea: area }) => {
    const across = Math.min(x + width, area.x + area.width) - Math.max(x, area.x)
    return across >= 100 && y >= area.y - 10 && y <= area.y + area.height - 50
  })

/** Opens where it was left, if that screen is still there. */
export function openGmWindow(service: Service, host: Host): BrowserWindow {
  const saved = new DataFile(path.join(service.dataDir, 'window.json'), placeSchema)
  const { bounds, maximized } = saved.read()
  const room = screen.getPrimaryDisplay().workAreaSize
  const place =
    bounds && canBeReached(bounds) ? bounds : { width: Math.min(1440, room.width), height: Math.min(900, room.height) }

  const options = { ...place, title: 'Tourniquet', minWidth: 680, minHeight: 480 }
  const window = openPage('index.html', options, (send) => connectPage(service, host, send))
  if (maximized) window.maximize()
  const rememberPlace = () => {
    saved.write({ bounds: window.getNormalBounds(), maximized: window.isMaximized() })
    // The theme and the screen that the GM was on are in the page's storage, which Chromium writes only now and then.
    session.defaultSession.flushStorageData()
  }
  window.on('close', rememberPlace).on('session-end', rememberPlace)
  return window
}

/** Wayland neither says where a window is nor lets one be placed. */
const onWayland = () => (app.commandLine.getSwitchValue('ozone-platform') || process.env.XDG_SESSION_TYPE) === 'wayland'

/** Fills a screen that the GM is not using. Where none is known, it opens as an ordinary window. */
export function openPlayerWindow(service: Service, gmWindow: BrowserWindow): BrowserWindow {
  const gmScreen = screen.getDisplayMatching(gmWindow.getBounds())
  const other = onWayland() ? undefined : screen.getAllDisplays().find(({ id }) => id !== gmScreen.id)
  const place = other ? { ...other.workArea, fullscreen: true } : { width: 1024, height: 576 }

  const window = openPage('players.html', { ...place, title: 'Player display' }, (send) =>
    connectDisplay(service, send),
  )
  window.webContents.on('before-input-event', (_event, { type, key }) => {
    if (type === 'keyDown' && key === 'Escape') window.setFullScreen(false)
    if (type === 'keyDown' && key === 'F11') window.setFullScreen(!window.isFullScreen())
  })
  if (!other) return window

  // The GM's next key press is meant for the tracker.
  window.webContents.once('did-finish-load', () => gmWindow.focus())
  // With its screen unplugged, the system would move it over the GM's.
  const closeWithItsScreen = (_event: unknown, { id }: Display) => id === other.id && window.close()
  screen.on('display-removed', closeWithItsScreen)
  window.on('closed', () => screen.off('display-removed', closeWithItsScreen))
  return window
}
