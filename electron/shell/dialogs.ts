import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import { z } from 'zod'
import { refuse } from '@shared/engine/refusal'
import { THREADS } from '../jobs/threads'
import { DataFile } from '../service/data-folder'
import type { Service } from '../service/service'
import { journalOf } from '../storage/database'
import { freePath } from '../storage/whole-file'

const CAMPAIGNS = [{ name: 'Tourniquet campaigns', extensions: ['tourniquet'] }]

/** The folder last used for each kind of file, by its extension. */
const foldersSchema = z.record(z.string(), z.string())

/** Electron throws if the system cannot say where that is, as when a synced Documents folder has been unlinked. */
function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    return os.homedir()
  }
}

/** The system's Open and Save dialogs, which would otherwise always start in Downloads. */
export class FileDialogs {
  private readonly folders: DataFile<z.infer<typeof foldersSchema>>

  constructor(
    private readonly service: Service,
    private readonly window: () => BrowserWindow,
  ) {
    this.folders = new DataFile(path.join(service.dataDir, 'folders.json'), foldersSchema)
  }

  private folderFor(extension: string): string {
    const last = this.folders.read()[extension]
    return last && fs.existsSync(last) ? last : documentsFolder()
  }

  private remember(extension: string, file: string): string {
    this.folders.write({ ...this.folders.read(), [extension]: path.dirname(file) })
    return file
  }

  private async choosePlace(title: string, name: string): Promise<string | null> {
    const extension = path.extname(name)
    const { canceled, filePath } = await dialog.showSaveDialog(this.window(), {
      title,
      defaultPath: path.join(this.folderFor(extension), path.basename(name)),
      filters: [{ name: `${extension} files`, extensions: [extension.slice(1)] }],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled || !filePath) return null
    // Linux's dialogs add no extension, and so have not asked about replacing the file that has one.
    const hasExtension = filePath.toLowerCase().endsWith(extension)
    return this.remember(extension, hasExtension ? filePath : freePath(filePath + extension))
  }

  placeCampaign = (suggested: string) => this.choosePlace('Where to keep the campaign', suggested)

  saveFile = async (name: string, bytes: Uint8Array): Promise<boolean> => {
    const file = await this.choosePlace('Save', name)
    if (file === null) return false
    if (file === this.service.current?.file.path) refuse('That is the campaign that is open. Choose another name.')
    await THREADS.export.run('writeWhole', { file, bytes })
    // The journal of a campaign that was there would be played into its replacement.
    if (name.endsWith('.tourniquet')) fs.rmSync(journalOf(file), { force: true })
    return true
  }

  chooseCampaign = async (): Promise<string | null> => {
    const { filePaths } = await dialog.showOpenDialog(this.window(), {
      title: 'Open a campaign',
      defaultPath: this.folderFor('.tourniquet'),
      filters: CAMPAIGNS,
      properties: ['openFile'],
    })
    return filePaths[0] ? this.remember('.tourniquet', filePaths[0]) : null
  }
}
