import { once } from 'node:events'
import http from 'node:http'
import net from 'node:net'
import { gunzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { GAMES } from '@shared/rules/games'
import { PHONE_LIMITS } from '../../../electron/phones/limits'
import { networksIn } from '../../../electron/phones/networks'
import { demoCampaign } from '../../fixtures/campaigns'
import { acceptAll, PhoneClient, turnPhonesOn } from '../../fixtures/phone'
import { PAGE, phonesOn } from '../../fixtures/phones-on'

async function demo(rules) {
  const gm = await demoCampaign(rules)
  return { gm, ...(await phonesOn(gm)), listed: async () => (await gm.call('readPhones')).phones }
}

async function get(url, path, options = {}) {
  const [response] = await once(http.request(url, { path, agent: false, ...options }).end(), 'response')
  return { status: response.statusCode, headers: response.headers, body: Buffer.concat(await response.toArray()) }
}

test('Phones starts off, and listens only on an address that it offered', async () => {
  const gm = await demoCampaign()
  expect(await gm.call('readPhones')).toEqual({ listening: null, phones: [] })
  const { url } = await phonesOn(gm)
  await expect(gm.call('switchPhones', { address: '127.0.0.2' })).rejects.toThrow('not on that network')
  expect((await get(url, '/')).status).toBe(200)
  gm.restart()
  expect((await gm.call('readPhones')).listening).toBeNull()
  await expect(get(url, '/')).rejects.toThrow('ECONNREFUSED')
})

test('a home network is offered before a campus’s, and those before a virtual one', () => {
  const at = (address, more) => [{ address, family: 'IPv4', internal: false, ...more }]
  const interfaces = {
    lo: at('127.0.0.1', { internal: true }),
    docker0: at('172.17.0.1'),
    eth0: at('203.0.113.9'),
    wlan0: [...at('fe80::1', { family: 'IPv6' }), ...at('192.168.1.20')],
  }
  expect(networksIn(interfaces).map(({ name }) => name)).toEqual(['wlan0', 'eth0', 'docker0'])
})

test('it serves its own page and no other file, and only under its own name', async () => {
  const { url } = await demo()
  const page = await get(url, '/', { headers: { 'accept-encoding': 'gzip' } })
  expect(String(gunzipSync(page.body))).toBe(PAGE)
  expect(page.headers['content-security-policy']).toContain("default-src 'self'")
  for (const path of ['/index.html', '/players.html', '/../browser.json', '/%2e%2e/errors.log', '//', '/constructor']) {
    expect((await get(url, path)).status, path).toBe(404)
  }
  expect((await get(url, '/', { method: 'POST' })).status).toBe(405)
  expect((await get(url, '/', { headers: { host: 'other.example' } })).status).toBe(403)
  for (const headers of [{}, { origin: 'http://other.example' }, { origin: url, host: 'other.example' }]) {
    await expect(new PhoneClient(url).connect(headers)).rejects.toThrow('403')
  }
})

test('a visitor learns only the party’s names, and a token opens nothing until the GM accepts it', async () => {
  const { gm, visit, listed } = await demo()
  await gm.send('editCharacter', { who: gm.named('Odo').id, change: { concealed: true } })
  const phone = await visit('made-up')
  expect(phone.screen).toEqual({ stage: 'choosing', characters: ['Ilsabet', 'Kestrel', 'Thessaly'] })
  expect(await phone.act({ kind: 'pace', label: 'Fast' })).toBe('Ask for a character first.')
  for (const name of ['Odo', 'Mother Brine']) expect(await phone.ask(name)).toMatch(/Choose again/)

  await phone.ask('Kestrel', ' <b>Sam</b>\u202e\n')
  expect(Buffer.from(phone.token, 'base64url')).toHaveLength(24)
  expect(await listed()).toMatchObject([
    { player: '<b>Sam</b>', wanted: 'Kestrel', code: phone.screen.code, accepted: false },
  ])
  expect(await phone.act({ kind: 'pace', label: 'Slow' })).toBe('This device has no character.')
  await acceptAll(gm)
  expect((await visit(phone.token)).view.name).toBe('Kestrel')
})

test('a display is shown the player display, and can do nothing', async () => {
  const { join } = await demo()
  const display = await join(null)
  expect(display.screen).toMatchObject({ stage: 'display', view: { round: expect.any(Number) } })
  expect(await display.act({ kind: 'endTurn', ticket: 1 })).toBe('This device has no character.')
})

test('a token is void once dropped, replaced or given up, and after Phones has been off', async () => {
  const { gm, join, visit, listed } = await demo()
  async function expectVoid(phone, why) {
    await phone.closed
    expect([phone.dropped, (await visit(phone.token)).screen.stage]).toEqual([why, 'choosing'])
  }
  const [first, odo, kestrel] = [await join('Ilsabet'), await join('Odo'), await join('Kestrel')]
  const second = await join('Ilsabet')
  await expectVoid(first, 'Ilsabet has moved to another phone.')
  await gm.call('dropPhone', { id: (await listed()).find(({ wanted }) => wanted === 'Odo').id })
  await expectVoid(odo, 'The GM has dropped this phone.')
  await kestrel.request({ type: 'leave' })
  await expectVoid(kestrel, '')
  await gm.call('switchPhones', { address: null })
  await turnPhonesOn(gm)
  await expectVoid(second, 'The GM has turned Phones off.')
  const last = await join('Odo')
  await gm.call('dropPhone', { id: null })
  await expectVoid(last, 'The GM has dropped this phone.')
  expect(await listed()).toEqual([])
})

test('opening another campaign turns Phones off', async () => {
  const { gm, join } = await demo()
  const phone = await join('Odo')
  await gm.call('newCampaign', { name: 'Other', rules: 'saga-machine' })
  await phone.closed
  expect((await gm.call('readPhones')).listening).toBeNull()
})

test('past the limits on visitors and on waiting, newcomers are refused and a player still gets in', async () => {
  const { join, visit } = await demo()
  const player = await join('Odo')
  for (let n = 0; n < PHONE_LIMITS.waitingPerAddress; n++) expect(await (await visit()).ask('Kestrel')).toBeNull()
  expect(await (await visit()).ask('Kestrel')).toMatch(/^Too many are waiting/)
  for (let n = 1; n < PHONE_LIMITS.visitorsPerAddress; n++) await visit()
  await expect(visit()).rejects.toThrow('503')
  for (let n = 0; n < PHONE_LIMITS.pagesPerToken; n++) expect((await visit(player.token)).view.name).toBe('Odo')
  await player.closed
})

test('a message that is too large, a flood, and too many connections are cut off', async () => {
  const { url, join, visit } = await demo()
  const large = await visit()
  expect(await large.ask(null, 'x'.repeat(PHONE_LIMITS.messageBytes))).toBe('Hung up')

  const flood = await join('Odo')
  const replies = await Promise.all(Array.from({ length: 100 }, () => flood.act({ kind: 'endTurn', ticket: 0 })))
  expect([...new Set(replies)]).toEqual(['That turn is already over.', 'That is too fast. Wait a moment.', 'Hung up'])

  const { port } = new URL(url)
  const sockets = Array.from({ length: PHONE_LIMITS.connectionsPerAddress + 5 }, () =>
    net
      .connect(port, '127.0.0.1')
      .on('error', () => {})
      .resume(),
  )
  await vi.waitFor(() => expect(sockets.filter(({ destroyed }) => destroyed)).toHaveLength(5), 4_000)
  for (const socket of sockets) socket.destroy()
})

const ticket = fc.oneof(fc.integer({ min: 0, max: 3 }), fc.jsonValue({ maxDepth: 1 }))
const act = fc.oneof(
  fc.record({ kind: fc.constantFrom('endTurn', 'appRolls'), ticket }),
  fc.record({ kind: fc.constant('pace'), label: fc.oneof(fc.constantFrom('Fast', 'Slow', '__proto__'), fc.string()) }),
  fc.record({
    kind: fc.constant('roll'),
    ticket,
    typed: fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.array(fc.integer({ min: -2, max: 30 })).map((ns) => ns.join(' ')),
    ),
    asFaces: fc.boolean(),
    ticks: fc.array(fc.string(), { maxLength: 3 }),
  }),
)
const id = fc.stringMatching(/^\w{8,12}$/)
const message = fc.oneof(
  { weight: 6, arbitrary: fc.record({ type: fc.constant('act'), id, act }).map((sent) => JSON.stringify(sent)) },
  fc
    .record(
      { type: fc.constantFrom('act', 'ask'), id, act: fc.jsonValue(), player: fc.string(), character: fc.jsonValue() },
      { requiredKeys: ['type', 'id'] },
    )
    .map((sent) => JSON.stringify(sent)),
  fc.constantFrom(
    '{"id":1,"name":"undo","input":{}}',
    '{"id":1,"name":"command","input":{"name":"endEncounter","input":{}}}',
    '{"type":"act","id":"12345678","act":{"kind":"pace","label":"Fast","who":1}}',
    '['.repeat(2_000),
  ),
  fc.json(),
  fc.string({ unit: 'binary' }),
)

test.each(GAMES.map(({ id }) => id))('%s: whatever a phone sends, it answers only its own roll', async (rules) => {
  const { gm, join } = await demo(rules)
  const party = gm.world.party().filter(({ id }) => id !== gm.records.encounter.turn)
  const { token } = await join(party[0].name)
  await gm.send('changeSettings', { dice: { mode: 'players' } })
  const terms = rules === 'saga-machine' ? { test: 'Per-10' } : { trait: 'ins', target: 8 }
  await gm.send('test', { who: party.map(({ id }) => id), ...terms })
  const before = gm.rows()
  const others = gm.records.question.asks.slice(1)

  // Straight to the sessions, with their clock run on, so that the limits on rate hide nothing.
  let now = performance.now()
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1_000))
  const told = []
  const link = { address: '', send: (text) => told.push(text), close() {} }
  for (const [text, known] of fc.sample(fc.tuple(message, fc.nat(4)), { seed: 20, numRuns: 1_500 })) {
    const page = gm.service.phones.sessions.connect(known ? token : '', link)
    page.receive(text)
    page.close()
  }
  clock.mockRestore()

  expect(told.join()).not.toContain('too fast')
  expect(gm.events.filter(({ type }) => type === 'complaint')).toEqual([])
  expect(gm.rows()).toEqual(before)
  expect(gm.records.question.asks).toEqual(others)
  await gm.answer({}, true)
  await gm.send('nextTurn')
})

test('whatever bytes come to the listener, the fight goes on and a player is still served', async () => {
  const { gm, url, join, settled } = await demo()
  const player = await join('Kestrel')
  const { host, port } = new URL(url)
  const upgrade = (target) =>
    `GET ${target} HTTP/1.1\r\nHost: ${host}\r\nOrigin: ${url}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
    'Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n'
  const opening = fc.oneof(
    fc.constantFrom('', upgrade('/'), upgrade('//[?token=%'), `GET /${'x'.repeat(20_000)}`, 'GET / HTTP/1.0\r\n\r\n'),
    fc.string().map((path) => `GET /${path} HTTP/1.1\r\nHost: ${host}\r\n\r\n`),
  )
  const samples = fc.sample(fc.tuple(opening, fc.uint8Array({ maxLength: 300, size: 'max' })), {
    seed: 20,
    numRuns: 70,
  })
  const before = gm.rows()
  for (const [text, bytes] of samples) {
    const socket = net.connect(port, '127.0.0.1').on('error', () => {})
    await new Promise((resolve) =>
      socket
        .on('close', resolve)
        .resume()
        .end(Buffer.concat([Buffer.from(text), bytes])),
    )
  }
  expect(gm.rows()).toEqual(before)
  await gm.send('nextTurn')
  await settled()
  expect(player.view.turn.place).toBe('up')
})
