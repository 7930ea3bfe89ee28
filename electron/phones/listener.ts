import http from 'node:http'
import type { Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import type { TokenBucket } from 'limiter'
import { WebSocketServer, type WebSocket } from 'ws'
import { isFor, listen } from '../web/listening'
import { loadFiles, type ServedFile } from './files'
import { bucketFor, PHONE_LIMITS } from './limits'
import type { Sessions } from './sessions'

const BEAT_MS = 5_000
const SLOW_REQUEST_MS = 5_000
const IDLE_MS = 15_000
/** Opening a WebSocket has a screen worked out, so it counts as this many requests. */
const UPGRADE_COST = 10
const REMEMBERED_ADDRESSES = 1_000

export interface Listener {
  port: number
  url: string
  close(): void
}

/** Counts each address's connections and requests. */
class Callers {
  private readonly everyone = bucketFor('network')
  private readonly known = new Map<string, { open: number; bucket: TokenBucket }>()

  private of({ remoteAddress = '' }: Socket) {
    if (this.known.size > REMEMBERED_ADDRESSES) {
      for (const [address, { open }] of this.known) if (!open) this.known.delete(address)
    }
    const caller = this.known.get(remoteAddress) ?? { open: 0, bucket: bucketFor('address', this.everyone) }
    this.known.set(remoteAddress, caller)
    return caller
  }

  mayAsk(socket: Socket, cost = 1): boolean {
    return this.of(socket).bucket.tryRemoveTokens(cost)
  }

  mayConnect(socket: Socket): boolean {
    const caller = this.of(socket)
    socket.once('close', () => caller.open--)
    return ++caller.open <= PHONE_LIMITS.connectionsPerAddress && this.mayAsk(socket)
  }
}

function sendFile(file: ServedFile, { headers }: http.IncomingMessage, response: http.ServerResponse): void {
  const gzipped = headers['accept-encoding']?.includes('gzip')
  const body = gzipped ? file.gzipped : file.plain
  response.writeHead(200, {
    ...file.headers,
    'Content-Length': body.length,
    ...(gzipped && { 'Content-Encoding': 'gzip' }),
  })
  response.end(body)
}

/** Carries one page's messages, and hangs up on it if it floods, stops reading or goes silent. */
function carry(page: WebSocket, sessions: Sessions, token: string, address: string): void {
  const send = (text: string) => (page.bufferedAmount > PHONE_LIMITS.unsentBytes ? page.terminate() : page.send(text))
  const connection = sessions.connect(token, {
    address,
    send,
    close() {
      page.close()
      setTimeout(() => page.terminate(), 1_000).unref()
    },
  })

  const bucket = bucketFor('messages')
  let unansweredBeats = 0
  const limited =
    <Data>(hear: (data: Data) => void) =>
    (data: Data) => {
      if (!bucket.tryRemoveTokens(1)) page.terminate()
      else if (page.readyState === page.OPEN) hear(data)
    }
  const beating = setInterval(() => {
    if (++unansweredBeats > 2) return page.terminate()
    page.ping()
    send('{"type":"beat"}')
  }, BEAT_MS)

  const hearMessage = limited((data: unknown) => connection.receive(String(data)))
  const hearPing = limited((data: Buffer) => page.pong(data))
  const hearPong = limited(() => (unansweredBeats = 0))
  page.on('message', hearMessage).on('ping', hearPing).on('pong', hearPong)
  page.on('error', () => page.terminate())
  page.on('close', () => {
    clearInterval(beating)
    connection.close()
  })
}

/** The phones' own server, on one address. It has their page's files and `sessions`, and nothing else. */
export async function listenForPhones(sessions: Sessions, folder: string, address: string, wantedPort: number) {
  const files = await loadFiles(folder)
  const server = http.createServer({
    maxHeaderSize: 8_192,
    headersTimeout: SLOW_REQUEST_MS,
    requestTimeout: SLOW_REQUEST_MS,
    connectionsCheckingInterval: 1_000,
  })
  server.maxConnections = PHONE_LIMITS.connections
  server.timeout = IDLE_MS
  const port = await listen(server, address, wantedPort).catch(() => listen(server, address, 0))
  const { origin } = new URL(`http://${address}:${port}`)

  const callers = new Callers()
  server.on('connection', (socket) => callers.mayConnect(socket) || socket.destroy())
  // A failure to accept one connection leaves the server listening.
  server.on('error', (problem) => console.error(problem))

  server.on('request', (request, response) => {
    const { socket, method, headers, url = '' } = request
    const refuse = (status: number) => void response.writeHead(status, { Connection: 'close' }).end()
    if (!callers.mayAsk(socket)) return void socket.destroy()
    if (!isFor(origin, request)) return refuse(403)
    if (method !== 'GET' || headers['content-length'] || headers['transfer-encoding']) return refuse(405)
    const file = files.get(url.split('?')[0] ?? '')
    return file ? sendFile(file, request, response) : refuse(404)
  })

  const pages = new WebSocketServer({
    noServer: true,
    maxPayload: PHONE_LIMITS.messageBytes,
    maxFragments: 8,
    autoPong: false,
    // The GM's commands get in between a phone's messages.
    allowSynchronousEvents: false,
  })
  server.on('upgrade', (request, socket: Duplex, head) => {
    const refuse = (status: number) =>
      void socket.end(`HTTP/1.1 ${status} ${http.STATUS_CODES[status]}\r\n\r\n`, () => socket.destroy())
    socket.on('error', () => socket.destroy())
    if (!callers.mayAsk(request.socket, UPGRADE_COST)) return refuse(429)
    if (!isFor(origin, request) || request.headers.origin === undefined) return refuse(403)
    const token = URL.parse(request.url ?? '', origin)?.searchParams.get('token') ?? ''
    const { remoteAddress = '' } = request.socket
    if (!sessions.hasRoomFor(token, remoteAddress)) return refuse(503)
    pages.handleUpgrade(request, socket, head, (page) => carry(page, sessions, token, remoteAddress))
  })

  return { port, url: origin, close: () => server.close().closeAllConnections() } satisfies Listener
}
