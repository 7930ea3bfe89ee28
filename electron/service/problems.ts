import { Refusal } from '@shared/engine/refusal'
import { asFault, FileFault } from '../storage/faults'
import type { Service } from './service'

/** The sentence for whatever was thrown. What nobody expected also goes to the log. */
export function explain({ current, watch, log }: Service, where: string, thrown: unknown): string {
  const problem = current ? asFault(thrown, current.file.path) : thrown
  if (problem instanceof FileFault && problem.lasting && problem.file === current?.file.path) return watch.meet(problem)
  if (problem instanceof Refusal) return problem.message
  console.error(problem)
  log.add(where, problem)
  return `Something went wrong, and nothing was changed. The details are in ${log.file}.`
}

/** For a failure that no call is waiting to hear of. */
export function complain(service: Service, where: string, problem: unknown, preface = ''): void {
  const message = explain(service, where, problem)
  // The start screen may be saying so already.
  if (message !== service.fault?.message) service.emit('event', { type: 'complaint', message: preface + message })
}

/** Every write is a transaction, so an error that nothing caught leaves the campaign whole, and play can go on. */
export function catchStrayErrors(service: Service): void {
  process.on('uncaughtException', (problem) => complain(service, 'main process', problem))
  process.on('unhandledRejection', (problem) => complain(service, 'main process', problem))
}
