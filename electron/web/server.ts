import { randomBytes, timingSafeEqual } from 'node:crypto'
import http from 'node:http'
import path from 'node:path'
import sirv from 'sirv'
import { WebSocketServer } from 'ws'
import { z } from 'zod'
import { LIMITS } from '@shared/engine/records/limits'
import { refuse } from '@shared/engine/refusal'
import { connectPage } from '../service/connection'
import { DataFile } from '../service/data-folder'
import type { Host } from '../service/host'
import { connectDisplay } from '../service/player-display'
import type { Service } from '../service/service'
import { download } from './download'
import { isFor, listen } from './listening'
import { PAGE_HEADERS, PAGES_FOLDER } from './pages'

const LOOPBACK = '127.0.0.1'

const token = z
  .string()
  .min(32)
  .default(() => randomBytes(24).toString('base64url'))
const addressSchema = z.object({
  port: z.number().int().min(0).max(65_535).default(0),
  gmToken: token,
  displayToken: token,
})

const same = (a: string, b: string) =>
  a.length === b.length && timingSafeEqual(Buffer.from(a, 'utf16le'), Buffer.from(b, 'utf16le'))

/** Serves the app to a browser on this computer. The port and tokens are kept, so that a page can reconnect. */
export async function serve(service: Service, chosenPort?: number): Promise<{ url: string; close(): void }> {
  const saved = new DataFile(path.join(service.dataDir, 'browser.json'), addressSchema)
  const address = saved.read()
  const server = http.createServer()
  const port = await (chosenPort === undefined
    ? listen(server, LOOPBACK, address.port).catch(() => listen(server, LOOPBACK, 0))
    : listen(server, LOOPBACK, chosenPort).catch(() =>
        refuse(`Port ${chosenPort} is in use or not allowed. Choose another.`),
      ))
  saved.write({ ...address, port })

  const origin = `http://${LOOPBACK}:${port}`
  const assets = sirv(PAGES_FOLDER, { etag: true })
  server.on('request', (request, response) => {
    if (!isFor(origin, request)) return void response.writeHead(403).end()
    response.setHeaders(new Headers(PAGE_HEADERS))
    assets(request, response)
  })

  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.requestBytes })
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy())
    const given = URL.parse(request.url ?? '', origin)?.searchParams.get('token') ?? ''
    const isGm = same(given, address.gmToken)
    if (!isFor(origin, request) || !(isGm || same(given, address.displayToken))) {
      return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
    }
    sockets.handleUpgrade(request, socket, head, (page) => {
      const send = (text: string) => page.send(text)
      const host: Host = {
        placeCampaign: async (suggested) => suggested,
        saveFile: (name, bytes) => download(page, name, bytes),
        openPlayerDisplay: () => `${origin}/players.html#${address.displayToken}`,
      }
      const connection = isGm ? connectPage(service, host, send) : connectDisplay(service, send)
      page.on('message', (data) => void connection.receive(String(data)))
      page.on('close', connection.close).on('error', connection.close)
    })
  })

  return {
    url: `${origin}/#${address.gmToken}`,
    close() {
      for (const page of sockets.clients) page.terminate()
      server.close().closeAllConnections()
    },
  }
}
