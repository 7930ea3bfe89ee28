import { app, Menu, powerSaveBlocker, shell, type BrowserWindow } from 'electron'
import type { MenuAction } from '@shared/api/calls/desktop'
import type { Host } from '../service/host'
import { complain } from '../service/problems'
import type { Service } from '../service/service'
import type { Change } from '../storage/changes'
import { FileDialogs } from './dialogs'
import { menuTemplate } from './menu'
import { openGmWindow, openPlayerWindow } from './windows'

const isMac = process.platform === 'darwin'

function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.focus()
}

/** The windows and the menu, around one service. */
export class DesktopApp {
  readonly window: BrowserWindow
  private playerWindow: BrowserWindow | null = null
  private actions: MenuAction[] = []
  private awake: number | null = null

  constructor(private readonly service: Service) {
    const { placeCampaign, saveFile, chooseCampaign } = new FileDialogs(service, () => this.window)
    const host: Host = {
      placeCampaign,
      saveFile,
      openPlayerDisplay: () => this.showPlayers(),
      desktop: {
        chooseCampaign,
        showInFolder: (file) => shell.showItemInFolder(file),
        showActions: (actions) => this.showActions(actions),
      },
    }
    this.window = openGmWindow(service, host)
    this.window.on('closed', () => app.quit())
    // Windows sends no `will-quit` as it shuts down, and ends the process as soon as this returns.
    this.window.on('session-end', () => service.quitAtOnce())
    service.on('changed', (changes) => this.follow(changes))
    this.follow(null)
  }

  /** Comes to the front, with this campaign if one is named. */
  show(file: string | null): void {
    if (this.window.isDestroyed()) return
    bringForward(this.window)
    if (file === null || file === this.service.current?.file.path) return
    try {
      this.service.openOrExplain(file)
    } catch (problem) {
      complain(this.service, 'open', problem)
    }
  }

  private showPlayers(): null {
    if (this.playerWindow && !this.playerWindow.isDestroyed()) bringForward(this.playerWindow)
    else this.playerWindow = openPlayerWindow(this.service, this.window)
    return null
  }

  private follow(changes: Change[] | null): void {
    const { current } = this.service
    if (changes === null && current) app.addRecentDocument(current.file.path)
    if (changes === null) this.buildMenu()
    if (changes?.some(({ table }) => table === 'campaign') ?? true) this.keepAwake(Boolean(current?.record.encounter))
  }

  private keepAwake(fighting: boolean): void {
    if (fighting) this.awake ??= powerSaveBlocker.start('prevent-display-sleep')
    else if (this.awake !== null) {
      powerSaveBlocker.stop(this.awake)
      this.awake = null
    }
  }

  private showActions(actions: MenuAction[]): void {
    if (JSON.stringify(actions) === JSON.stringify(this.actions)) return
    this.actions = actions
    this.buildMenu()
  }

  private buildMenu(): void {
    if (this.window.isDestroyed()) return
    const menu = Menu.buildFromTemplate(
      menuTemplate({
        isMac,
        actions: this.actions,
        recent: this.service.known.list(),
        run: (id) => this.service.emit('event', { type: 'action', id }),
        open: (file) => this.show(file),
      }),
    )
    // Elsewhere an application menu would also be put on the players' window.
    if (isMac) Menu.setApplicationMenu(menu)
    else this.window.setMenu(menu)
  }
}
