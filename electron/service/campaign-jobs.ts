import type { FileJob } from '@shared/api/calls/files'
import { Refusal } from '@shared/engine/refusal'
import type { InputOf, JobName, ResultOf } from '../jobs/jobs'
import type { JobThread } from '../jobs/threads'
import type { Change } from '../storage/changes'
import type { Service } from './service'

/** The jobs that are reading the open campaign on other threads. */
export class CampaignJobs {
  private readonly running = new Set<{ stopper: AbortController; ended: Promise<unknown> }>()
  private readonly newest = new Map<FileJob, AbortController>()

  constructor(private readonly service: Service) {}

  /** Of each kind of work, only the newest is wanted. Gives the signal that says when this no longer is. */
  begin(kind: FileJob): AbortSignal {
    this.drop(kind)
    const controller = new AbortController()
    this.newest.set(kind, controller)
    return controller.signal
  }

  drop(kind: FileJob, reason = new Refusal('That was cancelled.')): void {
    this.newest.get(kind)?.abort(reason)
  }

  /** Runs a job on the open campaign, and tells the pages how far it is. */
  async run<Name extends JobName>(
    thread: JobThread,
    name: Name,
    input: InputOf<Name>,
    signal?: AbortSignal,
  ): Promise<ResultOf<Name>> {
    const { service } = this
    service.watch.check()
    const { file } = service.campaign
    const stopper = new AbortController()
    let changed: Change[][] | null = []
    const note = (changes: Change[] | null) => {
      if (changes) changed?.push(changes)
      else if (changed) stopper.abort(new Refusal('Another program changed the campaign just then. Try again.'))
    }

    service.on('changed', note)
    const ended = thread.run(name, input, {
      // A file that has been moved or deleted can still be read through the connection that has it open.
      campaign: service.watch.outOfReach ? file.db.serialize() : file.path,
      changedMeanwhile() {
        const rows = changed?.flat().map(({ table, id, after }) => ({ table, id, after })) ?? []
        changed = null
        return rows
      },
      progress: (label, done, of) => service.emit('event', { type: 'progress', label, done, of }),
      signal: AbortSignal.any(signal ? [signal, stopper.signal] : [stopper.signal]),
    })
    const job = { stopper, ended }
    this.running.add(job)
    try {
      return await ended
    } finally {
      this.running.delete(job)
      service.off('changed', note)
    }
  }

  /** Resolves once no job has the campaign's file open, as Windows requires of a file that is to be replaced. */
  async stop(): Promise<void> {
    const reason = new Refusal('The campaign was closed before that was done.')
    for (const controller of this.newest.values()) controller.abort(reason)
    for (const { stopper } of this.running) stopper.abort(reason)
    while (this.running.size) await Promise.allSettled([...this.running].map(({ ended }) => ended))
  }
}
