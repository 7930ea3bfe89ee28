import type { MenuAction } from '@shared/api/calls/desktop'

/** The little that differs between the Electron app and the browser. */
export interface Host {
  /** Where a new campaign goes. Null if the GM cancels. */
  placeCampaign(suggested: string): Promise<string | null>
  /** Hands the GM a file. False if the GM cancels. */
  saveFile(name: string, bytes: Uint8Array): Promise<boolean>
  /** Opens the player display, or gives the address at which the page should open it. */
  openPlayerDisplay(): string | null
  /** What a browser cannot do. */
  desktop?: {
    /** Null if the GM cancels. */
    chooseCampaign(): Promise<string | null>
    showInFolder(file: string): void
    showActions(actions: MenuAction[]): void
  }
}
