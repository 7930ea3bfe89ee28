import fs from 'node:fs'
import path from 'node:path'
import { setImmediate as tick } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { withCrowdsFolded } from '@shared/players/crowds'
import { demoCampaign, newCampaign } from '../fixtures/campaigns'
import { watch } from '../fixtures/display'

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

test('an impairment that the GM wrote is listed with the injuries, and a condition of the GM’s own is not', async () => {
  const gm = await newCampaign()
  const who = [await gm.add('Ada')]
  await gm.send('addEffect', { who, effect: { title: 'Torn Wing', until: 'major' } })
  await gm.send('addEffect', { who, effect: { title: 'Aiming', until: 'removed', seen: true } })
  const { characters } = await watch(gm).view()
  expect(characters[0].state).toMatchObject({ injuries: ['Torn Wing'], conditions: ['Aiming'] })
})

describe('numbers tell of nobody who is hidden', () => {
  async function defenseRolls(...groups) {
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
    const { gm, names, shown, conceal } = await defenseRolls({ count: 2, concealed: true }, { count: 2 })
    await gm.send('joinEncounter', { groups: [{ name: 'Guard' }] })
    expect(names()).toEqual(['Guard A', 'Guard B', 'Guard 1', 'Guard 2', 'Guard 3'])
    await conceal(false, 'Guard B')
    expect(names()).toEqual(['Guard A', 'Guard 4', 'Guard 1', 'Guard 2', 'Guard 3'])
    expect(await shown()).toEqual(['Guard 1', 'Guard 2', 'Guard 3', 'Guard 4'])
  })

  test('hiding some before a turn is played closes the gap, and Undo gives their numbers back', async () => {
    const { gm, names, shown, conceal } = await defenseRolls({ count: 4 })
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
    const { gm, names, conceal } = await defenseRolls({ count: 3 })
    await gm.send('nextTurn')
    await conceal(true, 'Guard 2')
    await gm.send('joinEncounter', { groups: [{ name: 'Guard' }] })
    await conceal(false, 'Guard 2')
    expect(names()).toEqual(['Guard 1', 'Guard 2', 'Guard 3', 'Guard 4'])
  })

  test('a name of its own is left alone, unless another has come by it meanwhile', async () => {
    const hidden = ['Agent K', 'Unit 7', 'Guard'].map((name) => ({ name, concealed: true }))
    const { gm, names } = await defenseRolls(...hidden, {})
    expect(names()).toEqual(['Agent K', 'Unit 7', 'Guard', 'Guard'])
    for (const concealed of [false, true, false])
      await gm.send('editCharacters', { who: gm.records.encounter.order.toSorted().slice(0, 2), change: { concealed } })
    await gm.send('editCharacters', { who: gm.records.encounter.order, change: { concealed: false } })
    expect(names()).toEqual(['Agent K', 'Unit 7', 'Guard 2', 'Guard'])
  })

  test('one who goes by the bare name counts as the first, and hiding her leaves no gap', async () => {
    const pair = await defenseRolls({}, {})
    expect(pair.names()).toEqual(['Guard', 'Guard 2'])
    await pair.conceal(true, 'Guard')
    expect(pair.names()).toEqual(['Guard A', 'Guard 1'])

    const { gm, names, shown, conceal } = await defenseRolls({})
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
    const { names } = await defenseRolls({ count: 28, concealed: true })
    expect(names().slice(25)).toEqual(['Guard Z', 'Guard AA', 'Guard AB'])
  })
})

test('the news drops someone who is then hidden, and follows a change of name', async () => {
  const { gm, display } = await fightWithLurker(['Ann', 'Bo'])
  await gm.send('joinEncounter', { groups: [{ name: 'The Baron’s spy' }, { name: 'Sniper' }, { name: 'Dog' }] })
  await gm.send('editCharacter', { who: gm.named('The Baron’s spy').id, change: { name: 'Stranger' } })
  await gm.send('editCharacter', { who: gm.named('Sniper').id, change: { concealed: true } })
  expect((await display.view()).news).toEqual(['A fight begins', 'Stranger joins the fight', 'Dog joins the fight'])
})

test('a card is shown as it is flipped, unless its bearer is concealed', async () => {
  const gm = await demoCampaign()
  const display = watch(gm)
  const strike = (name) =>
    gm.send('damage', { who: [gm.named(name).id], amount: 1, type: 'cut', bypass: true, critical: true })
  gm.dice.load({}, ['9♠', 'Q♦'])
  await strike('Odo')
  await strike('Cutter Drone')
  expect((await display.view()).cards).toMatchObject([{ name: 'Odo', face: { card: '9♠' } }])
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

test('blanking holds when it cannot be saved, and every page is told of it', async () => {
  const gm = await demoCampaign()
  // Nothing can be written where a folder stands.
  fs.mkdirSync(path.join(gm.folder, 'display.json', 'in the way'), { recursive: true })
  const display = watch(gm)
  await gm.call('blankPlayerDisplay', { blank: true })
  expect(gm.events.at(-1)).toEqual({ type: 'blanked', blank: true })
  expect([await display.view(), await gm.call('blankPlayerDisplay')]).toEqual([null, true])
})

const partsOf = ({ crowd }) =>
  crowd?.map(({ health, count, copies }) => [health, count, ...copies.map(({ name }) => name)])

test('a group shares a row, with its side, and the players are told who follows it', async () => {
  const gm = await newCampaign()
  const who = [await gm.add('Ada')]
  const groups = [
    { name: 'Rat', count: 80 },
    { name: 'Rat', count: 5, concealed: true },
  ]
  await gm.send('startEncounter', { who, groups })
  await gm.send('withdraw', { who: [gm.named('Rat 9').id], how: 'fled' })
  const rows = withCrowdsFolded((await watch(gm).view()).characters)
  expect(rows.map((row) => [row.name, row.side, row.place, partsOf(row)])).toEqual([
    [
      'Rats',
      'enemy',
      'up',
      [
        ['Unhurt', 79],
        ['Fled', 1, '9'],
      ],
    ],
    ['Ada', 'party', 'next', undefined],
  ])
})

test('hidden copies make no group for the players, and renamed ones give away nothing of what they are', async () => {
  const gm = await newCampaign()
  const groups = [
    { name: 'Assassin', count: 4 },
    { name: 'Guard', count: 3 },
    { name: 'Guard', concealed: true },
  ]
  await gm.send('startEncounter', { groups })
  for (const n of [1, 2, 3, 4]) {
    await gm.send('editCharacter', { who: gm.named(`Assassin ${n}`).id, change: { name: `Waiter ${n}` } })
  }
  const view = await watch(gm).view()
  expect(withCrowdsFolded(view.characters).map(({ name }) => name)).toEqual([
    'Waiters',
    'Guard 1',
    'Guard 2',
    'Guard 3',
  ])
  expect(JSON.stringify(view)).not.toContain('Assassin')
})

test('in a fight too large to name, strangers share a row, and the party and who is up keep theirs', async () => {
  const gm = await newCampaign()
  const who = [await gm.add('Ada')]
  await gm.send('startEncounter', { who, groups: Array.from({ length: 80 }, (_, i) => ({ name: `Rat no.${i + 1}` })) })
  await gm.send('withdraw', { who: [gm.named('Rat no.9').id], how: 'fled' })
  const rows = withCrowdsFolded((await watch(gm).view()).characters)
  expect(rows.map((row) => [row.name, partsOf(row) ?? row.health])).toEqual([
    ['Rat no.1', 'Unhurt'],
    ['Rat no.2', 'Unhurt'],
    [
      'Rat no.3 and 77 others',
      [
        ['Unhurt', 77],
        ['Fled', 1, 'Rat no.9'],
      ],
    ],
    ['Ada', 'Unhurt'],
  ])
})
