import { EventEmitter } from 'node:events'
import type { Written } from '@shared/api/calls/writes'
import type { PageEvent } from '@shared/api/updates'
import type { Chance } from '@shared/engine/real-table'
import { Refusal, refuse } from '@shared/engine/refusal'
import type { Change } from '../storage/campaign-file'
import { KnownCampaigns } from './known-campaigns'
import type { Game } from './moves'
import { fairChance, OpenCampaign } from './open-campaign'

interface Events {
  /** The campaign is different: by these rows, or with null in any way at all, as when it is opened or closed. */
  changed: [changes: Change[] | null]
  /** Something for the GM's pages. */
  event: [event: PageEvent]
}

/** The app behind either host: the campaign that is open, and those that were. */
export class Service extends EventEmitter<Events> {
  readonly known: KnownCampaigns
  current: OpenCampaign | null = null
  /** Why the campaign that should be open is not. */
  problem: string | null = null

  constructor(
    readonly dataDir: string,
    readonly chance: Chance = fairChance,
  ) {
    super()
    this.setMaxListeners(0)
    this.known = new KnownCampaigns(dataDir)
  }

  get campaign(): OpenCampaign {
    return this.current ?? refuse('No campaign is open.')
  }

  /** Makes this the open campaign, or with null goes back to the start screen. */
  show(campaign: OpenCampaign | null): void {
    this.current?.close()
    this.current = campaign
    this.problem = null
    this.known.remember(campaign)
    this.emit('changed', null)
  }

  open(path: string): void {
    this.show(OpenCampaign.open(path, this.chance))
  }

  /** Opens whatever was open when the app last ran. */
  resume(): void {
    try {
      if (this.known.last !== null) this.open(this.known.last)
    } catch (problem) {
      if (!(problem instanceof Refusal)) throw problem
      this.problem = problem.message
    }
  }

  /** The one write path. Pages hear of a change only once it is on disk. */
  write(change: (game: Game) => Change[]): Written {
    const changes = this.campaign.write(change)
    this.emit('changed', changes)
    const created = changes.filter(({ table, before }) => table === 'characters' && before === null)
    return { done: this.campaign.file.pending === null, created: created.map(({ id }) => id) }
  }

  /** Lets go of the file, and leaves it as the one to reopen. */
  stop(): void {
    this.current?.close()
    this.current = null
  }
}
