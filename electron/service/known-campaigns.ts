import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { z } from 'zod'
import type { KnownCampaign } from '@shared/api/calls/campaigns'
import type { Backups } from '../storage/backups'
import { onFile } from '../storage/faults'
import { freePath, writeWhole } from '../storage/whole-file'
import type { OpenCampaign } from './open-campaign'
import { DataFile } from './data-folder'

const entry = z.object({ path: z.string(), name: z.string(), rules: z.string(), openedAt: z.number() })
const schema = z.object({ last: z.string().nullable().default(null), campaigns: z.array(entry).default([]) })

/** A name that every system allows. Windows keeps CON and its like for devices. */
export function campaignFileName(name: string): string {
  const letters = [...name.replace(/[^\p{L}\p{M}\p{N}'’()_-]+/gu, ' ').trim()]
  const stem = letters.slice(0, 50).join('').trim() || 'Campaign'
  return `${stem.replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, '$1 campaign')}.tourniquet`
}

/** The campaigns that have been opened on this computer, newest first, and the one that was left open. */
export class KnownCampaigns {
  private readonly saved: DataFile<z.infer<typeof schema>>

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
    return this.saved.read().campaigns.flatMap((campaign) => {
      const missing = !fs.existsSync(campaign.path)
      if (missing && !this.backups.at(campaign.path).length) return []
      return { ...campaign, missing, key: createHash('sha256').update(campaign.path).digest('hex') }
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
    this.saved.write({
      last: newest.path,
      campaigns: [newest, ...campaigns.filter((other) => other.path !== newest.path)],
    })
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
