import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { z } from 'zod'
import type { KnownCampaign } from '@shared/api/calls/campaigns'
import type { OpenCampaign } from './open-campaign'
import { DataFile } from './data-folder'

const entry = z.object({ path: z.string(), name: z.string(), rules: z.string(), openedAt: z.number() })
const schema = z.object({ last: z.string().nullable().default(null), campaigns: z.array(entry).default([]) })

/** The campaigns that have been opened on this computer, newest first, and the one that was left open. */
export class KnownCampaigns {
  private readonly saved: DataFile<z.infer<typeof schema>>

  constructor(private readonly dataDir: string) {
    this.saved = new DataFile(path.join(dataDir, 'campaigns.json'), schema)
  }

  get last(): string | null {
    return this.saved.read().last
  }

  list(): KnownCampaign[] {
    const present = this.saved.read().campaigns.filter((campaign) => fs.existsSync(campaign.path))
    return present.map((campaign) => ({ ...campaign, key: createHash('sha256').update(campaign.path).digest('hex') }))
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
    const stem =
      name
        .replace(/[^\p{L}\p{N} '’()_-]+/gu, ' ')
        .trim()
        .slice(0, 60) || 'Campaign'
    for (let n = 1; ; n++) {
      const candidate = path.join(this.dataDir, 'campaigns', `${stem}${n > 1 ? ` ${n}` : ''}.tourniquet`)
      if (!fs.existsSync(candidate)) return candidate
    }
  }
}
