import { MessageChannel, Worker } from 'node:worker_threads'
import type { Progress } from '../files/progress'
import type { InputOf, JobName, ResultOf } from './jobs'
import { buffersIn, unpackError, type ChangedRow, type FromJob, type JobRequest } from './messages'

/** Long enough for a second try to find its code loaded. */
const IDLE_MS = 15_000

export interface JobOptions {
  campaign?: JobRequest['campaign']
  /** Asked once, when the job has copied the campaign's records. */
  changedMeanwhile?: () => ChangedRow[]
  progress?: Progress
  /** The job stops at its next report of progress, and is rejected with the signal's reason. */
  signal?: AbortSignal
}

/** A worker thread, which starts with its first job and ends when it has been idle for a while, which frees its memory. */
export class JobThread {
  private worker?: Worker
  private holds = 0
  private idle?: AbortSignal
  /** Rejects each job that is not over. */
  private readonly unfinished = new Set<(problem: unknown) => void>()

  constructor(private readonly idleMs = IDLE_MS) {}

  private start(entry: URL): Worker {
    const worker = new Worker(entry, { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 12 } })
    const died = (problem: unknown) => {
      if (this.worker !== worker) return
      this.worker = undefined
      for (const reject of this.unfinished) reject(problem)
    }
    worker.on('error', died).on('exit', (code) => died(new Error(`A job’s thread ended with code ${code}.`)))
    // It is a job's port that keeps the process alive.
    worker.unref()
    return worker
  }

  /** Keeps the thread, and what its jobs have left in it, until the function that this gives is called. */
  hold(): () => void {
    this.holds++
    this.idle = undefined
    return () => {
      if (--this.holds) return
      const idle = (this.idle = AbortSignal.timeout(this.idleMs))
      idle.onabort = () => {
        if (this.idle !== idle) return
        void this.worker?.terminate()
        this.worker = undefined
      }
    }
  }

  /** Settles only once the job has let go of the campaign's file. The input's buffers are handed over. */
  async run<Name extends JobName>(name: Name, input: InputOf<Name>, options: JobOptions = {}): Promise<ResultOf<Name>> {
    const { campaign, changedMeanwhile, progress, signal } = options
    const { WORKER } = await import('./entry')
    signal?.throwIfAborted()

    const { promise, resolve, reject } = Promise.withResolvers<ResultOf<Name>>()
    const { port1: port, port2 } = new MessageChannel()
    const cancel = () => port.postMessage(null)
    port.on('message', (message: FromJob<ResultOf<Name>>) => {
      if (message.type === 'done') resolve(message.result)
      else if (message.type === 'failed') reject(unpackError(message.error))
      else if (message.type === 'copied') port.postMessage(changedMeanwhile?.() ?? [])
      else progress?.(message.label, message.done, message.of)
    })

    const release = this.hold()
    this.unfinished.add(reject)
    signal?.addEventListener('abort', cancel)
    try {
      const request: JobRequest = { name, input, campaign, port: port2 }
      this.worker ??= this.start(WORKER)
      this.worker.postMessage(request, [port2, ...buffersIn(input)])
      return await promise
    } finally {
      signal?.removeEventListener('abort', cancel)
      this.unfinished.delete(reject)
      port.close()
      release()
      signal?.throwIfAborted()
    }
  }
}

/** One for each kind of work, so that a PDF never queues behind a backup. */
export const THREADS = {
  // The code of these two is quick to load, and what they leave behind can be large.
  backup: new JobThread(500),
  export: new JobThread(500),
  import: new JobThread(),
  print: new JobThread(),
}
