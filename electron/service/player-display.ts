import type { Connection } from './connection'
import type { Service } from './service'

/** Connects a player display. It is only ever told things: nothing that it sends is read. */
export function connectDisplay(_service: Service, _send: (text: string) => void): Connection {
  return { receive: async () => {}, close() {} }
}
