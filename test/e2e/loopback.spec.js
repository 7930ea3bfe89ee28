import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { expect, test } from '@playwright/test'
import { WebSocket } from 'ws'
import { App } from './app.js'

test.describe.configure({ mode: 'default' })

let app, port, token
test.beforeAll(async () => {
  app = await new App().start()
  port = new URL(app.url).port
  token = new URL(app.url).hash.slice(1)
})
test.afterAll(() => app.stop())

/** Sends the path exactly as it is given. */
async function get(target, headers = {}) {
  const [response] = await once(http.get({ host: '127.0.0.1', port, path: target, headers }), 'response')
  return response.resume()
}

const socketFor = (query, headers) => new WebSocket(`ws://127.0.0.1:${port}/${query}`, { headers })

const outcomeOf = (socket) =>
  once(socket, 'open').then(
    () => socket.terminate() ?? 'open',
    ({ message }) => message,
  )

test('the socket wants the token, our Host and our Origin', async () => {
  const refused = 'Unexpected server response: 403'
  expect(await outcomeOf(socketFor(`?token=${token}`, { Origin: `http://127.0.0.1:${port}` }))).toBe('open')
  for (const query of ['', '?token=', `?token=${token.slice(1)}`, `?token=${'é'.repeat(token.length)}`, '?token=%']) {
    expect(await outcomeOf(socketFor(query)), query).toBe(refused)
  }
  for (const headers of [
    { Origin: 'https://elsewhere.invalid' },
    { Origin: 'null' },
    { Host: `elsewhere.invalid:${port}` },
  ]) {
    expect(await outcomeOf(socketFor(`?token=${token}`, headers)), JSON.stringify(headers)).toBe(refused)
    expect((await get('/', headers)).statusCode).toBe(403)
  }
})

test('only the pages’ own files are served, under a strict policy', async () => {
  const page = await get('/')
  expect(page.statusCode).toBe(200)
  expect(page.headers['content-security-policy']).toMatch(/^default-src 'self';/)
  const outside = [
    '/../main/cli.js',
    '/%2e%2e/main/cli.js',
    '/assets/..%2f..%2fmain/cli.js',
    '/..\\main\\cli.js',
    '/%',
    '/%00',
  ]
  for (const target of [...outside, encodeURI(`/${path.join(app.folder, 'browser.json')}`)]) {
    expect((await get(target)).statusCode, target).toBe(404)
  }
})

test('the players’ token reaches none of the GM’s calls', async () => {
  const { displayToken } = JSON.parse(fs.readFileSync(path.join(app.folder, 'browser.json')))
  const socket = socketFor(`?token=${displayToken}`)
  await once(socket, 'open')
  socket.send(JSON.stringify({ id: 1, name: 'newCampaign', input: { name: 'Theirs', rules: 'saga-machine' } }))
  socket.close()
  await once(socket, 'close')
  expect(await app.call('listCampaigns')).toEqual([])
})

test('a message that is no request gets a refusal, and the app goes on', async () => {
  const socket = socketFor(`?token=${token}`)
  await once(socket, 'message')
  for (const text of ['', '{', 'null', '{"id":1,"name":"constructor"}', Buffer.from([0xff, 0])]) {
    socket.send(text)
    const [data] = await once(socket, 'message')
    expect(JSON.parse(data).reply).toEqual({ ok: false, error: expect.stringContaining('There is no call named') })
  }
  socket.terminate()
})
