import { setImmediate as tick } from 'node:timers/promises'
import fc from 'fast-check'
import { describe, expect, onTestFinished, test } from 'vitest'
import { withCrowdsFolded } from '@shared/players/crowds'
import { GAMES } from '@shared/rules/games'
import { connectDisplay } from '../../electron/service/player-display'
import { demoCampaign, newCampaign } from '../fixtures/campaigns'
import { play } from '../fixtures/random-play'

function watch(gm) {
  const sent = []
  const connection = connectDisplay(gm.service, (text) => sent.push(text))
  onTestFinished(connection.close)
  const view = async () => {
    await tick()
    return JSON.parse(sent.at(-1))
  }
  return { sent, view, connection }
}

const places = ({ round, characters }) => [round, ...characters.map(({ name, place }) => `${name} ${place}`)]

async function fightWithLurker(order) {
  const gm = await newCampaign()
  const who = []
  for (const name of order) who.push(await gm.add(name, { side: 'enemy', concealed: name === 'Lurker' }))
  await gm.send('startEncounter', { who })
  return { gm, display: watch(gm) }
}

test.each([[['Ann', 'Lurker', 'Bo']], [['Ann', 'Bo', 'Lurker']], [['Lurker', 'Ann', 'Bo']]])(
  'in the order %j, a concealed turn sends nothing: no gap, count or missing marker',
  async (order) => {
    const { gm, display } = await fightWithLurker(order)
    for (let turn = 0; turn < 6; turn++) {
      const before = display.sent.length
      await gm.send('nextTurn')
      await tick()
      if (gm.turn === 'Lurker') expect(display.sent).toHaveLength(before)
    }
    expect(display.sent.slice(0, 4).map((text) => places(JSON.parse(text)))).toEqual([
      [1, 'Ann up', 'Bo next'],
      [1, 'Ann next', 'Bo up'],
      [2, 'Ann up', 'Bo next'],
      [2, 'Ann next', 'Bo up'],
    ])
    expect(display.sent.join()).not.toContain('Lurker')
  },
)

test('the party’s injuries are shown in full, an enemy’s in words, and undo takes them back', async () => {
  const gm = await demoCampaign()
  const display = watch(gm)
  const first = await display.view()
  await gm.send('damage', {
    who: [gm.named('Odo').id, gm.named('Mother Brine').id],
    amount: 7,
    type: 'cut',
    bypass: true,
  })
  const { characters, news } = await display.view()
  expect(characters.find(({ name }) => name === 'Odo').state.score).toBe('12/15')
  expect(characters.find(({ name }) => name === 'Mother Brine')).toMatchObject({ health: 'Badly hurt', state: null })
  expect(news.slice(-2)).toEqual(['Odo takes Wound 7', 'Mother Brine is wounded'])
  await gm.call('undo')
  expect(await display.view()).toEqual(first)
})

test('an impairment that the GM wrote is listed with the injuries, and a condition of her own is not', async () => {
  const gm = await newCampaign()
  const who = [await gm.add('Ada')]
  await gm.send('addEffect', { who, effect: { title: 'Torn Wing', until: 'major' } })
  await gm.send('addEffect', { who, effect: { title: 'Aiming', until: 'removed' } })
  const { characters } = await watch(gm).view()
  expect(characters[0].state).toMatchObject({ injuries: ['Torn Wing'], conditions: ['Aiming'] })
})

describe('numbers tell of nobody who is hidden', () => {
  async function guards(...groups) {
    const gm = await newCampaign()
    await gm.send('startEncounter', { groups: groups.map((group) => ({ name: 'Guard', ...group })) })
    const display = watch(gm)
    const made = () => gm.records.encounter.order.toSorted((a, b) => a - b)
    return {
      gm,
      names: () => made().map((id) => gm.character(id).name),
      shown: async () => (await display.view()).characters.map(({ name }) => name).sort(),
      conceal: (concealed, ...names) =>
        gm.send('editCharacters', { who: names.map((name) => gm.named(name).id), change: { concealed } }),
    }
  }

  test('those who come hidden are lettered, and take the next number as each is revealed', async () => {
    const { gm, names, shown, conceal } = await guards({ count: 2, concealed: true }, { count: 2 })
    await gm.send('joinEncounter', { groups: [{ name: 'Guard' }] })
    expect(names()).toEqual(['Guard A', 'Guard B', 'Guard 1', 'Guard 2', 'Guard 3'])
    await conceal(false, 'Guard B')
    expect(names()).toEqual(['Guard A', 'Guard 4', 'Guard 1', 'Guard 2', 'Guard 3'])
    expect(await shown()).toEqual(['Guard 1', 'Guard 2', 'Guard 3', 'Guard 4'])
  })

  test('hiding some before a turn is played closes the gap, and Undo gives their numbers back', async () => {
    const { gm, names, shown, conceal } = await guards({ count: 4 })
    await conceal(true, 'Guard 1', 'Guard 3')
    expect(names()).toEqual(['Guard A', 'Guard 1', 'Guard B', 'Guard 2'])
    expect(await shown()).toEqual(['Guard 1', 'Guard 2'])
    await conceal(false, 'Guard B')
    expect(await shown()).toEqual(['Guard 1', 'Guard 2', 'Guard 3'])
    await gm.call('undo')
    await gm.call('undo')
    expect(names()).toEqual(['Guard 1', 'Guard 2', 'Guard 3', 'Guard 4'])
  })

  test('one whom the players have met keeps its number while it hides, as do the others', async () => {
    const { gm, names, conceal } = await guards({ count: 3 })
    await gm.send('nextTurn')
    await conceal(true, 'Guard 2')
    await gm.send('joinEncounter', { groups: [{ name: 'Guard' }] })
    await conceal(false, 'Guard 2')
    expect(names()).toEqual(['Guard 1', 'Guard 2', 'Guard 3', 'Guard 4'])
  })

  test('a name of its own is left alone, unless another has come by it meanwhile', async () => {
    const hidden = ['Agent K', 'Unit 7', 'Guard'].map((name) => ({ name, concealed: true }))
    const { gm, names } = await guards(...hidden, {})
    expect(names()).toEqual(['Agent K', 'Unit 7', 'Guard', 'Guard'])
    for (const concealed of [false, true, false])
      await gm.send('editCharacters', { who: gm.records.encounter.order.toSorted().slice(0, 2), change: { concealed } })
    await gm.send('editCharacters', { who: gm.records.encounter.order, change: { concealed: false } })
    expect(names()).toEqual(['Agent K', 'Unit 7', 'Guard 2', 'Guard'])
  })

  test('one who goes by the bare name counts as the first, and hiding her leaves no gap', async () => {
    const pair = await guards({}, {})
    expect(pair.names()).toEqual(['Guard', 'Guard 2'])
    await pair.conceal(true, 'Guard')
    expect(pair.names()).toEqual(['Guard A', 'Guard 1'])

    const { gm, names, shown, conceal } = await guards({})
    await conceal(true, 'Guard')
    expect(names()).toEqual(['Guard'])
    await gm.send('joinEncounter', { groups: [{ name: 'Guard', count: 2 }] })
    expect(await shown()).toEqual(['Guard 1', 'Guard 2'])
    await conceal(false, 'Guard')
    await conceal(true, 'Guard')
    expect(names()).toEqual(['Guard', 'Guard 1', 'Guard 2'])
  })

  test('closing a gap never renames someone from the roster', async () => {
    const gm = await newCampaign()
    const android = await gm.add('Unit 3', { side: 'neutral' })
    await gm.send('startEncounter', { who: [android], groups: [{ name: 'Unit', count: 4 }] })
    await gm.send('editCharacters', { who: [gm.named('Unit 1').id], change: { concealed: true } })
    expect(gm.character(android).name).toBe('Unit 3')
  })

  test('the letters go on past Z', async () => {
    const { names } = await guards({ count: 28, concealed: true })
    expect(names().slice(25)).toEqual(['Guard Z', 'Guard AA', 'Guard AB'])
  })
})

test('the news drops what it said of someone who is then hidden, or given another name', async () => {
  const { gm, display } = await fightWithLurker(['Ann', 'Bo'])
  await gm.send('joinEncounter', { groups: [{ name: 'The Baron’s spy' }, { name: 'Sniper' }, { name: 'Dog' }] })
  await gm.send('editCharacter', { who: gm.named('The Baron’s spy').id, change: { name: 'Stranger' } })
  await gm.send('editCharacter', { who: gm.named('Sniper').id, change: { concealed: true } })
  expect((await display.view()).news).toEqual(['A fight begins', 'Dog joins the fight'])
})

test('a card is shown as it is flipped, unless its bearer is concealed', async () => {
  const gm = await demoCampaign()
  const display = watch(gm)
  const strike = (name) =>
    gm.send('damage', { who: [gm.named(name).id], amount: 1, type: 'cut', bypass: true, critical: true })
  gm.dice.load({}, ['9♠', 'Q♦'])
  await strike('Odo')
  await strike('Cutter Drone')
  expect((await display.view()).cards).toMatchObject([{ name: 'Odo', face: { face: { card: '9♠' } } }])
  expect(display.sent.join()).not.toMatch(/Q♦|Crushed|Drone/)
})

test('a held card, and all that it did, stays unseen until it is revealed', async () => {
  const gm = await demoCampaign()
  await gm.send('changeSettings', { holdCards: true })
  const display = watch(gm)
  gm.dice.load({}, ['Q♠'])
  await gm.send('damage', { who: [gm.named('Odo').id], amount: 1, type: 'cut', bypass: true, critical: true })
  await gm.send('nextTurn')
  expect((await display.view()).cards).toEqual([{ name: 'Odo', face: null }])
  expect(display.sent.join()).not.toMatch(/Q♠|One-Legged|Prone/)

  await gm.send('revealCards')
  expect(JSON.stringify(await display.view())).toMatch(/One-Legged.*Prone.*Q♠/)
})

test('a question’s provisional outcomes are never sent, and nothing that the display says is read', async () => {
  const gm = await demoCampaign()
  const display = watch(gm)
  await display.connection.receive(JSON.stringify({ id: 1, name: 'command', input: { name: 'nextTurn', input: {} } }))
  gm.dice.load({}, ['Joker', '8♠', '9♠'])
  await gm.send('damage', { who: [gm.named('Odo').id], amount: 9, type: 'cut', critical: true })
  await tick()
  expect([gm.turn, display.sent.length, gm.records.question.asks.length]).toEqual(['Ilsabet', 1, 1])
})

test('a blanked display is sent nothing, and is still blank after a restart', async () => {
  const gm = await demoCampaign()
  await gm.call('blankPlayerDisplay', { blank: true })
  gm.restart()
  const display = watch(gm)
  await gm.send('nextTurn')
  await tick()
  expect(display.sent).toEqual(['null'])
  await gm.call('blankPlayerDisplay', { blank: false })
  expect((await display.view()).characters).toHaveLength(7)
})

describe.each(GAMES.map(({ id }) => id))('%s', (rules) => {
  const saga = rules === 'saga-machine'
  const type = saga ? 'cut' : 'physical'

  /** Things that the GM does behind her screen. */
  const SECRETS = [
    ({ hero }, n) => ['editCharacter', { who: hero, change: { privateNotes: `Is the traitor ${n}` } }],
    ({ foe }, n) => [
      'editCharacter',
      { who: foe, change: { notes: `Weak spot ${n}`, sheet: saga ? { armor: { ballistic: n % 9 } } : {} } },
    ],
    (_, n) => ['joinEncounter', { groups: [{ name: 'Lurker', count: 1 + (n % 3), concealed: true }] }],
    ({ lurker }, n) => ['damage', { who: [lurker], amount: n % 25, type }],
    ({ foe }) => ['test', saga ? { who: [foe], test: 'Per-10' } : { who: [foe], trait: 'ins', target: 8 }],
    (_, n) => ['addNote', { text: `Private ${n}`, shared: false }],
    (_, n) => ['editEncounter', { name: `The traitor strikes ${n}`, notes: 'More come in round 3' }],
    (_, n) => ['addCharacter', { name: `Villain ${n}`, side: 'enemy' }],
  ]

  const OPEN = [
    () => ['nextTurn', {}],
    () => ['nextTurn', {}],
    ({ hero }) => ['damage', { who: [hero], amount: 1, type }],
    ({ foe }) => ['damage', { who: [foe], amount: 1, type }],
    () => ['joinEncounter', { groups: [{ name: 'Lurker' }] }],
  ]

  async function bytesSent(steps, withSecrets) {
    const gm = await newCampaign(rules)
    // The same face every time, so that the GM's secret rolls leave the open ones as they were.
    gm.dice.otherwise.die = () => 4
    const sheet = saga ? { overrides: { health: 60 } } : { level: 20, armor: { def: 60 } }
    const cast = { hero: await gm.add('Hero', { sheet }), foe: await gm.add('Foe', { side: 'enemy', sheet }) }
    if (withSecrets) cast.lurker = await gm.add('Stalker', { side: 'enemy', concealed: true })
    await gm.send('startEncounter', { who: Object.values(cast) })
    const display = watch(gm)

    async function act(command) {
      await play(gm, command)
      await tick()
    }
    for (const [open, secret, n] of steps) {
      if (withSecrets) await act(secret(cast, n))
      while (gm.character(gm.records.encounter.turn).concealed) await act(['nextTurn', {}])
      await act(open(cast))
      while (gm.character(gm.records.encounter.turn).concealed) await act(['nextTurn', {}])
    }
    return display.sent
  }

  test('two campaigns that differ only in secrets send the same bytes, and an unchanged view sends nothing', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.constantFrom(...OPEN), fc.constantFrom(...SECRETS), fc.nat(99)), {
          minLength: 8,
          maxLength: 20,
        }),
        async (steps) => {
          const sent = await bytesSent(steps, true)
          expect(sent).toEqual(await bytesSent(steps, false))
          expect(sent.filter((text, i) => text === sent[i - 1])).toEqual([])
          expect(sent.length).toBeGreaterThan(1)
        },
      ),
      { seed: 3, numRuns: 12, endOnFailure: true },
    ))
})

test('in a large fight a crowd shares a row, and the party and who is up keep theirs', async () => {
  const gm = await newCampaign()
  const who = [await gm.add('Ada')]
  await gm.send('startEncounter', { who, groups: [{ name: 'Rat', count: 20 }] })
  await gm.send('withdraw', { who: [gm.named('Rat 9').id], how: 'fled' })
  const rows = withCrowdsFolded((await watch(gm).view()).characters)
  expect(rows.map(({ name, health }) => [name, health])).toEqual([
    ['Rat 1', 'Unhurt'],
    ['Rat 2', 'Unhurt'],
    ['Rat 3 and 17 others', 'Unhurt: 17 · Fled: Rat 9'],
    ['Ada', 'Unhurt'],
  ])
})
