import { isMarkedAsUntransferable, type MessagePort } from 'node:worker_threads'
import { Refusal } from '@shared/engine/refusal'
import type { Change } from '../storage/changes'
import { FileFault, type FaultKind } from '../storage/faults'
import type { JobName } from './jobs'

export type ChangedRow = Pick<Change, 'table' | 'id' | 'after'>

/** Starts a job. All else that is said about it goes over `port`. */
export interface JobRequest {
  name: JobName
  input: unknown
  /** The campaign file's path, or its bytes if it is no longer there. */
  campaign?: string | Uint8Array
  port: MessagePort
}

/** Structured cloning keeps neither an error's class nor its code. */
type PackedError =
  | { type: 'fault'; kind: FaultKind; file: string }
  | { type: 'refusal'; message: string }
  | { type: 'error'; message: string; stack?: string; code?: unknown; syscall?: unknown }

export type FromJob<Result> =
  | { type: 'progress'; label: string; done: number; of: number }
  /** The records have been copied. The answer is the rows that have changed since the job was asked for. */
  | { type: 'copied' }
  | { type: 'done'; result: Result }
  | { type: 'failed'; error: PackedError }

export function packError(problem: unknown): PackedError {
  if (problem instanceof FileFault) return { type: 'fault', kind: problem.kind, file: problem.file }
  if (problem instanceof Refusal) return { type: 'refusal', message: problem.message }
  const error = problem instanceof Error ? problem : new Error(String(problem))
  const { message, stack } = error
  return { type: 'error', message, stack, code: Reflect.get(error, 'code'), syscall: Reflect.get(error, 'syscall') }
}

export function unpackError(packed: PackedError): Error {
  if (packed.type === 'fault') return new FileFault(packed.kind, packed.file)
  return packed.type === 'refusal' ? new Refusal(packed.message) : Object.assign(new Error(), packed)
}

/** The buffers in a message that can be handed over, and so need not be copied. The sender loses them. */
export function buffersIn(value: unknown): ArrayBuffer[] {
  if (!(value instanceof Uint8Array))
    return value && typeof value === 'object' ? Object.values(value).flatMap(buffersIn) : []
  const { buffer } = value
  const isItsOwn = buffer instanceof ArrayBuffer && buffer.byteLength === value.byteLength
  return isItsOwn && !isMarkedAsUntransferable(buffer) ? [buffer] : []
}

/** Empties those buffers now. A thread that has gone idle might not collect them for minutes. */
export const free = (value: unknown) => buffersIn(value).forEach((buffer) => buffer.transfer(0))

/** A Buffer arrives as a plain Uint8Array. This copies nothing. */
export const asBuffer = ({ buffer, byteOffset, byteLength }: Uint8Array) => Buffer.from(buffer, byteOffset, byteLength)
