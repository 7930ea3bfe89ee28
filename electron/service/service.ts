import { EventEmitter } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import type { Intent, Written } from '@shared/api/calls/writes'
import type { PageEvent } from '@shared/api/updates'
import type { Chance } from '@shared/engine/dice/real-table'
import { refuse } from '@shared/engine/refusal'
import type { RuleSet } from '@shared/engine/rule-set'
import type { World } from '@shared/engine/world'
import { Phones } from '../phones/phones'
import { campaignBytesIn } from '../storage/backup-file'
import { Backups } from '../storage/backups'
import type { Change } from '../storage/changes'
import { FileFault, onFile } from '../storage/faults'
import { recordIntent, resultOf } from '../storage/intents'
import { BackupSchedule } from './backup-schedule'
import { Blanking } from './blanking'
import { CampaignJobs } from './campaign-jobs'
import { ErrorLog } from './error-log'
import { FileWatch } from './file-watch'
import { KnownCampaigns } from './known-campaigns'
import { fairChance, OpenCampaign } from './open-campaign'
import type { PlayContext } from './play'
import { complain } from './problems'
import { Uploads } from './uploads'
import { replyTo } from './write-path'

interface Events {
  /** The campaign is different: by these rows, or with null in any way at all, as when it is opened or closed. */
  changed: [changes: Change[] | null]
  /** Something for the GM's pages. */
  event: [event: PageEvent]
}

/** The app behind either host: the campaign that is open, and those that were. */
export class Service extends EventEmitter<Events> {
  readonly backups: Backups
  readonly known: KnownCampaigns
  readonly log: ErrorLog
  readonly blanking: Blanking
  readonly phones: Phones
  readonly jobs = new CampaignJobs(this)
  readonly watch = new FileWatch(this)
  readonly uploads = new Uploads()
  current: OpenCampaign | null = null
  /** Why the campaign that should be open is not. */
  fault: FileFault | null = null
  /** The open campaign's, and those of any that are closing and have a last backup to finish. */
  readonly schedules = new Map<OpenCampaign, BackupSchedule>()

  constructor(
    readonly dataDir: string,
    readonly chance: Chance = fairChance,
  ) {
    super()
    this.setMaxListeners(0)
    this.backups = new Backups(dataDir)
    this.known = new KnownCampaigns(dataDir, this.backups)
    this.log = new ErrorLog(dataDir)
    this.on('changed', (changes) => this.current && this.known.followName(this.current, changes))
    this.blanking = new Blanking(dataDir)
    this.phones = new Phones(this)
  }

  get campaign(): OpenCampaign {
    return this.current ?? refuse('No campaign is open.')
  }

  /** Makes this the open campaign, or with null goes back to the start screen, where `fault` is explained. */
  show(campaign: OpenCampaign | null, fault: FileFault | null = null): void {
    const left = this.current
    void this.jobs.stop()
    // Another connection to the same file would take the tidying for another program's change.
    if (left?.file.db.open && left.file.path !== campaign?.file.path) left.tidy()
    if (left) void this.finish(left)
    this.current = campaign
    this.fault = fault
    if (campaign) {
      this.schedules.set(
        campaign,
        new BackupSchedule(campaign, this.backups, (why) =>
          complain(this, 'backup', why, 'The automatic backup failed. '),
        ),
      )
    }
    // A campaign that could not be opened stays the one to reopen: its drive may be back by then.
    if (!fault) this.known.remember(campaign)
    this.watch.restart()
    this.emit('changed', null)
  }

  create(at: string, name: string, rules: RuleSet, fill?: (world: World) => void): void {
    this.show(OpenCampaign.create(at, name, rules, this.chance, fill, this.backups))
  }

  open(at: string): void {
    // Played where it lies, a backup would be thinned away one day.
    const isBackup = at.startsWith(this.backups.folder + path.sep) && fs.existsSync(at)
    const file = isBackup
      ? this.known.keep(
          'Restored campaign',
          onFile(at, () => campaignBytesIn(at)),
        )
      : at
    this.show(OpenCampaign.open(file, this.chance, this.backups))
  }

  /** A file that cannot be opened is explained on the start screen, unless that would close a campaign for nothing. */
  openOrExplain(at: string): void {
    try {
      this.open(at)
    } catch (problem) {
      if (!(problem instanceof FileFault) || (this.current && !this.backups.at(at).length)) throw problem
      this.show(null, problem)
    }
  }

  /** Opens whatever was open when the app last ran. */
  resume(): void {
    const { last } = this.known
    if (last !== null) this.openOrExplain(last)
  }

  /** The one write path. Pages hear of a change only once it is on disk. */
  write(change: (context: PlayContext) => Change[], intent?: Intent): Written {
    const { campaign } = this
    let written: Written = { done: true, commandId: null, created: [] }
    let changes: Change[]
    try {
      changes = campaign.write((context) => {
        this.watch.refuseIfChanged()
        if (intent && intent.campaign !== campaign.record.uuid) refuse('That was meant for another campaign.')
        const earlier = intent && resultOf(context.file, intent.id)
        const changed = earlier ? [] : change(context)
        written = earlier ?? replyTo(context.file, changed)
        if (intent && !earlier) recordIntent(context.file, intent.id, written)
        return changed
      })
    } catch (problem) {
      if (problem instanceof FileFault ? problem.kind !== 'busy' : this.watch.hasChanged) this.watch.check()
      throw problem
    }
    this.schedules.get(campaign)?.noteChange(changes)
    this.watch.setOutOfReach(null)
    this.emit('changed', changes)
    return written
  }

  private async finish(campaign: OpenCampaign): Promise<void> {
    await this.schedules.get(campaign)?.finish()
    this.release(campaign)
  }

  /** Closes a campaign's file at once. */
  release(campaign: OpenCampaign): void {
    this.schedules.get(campaign)?.cancel()
    this.schedules.delete(campaign)
    campaign.close()
  }

  /** Lets go of every file at once, and leaves the open campaign as the one to reopen. */
  stop(): void {
    void this.jobs.stop()
    this.phones.turnOff()
    for (const campaign of this.schedules.keys()) this.release(campaign)
    this.current = null
  }

  /** Stops with a last backup, and does not return until it is made. */
  quitAtOnce(): void {
    this.watch.check()
    for (const schedule of this.schedules.values()) schedule.finishAtOnce()
    this.stop()
  }

  /** Stops, once the last changes are in a backup. */
  async quit(): Promise<void> {
    this.phones.turnOff()
    await this.jobs.stop()
    this.current?.tidy()
    await Promise.all([...this.schedules.values()].map((schedule) => schedule.finish()))
    this.stop()
  }
}
