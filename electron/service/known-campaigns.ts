import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { z } from 'zod'
import type { KnownCampaign } from '@shared/api/calls/campaigns'
import type { Backups } from '../storage/backups'
import type { Change } from '../storage/changes'
import { onFile } from '../storage/faults'
import { freePath, writeWhole } from '../storage/whole-file'
import { DataFile } from './data-folder'
import type { OpenCampaign } from './open-campaign'

const entry = z.object({ path: z.string(), name: z.string(), rules: z.string(), openedAt: z.number() })
const schema = z.object({ last: z.string().nullable().default(null), campaigns: z.array(entry).default([]) })

/** A name that every system allows. Windows keeps CON and its like for devices. */
export function campaignFileName(name: string): string {
  const letters = [...name.replace(/[^\p{L}\p{M}\p{N}'’()_-]+/gu, ' ').trim()]
  const stem = letters.slice(0, 50).join('').trim() || 'Campaign'
  return `${stem.replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, '$1 campaign')}.tourniquet`
}

/** The fewest last parts of a path with which none of the others ends. */
function tellApart(file: string, others: string[]): string {
  const parts = file.split(path.sep)
  const endings = parts.map((_, i) => parts.slice(-i - 1).join(path.sep))
  return endings.find((ending) => !others.some((other) => other.endsWith(path.sep + ending))) ?? file
}

/** The campaigns that have been opened on this computer, newest first, and the one that was left open. */
export class KnownCampaigns {
  private readonly saved: DataFile<z.infer<typeof schema>>
  /** The open campaign's name, as it was last listed. */
  private openName = ''

  constructor(
    private readonly dataDir: string,
    private readonly backups: Backups,
  ) {
    this.saved = new DataFile(path.join(dataDir, 'campaigns.json'), schema)
  }

  get last(): string | null {
    return this.saved.read().last
  }

  /** One whose file has gone is listed for as long as there is a backup to offer. */
  list(): KnownCampaign[] {
    const listed = this.saved
      .read()
      .campaigns.map((campaign) => ({ ...campaign, missing: !fs.existsSync(campaign.path) }))
      .filter((campaign) => !campaign.missing || this.backups.at(campaign.path).length)
    return listed.map((campaign) => {
      const namesakes = listed
        .filter((other) => other !== campaign && other.name === campaign.name)
        .map((other) => other.path)
      const whichFile = namesakes.length ? tellApart(campaign.path, namesakes) : null
      return { ...campaign, whichFile, key: createHash('sha256').update(campaign.path).digest('hex') }
    })
  }

  forget(file: string): void {
    const { last, campaigns } = this.saved.read()
    this.saved.write({ last: last === file ? null : last, campaigns: campaigns.filter((other) => other.path !== file) })
  }

  remember(open: OpenCampaign | null): void {
    const { campaigns } = this.saved.read()
    if (!open) return this.saved.write({ last: null, campaigns })
    const newest = { path: open.file.path, name: open.record.name, rules: open.rules.id, openedAt: Date.now() }
    this.openName = newest.name
    this.saved.write({
      last: newest.path,
      campaigns: [newest, ...campaigns.filter((other) => other.path !== newest.path)],
    })
  }

  /** Lists the open campaign under its new name, if these changes gave it one. */
  followName(open: OpenCampaign, changes: Change[] | null): void {
    const mayDiffer = changes?.some(({ table }) => table === 'campaign') ?? true
    if (mayDiffer && open.record.name !== this.openName) this.remember(open)
  }

  /** A path in the app's own campaigns folder that nothing has yet. */
  freePath(name: string): string {
    return freePath(path.join(this.dataDir, 'campaigns', campaignFileName(name)))
  }

  /** Puts a campaign's bytes in that folder, and gives their path. */
  keep(name: string, bytes: Uint8Array): string {
    const file = this.freePath(name)
    onFile(file, () => fs.mkdirSync(path.dirname(file), { recursive: true }))
    writeWhole(file, bytes)
    return file
  }
}
