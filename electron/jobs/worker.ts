import os from 'node:os'
import { parentPort, receiveMessageOnPort } from 'node:worker_threads'
import { refuse } from '@shared/engine/refusal'
import type { CampaignToRead } from '../service/open-campaign'
import { JOBS, type JobContext } from './jobs'
import { buffersIn, free, packError, type ChangedRow, type FromJob, type JobRequest } from './messages'

// The entry of a job thread. It runs one job at a time.

// Commands come first when cores are short. Elsewhere than on Linux, this would lower the whole process.
if (process.platform === 'linux') os.setPriority(Math.min(os.getPriority() + 10, os.constants.priority.PRIORITY_LOW))

async function run({ name, input, campaign, port }: JobRequest): Promise<void> {
  const tell = (message: FromJob<unknown>) => port.postMessage(message, buffersIn(message))
  const stop = () => refuse('That was cancelled.')
  /** The main thread says null to cancel. */
  const checkWanted = () => receiveMessageOnPort(port) && stop()

  async function changedMeanwhile(): Promise<ChangedRow[]> {
    tell({ type: 'copied' })
    return (await new Promise<ChangedRow[] | null>((resolve) => port.once('message', resolve))) ?? stop()
  }

  let snapshot: CampaignToRead | undefined
  const context: JobContext = {
    progress(label, done, of) {
      checkWanted()
      tell({ type: 'progress', label, done, of })
    },
    async campaign() {
      const { takeSnapshot } = await import('./snapshot')
      return (snapshot ??= await takeSnapshot(campaign ?? refuse('No campaign is open.'), changedMeanwhile))
    },
  }

  let ending: FromJob<unknown>
  try {
    checkWanted()
    ending = { type: 'done', result: await Reflect.apply(JOBS[name], undefined, [input, context]) }
  } catch (problem) {
    ending = { type: 'failed', error: packError(problem) }
  }
  // Whoever waits for the job may be about to replace the file.
  snapshot?.file.close()
  tell(ending)
  free(input)
}

let latest = Promise.resolve()
parentPort?.on('message', (request: JobRequest) => (latest = latest.then(() => run(request))))
