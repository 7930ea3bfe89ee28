import { EventEmitter } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import type { Intent, Written } from '@shared/api/calls/writes'
import type { PageEvent } from '@shared/api/updates'
import type { Chance } from '@shared/engine/dice/real-table'
import { Refusal, refuse } from '@shared/engine/refusal'
import type { RuleSet } from '@shared/engine/rule-set'
import type { World } from '@shared/engine/world'
import { THREADS } from '../jobs/threads'
import { Phones } from '../phones/phones'
import { campaignBytesIn } from '../storage/backup-file'
import { Backups } from '../storage/backups'
import type { Change } from '../storage/changes'
import { asFault, FileFault, onFile } from '../storage/faults'
import { recordIntent, resultOf } from '../storage/intents'
import { BackupSchedule } from './backup-schedule'
import { Blanking } from './blanking'
import { CampaignJobs } from './campaign-jobs'
import { ErrorLog } from './error-log'
import { KnownCampaigns } from './known-campaigns'
import { fairChance, OpenCampaign } from './open-campaign'
import type { PlayContext } from './play'
import { Uploads } from './uploads'
import { replyTo } from './write-path'

interface Events {
  /** The campaign is different: by these rows, or with null in any way at all, as when it is opened or closed. */
  changed: [changes: Change[] | null]
  /** Something for the GM's pages. */
  event: [event: PageEvent]
}

function changedElsewhere({ replaced }: OpenCampaign): string {
  if (!replaced) return 'Another program has changed this campaign, and the screen now shows it as it is.'
  const { keptAs } = replaced
  const time = keptAs && new Date(keptAs.time).toLocaleTimeString(undefined, { timeStyle: 'short' })
  const kept = keptAs
    ? `All that you had${keptAs.lastStep ? `, up to “${keptAs.lastStep}”,` : ''} is in the backup of ${time}: restore it under Backups.`
    : 'What you had can be restored only as far as the latest of its Backups.'
  return `Another program has changed this campaign by putting another copy in its place, which is now on the screen. ${kept}`
}

const notDone = (campaign: OpenCampaign) => `${changedElsewhere(campaign)} Look again, then retry.`

/** The app behind either host: the campaign that is open, and those that were. */
export class Service extends EventEmitter<Events> {
  readonly backups: Backups
  readonly known: KnownCampaigns
  readonly log: ErrorLog
  readonly blanking: Blanking
  readonly phones: Phones
  readonly jobs = new CampaignJobs(this)
  readonly uploads = new Uploads()
  current: OpenCampaign | null = null
  /** Why the campaign that should be open is not. */
  fault: FileFault | null = null
  /** Why the file of the campaign that is open cannot be reached. */
  outOfReach: string | null = null
  /** The open campaign's, and those of any that are closing and have a last backup to finish. */
  readonly schedules = new Map<OpenCampaign, BackupSchedule>()
  /** The file's generation, as the pages know it. */
  private shown = 0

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
    this.shown = campaign?.generation ?? 0
    if (campaign) {
      this.schedules.set(
        campaign,
        new BackupSchedule(campaign, this.backups, (why) =>
          this.complain('backup', why, 'The automatic backup failed. '),
        ),
      )
    }
    // A campaign that could not be opened stays the one to reopen: its drive may be back by then.
    if (!fault) this.known.remember(campaign)
    this.setOutOfReach(null)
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
        if (campaign.generation !== this.shown) refuse(notDone(campaign))
        if (intent && intent.campaign !== campaign.record.uuid) refuse('That was meant for another campaign.')
        const earlier = intent && resultOf(context.file, intent.id)
        const changed = earlier ? [] : change(context)
        written = earlier ?? replyTo(context.file, changed)
        if (intent && !earlier) recordIntent(context.file, intent.id, written)
        return changed
      })
    } catch (problem) {
      if (problem instanceof FileFault ? problem.kind !== 'busy' : campaign.generation !== this.shown) this.checkFile()
      throw problem
    }
    this.schedules.get(campaign)?.noteChange(changes)
    this.setOutOfReach(null)
    this.emit('changed', changes)
    return written
  }

  /** Brings the pages into line with whatever has happened to the file. */
  checkFile(): void {
    const { current, fault } = this
    if (!current) return void (fault && !fault.lasting && this.openOrExplain(fault.file))
    try {
      current.catchUp()
    } catch (problem) {
      if (!(problem instanceof FileFault)) throw problem
      if (problem.lasting) this.giveUp(problem)
      else if (problem.kind !== 'busy') this.setOutOfReach(problem.message)
      return
    }
    this.setOutOfReach(null)
    if (current.generation === this.shown) return
    this.shown = current.generation
    // No backup has what another program wrote, and the recent writes cannot make it again.
    this.schedules.get(current)?.backUpSoon()
    this.emit('changed', null)
    this.emit('event', { type: current.replaced ? 'complaint' : 'notice', message: changedElsewhere(current) })
  }

  /** Opens the campaign that could not be opened if it is now whole, as it is once a sync tool has finished writing. */
  async lookAgain(): Promise<void> {
    const { fault } = this
    if (!fault?.lasting) return this.checkFile()
    try {
      // Opening checks that the file is ours and plays any journal into it, but does not read a large one through.
      OpenCampaign.open(fault.file, this.chance, this.backups).close()
      if ((await THREADS.backup.run('isSound', fault.file)) && this.fault === fault) this.open(fault.file)
    } catch (problem) {
      if (!(asFault(problem, fault.file) instanceof FileFault)) throw problem
    }
  }

  /** The sentence for whatever was thrown. What nobody expected also goes to the log. */
  explain(where: string, thrown: unknown): string {
    const problem = this.current ? asFault(thrown, this.current.file.path) : thrown
    if (problem instanceof FileFault && problem.lasting && problem.file === this.current?.file.path) {
      // Pages read before another program overwrote the file can make a sound one look damaged.
      const { shown } = this
      this.checkFile()
      if (this.current && this.shown !== shown) return notDone(this.current)
      if (this.current) this.giveUp(problem)
    }
    if (problem instanceof Refusal) return problem.message
    console.error(problem)
    this.log.add(where, problem)
    return `Something went wrong, and nothing was changed. The details are in ${this.log.file}.`
  }

  /** For a failure that no call is waiting to hear of. */
  complain(where: string, problem: unknown, preface = ''): void {
    const message = this.explain(where, problem)
    // The start screen may be saying so already.
    if (message !== this.fault?.message) this.emit('event', { type: 'complaint', message: preface + message })
  }

  /** Every write is a transaction, so an error that nothing caught leaves the campaign whole, and play can go on. */
  catchStrayErrors(): void {
    process.on('uncaughtException', (problem) => this.complain('main process', problem))
    process.on('unhandledRejection', (problem) => this.complain('main process', problem))
  }

  private giveUp(fault: FileFault): void {
    this.campaign.recent.rescue()
    this.release(this.campaign)
    this.show(null, fault)
  }

  private setOutOfReach(reason: string | null): void {
    if (reason === this.outOfReach) return
    this.outOfReach = reason
    this.emit('event', { type: 'outOfReach', reason })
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
    this.checkFile()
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
