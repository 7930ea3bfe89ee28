// The least that any tracker which saves first could take here: an empty page, the socket, and a commit of one row.
import { once } from 'node:events'
import http from 'node:http'
import path from 'node:path'
import Database from 'better-sqlite3'
import { WebSocketServer } from 'ws'
import { removeFolder, scratchFolder } from '../fixtures/scratch'
import { slowed, timeKey } from './support/frames'
import { VIEWPORT } from './support/scene'

const PAGE = `<!doctype html><p>0</p><script>
  const socket = new WebSocket('ws://' + location.host)
  socket.onmessage = ({ data }) => (document.querySelector('p').textContent = data)
  addEventListener('keydown', () => socket.send(''))
</script>`

export async function measure({ browser }) {
  const folder = scratchFolder()
  const db = new Database(path.join(folder, 'floor.db'))
  db.exec('PRAGMA synchronous = EXTRA; CREATE TABLE turns (turn); INSERT INTO turns VALUES (0)')
  const nextTurn = db.prepare('UPDATE turns SET turn = turn + 1 RETURNING turn').pluck()

  const server = http.createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(PAGE))
  new WebSocketServer({ server }).on('connection', (socket) =>
    socket.on('message', () => socket.send(String(nextTurn.all()))),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const page = await browser.newPage(VIEWPORT)
  await page.goto(`http://127.0.0.1:${server.address().port}`)
  const press = () => timeKey(page, 'n', { shows: 'p' })
  const rows = [
    { name: 'The floor: an empty page that saves one row', ...(await press()) },
    { name: 'The floor, slowed four times', ...(await slowed(page, press)) },
  ]
  await page.close()
  server.close()
  db.close()
  removeFolder(folder)
  return rows
}
