// The least that any tracker which saves first could take here: the socket, a commit of one row, and a change on the page.
import { once } from 'node:events'
import http from 'node:http'
import path from 'node:path'
import Database from 'better-sqlite3'
import { WebSocketServer } from 'ws'
import { removeFolder, scratchFolder } from '../fixtures/scratch'
import { slowed, timeKey } from './support/frames'
import { fightOf, VIEWPORT } from './support/scene'

async function savingServer() {
  const folder = scratchFolder()
  const db = new Database(path.join(folder, 'floor.db'))
  db.exec('PRAGMA synchronous = EXTRA; CREATE TABLE turns (turn); INSERT INTO turns VALUES (0)')
  const nextTurn = db.prepare('UPDATE turns SET turn = turn + 1 RETURNING turn').pluck()

  const server = http.createServer((_, response) => response.setHeader('Content-Type', 'text/html').end('<h2>0</h2>'))
  new WebSocketServer({ server }).on('connection', (socket) =>
    socket.on('message', () => socket.send(String(nextTurn.all()))),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  function close() {
    server.close()
    db.close()
    removeFolder(folder)
  }
  return { host: `127.0.0.1:${server.address().port}`, close }
}

/** Runs in the page. A key saves a row, and then one heading changes and the highlight moves down the rows, if there are any. */
function passTurnsByHand({ host, shows }) {
  const socket = new WebSocket(`ws://${host}`)
  const heading = document.querySelector(shows)
  const rows = [...document.querySelectorAll('.combatant[data-row]')]
  socket.onmessage = ({ data }) => {
    heading.textContent = `Raider ${data}`
    rows.at((data - 1) % rows.length)?.classList.replace('active', 'waiting')
    rows.at(data % rows.length)?.classList.replace('waiting', 'active')
  }
  function send(event) {
    // The benchmark notes a key as it reaches the window, and the app hears of it only after the document.
    event.stopPropagation()
    socket.send('')
  }
  document.addEventListener('keydown', send, true)
}

async function measurePage(page, host, shows, name) {
  await page.evaluate(passTurnsByHand, { host, shows })
  const press = () => timeKey(page, 'n', { shows })
  return [
    { name, ...(await press()) },
    { name: `${name}, slowed`, ...(await slowed(page, press)) },
  ]
}

export async function measureCampaign({ browser, campaign, rules, huge }) {
  if (huge) return []
  const { host, close } = await savingServer()
  const page = await browser.newPage({ ...VIEWPORT, bypassCSP: true })
  await page.goto(`http://${host}`)
  const empty = await measurePage(page, host, 'h2', 'The floor: an empty page')

  const { app } = await fightOf(10, campaign, rules)
  await page.goto(app.url)
  await page.locator('[data-row][aria-current]').waitFor()
  await page.keyboard.press('Shift+X')
  const drawn = await measurePage(page, host, '.inspector h2 button', 'The floor: our page, with none of our code')
  await page.close()
  await app.stop()
  close()
  return [...empty, ...drawn]
}
