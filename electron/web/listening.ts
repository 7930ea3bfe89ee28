import { once } from 'node:events'
import type http from 'node:http'

/** Gives the port, which is the system's choice if 0 was asked for. */
export async function listen(server: http.Server, host: string, port: number): Promise<number> {
  await once(server.listen(port, host), 'listening')
  const address = server.address()
  return typeof address === 'object' && address ? address.port : port
}

/** False for a request that another site's page made, whether under its own name or under one that it pointed here. */
export const isFor = (origin: string, { headers }: http.IncomingMessage) =>
  `http://${headers.host}` === origin && (headers.origin ?? origin) === origin
