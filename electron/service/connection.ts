import { z } from 'zod'
import type { Reply } from '@shared/api/call'
import type { PageEvent } from '@shared/api/updates'
import { parseOrRefuse } from '@shared/engine/records/fields'
import { LIMITS, REQUEST_TOO_LARGE } from '@shared/engine/records/limits'
import { refuse } from '@shared/engine/refusal'
import type { Change } from '../storage/changes'
import { JsonText, type Handler } from './handler'
import type { Host } from './host'
import { PageCache } from './page-cache'
import { explain } from './problems'
import type { Service } from './service'

const files = import.meta.glob<Handler[]>('./handlers/*.ts', { eager: true, import: 'handlers' })
const handlers = new Map(Object.values(files).flatMap((list) => list.map((handler) => [handler.call.name, handler])))

/** Answers one call. Whatever goes wrong becomes a sentence. */
async function answerCall(service: Service, host: Host, name: string, input: unknown): Promise<Reply> {
  try {
    const handler = handlers.get(name) ?? refuse(`There is no call named “${name}”.`)
    return { ok: true, value: await handler.answer(service, parseOrRefuse(handler.call.input, input), host) }
  } catch (problem) {
    return { ok: false, error: explain(service, name, problem) }
  }
}

const textOf = (reply: Reply) =>
  reply.ok && reply.value instanceof JsonText ? `{"ok":true,"value":${reply.value.text}}` : JSON.stringify(reply)

/** A page's end of either transport. Everything crosses as JSON text. */
export interface Connection {
  receive(text: string): Promise<void>
  close(): void
}

const requestSchema = z.object({ id: z.number(), name: z.string(), input: z.unknown() })

function readRequest(text: string) {
  try {
    return requestSchema.parse(JSON.parse(text))
  } catch {
    return { id: 0, name: '', input: null }
  }
}

/** Connects one of the GM's pages: it is sent everything at once, and after that what changes. */
export function connectPage(service: Service, host: Host, send: (text: string) => void): Connection {
  const cache = new PageCache()
  const tell = (event: PageEvent) => send(JSON.stringify(event))
  const refresh = (changes: Change[] | null) => {
    const { current, fault } = service
    if (!current) return tell({ type: 'closed', problem: fault?.message ?? null })
    try {
      tell({ type: 'update', update: current.file.reading(() => cache.update(current.file, changes)) })
    } catch (problem) {
      // The command is on disk, and must not be reported as failed because a page could not be told of it.
      tell({ type: 'complaint', message: explain(service, 'update', problem) })
    }
  }
  service.on('changed', refresh).on('event', tell)
  refresh(null)
  if (service.watch.outOfReach) tell({ type: 'outOfReach', reason: service.watch.outOfReach })

  return {
    async receive(text) {
      const { id, name, input } = readRequest(text)
      const tooLarge = Buffer.byteLength(text) > LIMITS.requestBytes
      const reply: Reply = tooLarge
        ? { ok: false, error: REQUEST_TOO_LARGE }
        : await answerCall(service, host, name, input)
      send(`{"type":"reply","id":${id},"reply":${textOf(reply)}}`)
    },
    close: () => void service.off('changed', refresh).off('event', tell),
  }
}
