import { refuse } from '@shared/engine/refusal'
import { THREADS } from '../jobs/threads'
import { asFault, FileFault } from '../storage/faults'
import { OpenCampaign } from './open-campaign'
import type { Service } from './service'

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

/** Notices that the open campaign's file has been changed, damaged or taken away by something else. */
export class FileWatch {
  /** Why the file of the campaign that is open cannot be reached. */
  outOfReach: string | null = null
  /** The file's generation, as the pages know it. */
  private shown = 0

  constructor(private readonly service: Service) {}

  /** For when a campaign has been opened or closed. */
  restart(): void {
    this.shown = this.service.current?.generation ?? 0
    this.setOutOfReach(null)
  }

  /** Whether the file has a change that the pages have not been shown. */
  get hasChanged(): boolean {
    return this.service.campaign.generation !== this.shown
  }

  refuseIfChanged(): void {
    if (this.hasChanged) refuse(notDone(this.service.campaign))
  }

  /** Brings the pages into line with whatever has happened to the file. */
  check(): void {
    const { service } = this
    const { current, fault } = service
    if (!current) return void (fault && !fault.lasting && service.openOrExplain(fault.file))
    try {
      current.catchUp()
    } catch (problem) {
      if (!(problem instanceof FileFault)) throw problem
      if (problem.lasting) this.giveUp(problem)
      else if (problem.kind !== 'busy') this.setOutOfReach(problem.message)
      return
    }
    this.setOutOfReach(null)
    if (!this.hasChanged) return
    this.shown = current.generation
    // No backup has what another program wrote, and the recent writes cannot make it again.
    service.schedules.get(current)?.backUpSoon()
    service.emit('changed', null)
    service.emit('event', { type: current.replaced ? 'complaint' : 'notice', message: changedElsewhere(current) })
  }

  /** Opens the campaign that could not be opened if it is now whole, as it is once a sync tool has finished writing. */
  async lookAgain(): Promise<void> {
    const { service } = this
    const { fault } = service
    if (!fault?.lasting) return this.check()
    try {
      // Opening checks that the file is ours and plays any journal into it, but does not read a large one through.
      OpenCampaign.open(fault.file, service.chance, service.backups).close()
      if ((await THREADS.backup.run('isSound', fault.file)) && service.fault === fault) service.open(fault.file)
    } catch (problem) {
      if (!(asFault(problem, fault.file) instanceof FileFault)) throw problem
    }
  }

  /** Closes a campaign that has shown a lasting fault, unless another program's change explains it. Gives what to say. */
  meet(fault: FileFault): string {
    const { service, shown } = this
    // Pages read before another program overwrote the file can make a sound one look damaged.
    this.check()
    if (service.current && this.shown !== shown) return notDone(service.current)
    if (service.current) this.giveUp(fault)
    return fault.message
  }

  setOutOfReach(reason: string | null): void {
    if (reason === this.outOfReach) return
    this.outOfReach = reason
    this.service.emit('event', { type: 'outOfReach', reason })
  }

  private giveUp(fault: FileFault): void {
    const { service } = this
    service.campaign.recent.rescue()
    service.release(service.campaign)
    service.show(null, fault)
  }
}
