import fs from 'node:fs'
import path from 'node:path'
import { setImmediate as tick } from 'node:timers/promises'
import Database from 'better-sqlite3'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { PEOPLE_ROLL } from '@shared/engine/dice/question'
import { knownCharacter } from '@shared/players/known'
import { ownCharacter } from '@shared/players/phone-view'
import { reportForPlayers } from '@shared/downtime/report-for-players'
import { GAMES } from '@shared/rules/games'
import { demoCampaign, newCampaign } from '../fixtures/campaigns'
import { watch } from '../fixtures/display'
import { printed, printedPages } from '../fixtures/files'
import { copiedRecap } from '../fixtures/recap'
import { FORMATS_FOLDER } from '../fixtures/formats'
import { phonesOn } from '../fixtures/phones-on'
import { play } from '../fixtures/random-play'

async function recaps(gm) {
  const { chapters } = await gm.call('readChapters')
  const texts = []
  for (const { id } of chapters) texts.push(await copiedRecap(gm, id))
  return texts.join('\n')
}

const edit = (gm, who, change) => gm.send('editCharacter', { who, change })

describe('a recap', () => {
  async function woundedDuke() {
    const gm = await newCampaign()
    const duke = await gm.add('Duke Orsin the traitor', { side: 'enemy' })
    await gm.send('startEncounter', { who: [await gm.add('Ada'), duke] })
    await gm.send('damage', { who: [duke], amount: 1, type: 'cut' })
    return { gm, duke }
  }

  test('uses today’s name, and leaves out someone for as long as they are hidden', async () => {
    const { gm, duke } = await woundedDuke()
    await edit(gm, duke, { name: 'Duke Orsin' })
    expect(await recaps(gm)).toContain('- Duke Orsin is wounded')
    await edit(gm, duke, { concealed: true })
    expect(await recaps(gm)).not.toMatch(/Duke|wounded/)
    await edit(gm, duke, { concealed: false })
    expect(await recaps(gm)).toContain('- Duke Orsin is wounded')
  })

  test('never tells what happened to someone while they were hidden', async () => {
    const { gm, duke } = await woundedDuke()
    await edit(gm, duke, { concealed: true })
    await gm.send('damage', { who: [duke], amount: 1, type: 'cut' })
    await edit(gm, duke, { concealed: false })
    expect((await recaps(gm)).match(/is wounded/g)).toHaveLength(1)
  })

  test.each([false, true])('keeps one who is deleted, unless they were hidden (%s)', async (concealed) => {
    const { gm, duke } = await woundedDuke()
    await edit(gm, duke, { name: 'Stranger', concealed })
    await gm.send('deleteCharacter', { who: duke })
    expect((await recaps(gm)).match(/.*wounded/g)).toEqual(concealed ? null : ['- Stranger is wounded'])
  })

  test('counts only the newcomers who are still in sight', async () => {
    const gm = await newCampaign()
    await gm.send('startEncounter', { groups: [{ name: 'Bailiff', count: 2 }] })
    await gm.send('joinEncounter', { groups: [{ name: 'Bailiff', count: 3 }] })
    await edit(gm, gm.named('Bailiff 4').id, { concealed: true })
    expect(await recaps(gm)).toContain('- Bailiff 3 and Bailiff 4 join the fight')
    await edit(gm, gm.named('Bailiff 3').id, { concealed: true })
    expect(await recaps(gm)).toContain('- Bailiff 3 joins the fight')
  })

  test('has a shared note, which the display does not', async () => {
    const { gm } = await woundedDuke()
    const display = watch(gm)
    await gm.send('addNote', { text: 'The bridge is out', shared: true })
    expect(await recaps(gm)).toContain('- The bridge is out')
    expect(JSON.stringify(await display.view())).not.toContain('bridge')
  })
})

test('what someone fears is the GM’s alone', async () => {
  const gm = await demoCampaign()
  const display = watch(gm)
  await gm.send('addCondition', { who: [gm.named('Kestrel').id], kind: 'fear', subject: 'cutter drone' })
  expect((await display.view()).news.at(-1)).toBe('Kestrel gains Fear')
  expect([display.sent, await recaps(gm), await printed(gm, { who: 'roster' })].join()).not.toMatch(/drone/i)
  expect((await printed(gm, { who: 'party', privateNotes: true })).join()).toContain('Fear (cutter drone)')
})

test.each([
  ['saga-machine', { test: [10], defense: [1] }],
  ['these-lucky-stars', { test: [5, 5, 1, 1] }],
])('%s: the display and a phone show whom a party member holds, unless that one is hidden', async (game, rolls) => {
  const gm = await newCampaign(game)
  const [odo, thug] = [await gm.add('Odo'), await gm.add('Thug', { side: 'enemy' })]
  await gm.send('startEncounter', { who: [odo, thug] })
  const display = watch(gm)
  Object.assign(gm.dice.rolls, rolls)
  const action = gm.world.rules.actions.common.find(({ name }) => name === 'Grapple')
  await gm.send('takeAction', { actor: odo, action, who: [thug] })
  const shown = async () => {
    const { characters } = await display.view()
    const own = ownCharacter(gm.world, await gm.world.rules.phone(), knownCharacter(gm.world, odo, { own: true }))
    return [
      ...characters.find(({ name }) => name === 'Odo').state.conditions,
      ...own.conditions.map(({ title }) => title),
    ]
  }
  expect(await shown()).toEqual(['Holding Thug', 'Holding Thug'])
  await edit(gm, thug, { concealed: true })
  expect(await shown()).toEqual([])
})

test('a sheet is not printed for a player while it would give away a held card', async () => {
  const gm = await demoCampaign()
  await gm.send('changeSettings', { holdCards: true })
  gm.dice.load({}, ['Q♠'])
  await gm.send('damage', { who: [gm.named('Odo').id], amount: 1, type: 'cut', bypass: true, critical: true })
  await expect(printed(gm, { who: 'party' })).rejects.toThrow('Odo’s sheet would give away the card')
})

describe.each(GAMES.map(({ id }) => id))('%s', (rules) => {
  const saga = rules === 'saga-machine'
  const type = saga ? 'cut' : 'physical'
  const ownCondition = (title, more) => ({ title, ...(saga && { until: 'removed' }), ...more })

  test('a condition of the GM’s own is secret until it is marked as seen', async () => {
    const gm = await newCampaign(rules)
    const ada = await gm.add('Ada')
    await gm.send('startEncounter', { who: [ada] })
    await gm.send('addEffect', { who: [ada], effect: ownCondition('Secretly infected') })
    const display = watch(gm)
    const told = async () => [JSON.stringify(await display.view()), (await printed(gm, { who: [ada] })).join()]
    expect([await told(), await recaps(gm)].join()).not.toContain('infected')
    await edit(gm, ada, { state: { effects: [{ ...gm.character(ada).state.effects[0], seen: true }] } })
    for (const text of await told()) expect(text).toContain('Secretly infected')
  })

  test('a player knows their own character in full, less the secrets, even while the others do not', async () => {
    const gm = await newCampaign(rules)
    const spy = await gm.add('Spy', { concealed: true, gear: 'Rope', privateNotes: 'A mole', tags: ['mole'] })
    expect(knownCharacter(gm.world, spy)).toBeNull()
    const { full } = knownCharacter(gm.world, spy, { own: true })
    expect(full).toMatchObject({ gear: 'Rope', sheet: gm.character(spy).sheet, state: gm.character(spy).state })
    expect(JSON.stringify(full)).not.toContain('mole')
  })

  test('a format 1 journal reads as it did, and follows every name that is changed afterwards', async () => {
    const fixture = fs.readFileSync(path.join(FORMATS_FOLDER, `1-${rules}.tourniquet`))
    const old = new Database(fixture)
    const written = old.prepare(`SELECT id, data ->> 'seen' AS seen FROM journal WHERE seen IS NOT NULL`).all()
    old.close()
    const gm = await newCampaign()
    await gm.call('openCampaignCopy', { name: 'Old', base64: fixture.toString('base64') })
    const read = () => written.map(({ id }) => gm.known(gm.world.journal.get(id)))
    expect(written.length).toBeGreaterThan(10)
    expect(read()).toEqual(written.map(({ seen }) => seen))

    const everyone = gm.rows().characters.map((row) => JSON.parse(row))
    for (const { id } of everyone) await edit(gm, id, { name: 'Masked' })
    for (const { name } of everyone) expect(read().join()).not.toContain(name)

    const [past] = await gm.call('listPastFights')
    const { encounter } = await gm.call('readPastFight', { id: past.id, count: 1 })
    expect(encounter.fought.map(({ id }) => id)).toEqual(expect.arrayContaining(encounter.order))
  })

  /** Things that the GM does in one campaign, and not in the other. */
  const SECRETS = [
    ({ hero }, n) => ['editCharacter', { who: hero, change: { privateNotes: `Is the traitor ${n}`, tags: ['mole'] } }],
    ({ foe }, n) => [
      'editCharacter',
      { who: foe, change: { notes: `Weak spot ${n}`, sheet: saga ? { armor: { ballistic: n % 9 } } : {} } },
    ],
    (_, n) => ['joinEncounter', { groups: [{ name: 'Lurker', count: 1 + (n % 3), concealed: true }] }],
    ({ lurker }, n) => ['damage', { who: [lurker], amount: n % 25, type }],
    ({ spy }) => ['damage', { who: [spy], amount: 1, type }],
    ({ foe }) => ['test', saga ? { who: [foe], test: 'Per-10' } : { who: [foe], trait: 'ins', target: 8 }],
    ({ hero }, n) => {
      const hindrance = saga
        ? { traits: [{ kind: 'bane', stats: ['chr'], count: 1 }] }
        : { attributes: { cha: -1, fort: -2 } }
      return ['addEffect', { who: [hero], effect: ownCondition(`Infected ${n}`, hindrance) }]
    },
    ({ hero }, n) => {
      const brief = saga ? { until: 'turn' } : { timer: { rounds: 1 } }
      return ['addEffect', { who: [hero], effect: ownCondition(`Watched ${n}`, brief) }]
    },
    (_, n) => ['addNote', { text: `Private ${n}`, shared: false }],
    (_, n) => ['editEncounter', { name: `The traitor strikes ${n}`, notes: 'More come in round 3' }],
    (_, n) => ['addCharacter', { name: `Villain ${n}`, side: 'enemy' }],
  ]

  /** Things that happen in both, though a `secret` word in them differs. */
  const OPEN = [
    () => ['nextTurn', {}],
    () => ['nextTurn', {}],
    ({ hero }) => ['damage', { who: [hero], amount: 1, type }],
    ({ foe }) => ['damage', { who: [foe], amount: 1, type }],
    () => ['joinEncounter', { groups: [{ name: 'Lurker' }] }],
    () => ['addNote', { text: 'The bridge is out', shared: true }],
    ({ hero }, secret) => [
      'addCondition',
      { who: [hero], ...(saga ? { kind: 'fear', subject: secret } : { kind: 'immobilized' }) },
    ],
  ]

  /** All that reaches the players from a fight and the rest after it. */
  async function toldOf(steps, withSecrets) {
    const gm = await newCampaign(rules)
    // The same face every time, so that the GM's secret rolls leave the open ones as they were.
    gm.dice.otherwise.die = () => 4
    const sheet = saga ? { overrides: { health: 60 } } : { level: 20, armor: { def: 60 } }
    const cast = {
      hero: await gm.add('Hero', { sheet, state: saga ? { injuries: [{ kind: 'wound', value: 3 }] } : { vit: 2 } }),
      foe: await gm.add(withSecrets ? 'Duke Orsin the traitor' : 'Foe', { side: 'enemy', sheet }),
    }
    if (withSecrets) cast.lurker = await gm.add('Stalker', { side: 'enemy', concealed: true })
    await gm.send('startEncounter', { who: Object.values(cast) })
    if (withSecrets) cast.spy = await gm.add('Spy', { side: 'ally', concealed: true, sheet })
    await gm.send('damage', { who: [cast.foe], amount: 1, type })
    if (withSecrets) await edit(gm, cast.foe, { name: 'Foe' })
    const display = watch(gm)
    const { join, visit } = await phonesOn(gm)
    const [phone, television, visitor] = [await join('Hero'), await join(null), await visit()]

    async function act(command) {
      expect((await play(gm, command)) || command[0] === 'damage', command[0]).toBe(true)
      await tick()
      gm.service.phones.sessions.refresh()
      while (gm.character(gm.records.encounter?.turn)?.concealed) await act(['nextTurn', {}])
    }
    /** The hero's player is asked for a roll against a number that is the GM's secret, and the GM thinks better of it. */
    async function askForRoll(tn) {
      const terms = saga ? { test: `Per-${tn}` } : { trait: 'ins', target: tn }
      await gm.send('test', { who: [cast.hero], ...terms }, { [`${cast.hero}:test:0`]: PEOPLE_ROLL })
      gm.service.phones.sessions.refresh()
      await gm.call('cancel')
      gm.service.phones.sessions.refresh()
    }
    for (const [open, secret, n] of steps) {
      if (n % 4 === 0) await askForRoll(withSecrets ? 3 + (n % 9) : 12)
      if (withSecrets) await act(secret(cast, n))
      await act(open(cast, withSecrets ? `Stalker ${n}` : 'the dark'))
    }
    await act(['endEncounter', {}])
    await gm.call('printSheets', { who: 'party', paper: 'A4' })
    await act(['advanceDays', { days: 3 }])
    const report = gm.records.feed.findLast((line) => line.type === 'daysPassed').data
    for (const device of [phone, television, visitor]) await device.caughtUp()
    // Tokens and codes are random, and beats come by the clock.
    const heard = ({ sent }) => sent.filter((text) => !/"type":"(token|beat)"|"stage":"waiting"/.test(text))
    return {
      display: display.sent,
      phones: [phone, television, visitor].map(heard),
      recap: await recaps(gm),
      pages: await printedPages(gm, { kind: 'recap' }),
      copy: reportForPlayers(gm.world, report),
      // A PDF holds the time at which it was made, and an id that follows from that.
      sheets: gm.saved[0].bytes.toString('latin1').replace(/\(D:\d{14}Z\)|\/ID \[.*\]/g, ''),
    }
  }

  test('two campaigns that differ only in secrets give the same display, phones, recap, report and sheets', () => {
    return fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.constantFrom(...OPEN), fc.constantFrom(...SECRETS), fc.nat(99)), {
          minLength: 8,
          maxLength: 20,
        }),
        async (steps) => {
          const told = await toldOf(steps, true)
          expect(told).toEqual(await toldOf(steps, false))
          expect(told.display.filter((text, i) => text === told.display[i - 1])).toEqual([])
          for (const text of [told.display.join(), told.copy, ...told.phones.map(String)])
            expect(text).toContain('Hero')
          expect(told.recap).toContain('Foe')
        },
      ),
      { seed: 3, numRuns: 8, endOnFailure: true },
    )
  })
})
