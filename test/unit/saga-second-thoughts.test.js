import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { STATS } from '@shared/rules/saga-machine/names'
import { ARMOR_VALUES, armorAt, armorLeft, fullMove, health, scoreAt } from '@shared/rules/saga-machine/sheet/scores'
import { sheetSchema } from '@shared/rules/saga-machine/sheet/sheet'
import { CONDITION_KINDS } from '@shared/rules/saga-machine/sheet/state'
import { demoCampaign } from '../fixtures/campaigns'
import { commandFor, IN_A_FIGHT, moves, play } from '../fixtures/random-play'
import { skirmish } from '../fixtures/skirmish'

const endRound = async (gm) => {
  const { round } = gm.records.encounter
  while (gm.records.encounter.round === round) await gm.send('nextTurn')
}

describe('a change of pace', () => {
  const spend = (ap) => (gm, who) => gm.send('spendAp', { who, ap })
  const gain = (kind) => (gm, who) => gm.send('addCondition', { who: [who], kind })
  const card = (named) => (gm, who) => gm.send('dealCard', { who: [who], card: named })

  test.each([
    ['nothing', [], [3, 2, 3]],
    ['1 AP spent', [spend(1)], [2, 1, 2]],
    ['3 AP spent', [spend(3)], [0, 0, 0]],
    ['Dying', [gain('dying')], [1, 1, 1]],
    ['Dying and 1 AP spent', [gain('dying'), spend(1)], [0, 0, 0]],
    ['2 AP spent and Dying', [spend(2), gain('dying')], [1, 0, 1]],
    ['Lost Opportunity', [card('7♣')], [0, 0, 0]],
    ['Winded', [card('A♠')], [2, 1, 2]],
    ['a round that began Disabled', [gain('disabled'), gain('disabled'), endRound], [1, 0, 1]],
    ['a round that owed its AP', [spend(3), card('7♣'), endRound], [0, 0, 0]],
  ])('after %s', async (_name, deeds, expected) => {
    const { gm, bo, state } = await skirmish()
    for (const deed of deeds) await deed(gm, bo)
    const aps = [state(bo).ap]
    for (const pace of ['fast', 'slow']) {
      await gm.send('setPace', { who: bo, pace })
      aps.push(state(bo).ap)
    }
    expect(aps).toEqual(expected)
  })
})

test('taking back Unconscious, Dying or a death returns the AP and the TNs', async () => {
  const { gm, bo, state } = await skirmish()
  const who = [bo]
  await gm.send('spendAp', { who: bo, ap: 1 })
  const before = state(bo)
  await gm.send('setUnconscious', { who, unconscious: true })
  expect(state(bo).ap).toBe(0)
  await gm.send('setUnconscious', { who, unconscious: false })
  await gm.send('addCondition', { who, kind: 'dying' })
  expect(state(bo).ap).toBe(1)
  await gm.send('kill', { who })
  await gm.send('editCharacter', { who: bo, change: { state: { dead: null } } })
  expect(state(bo).ap).toBe(1)
  await gm.send('removeCondition', { who, kind: 'dying' })
  expect(state(bo)).toEqual(before)
})

/** Each control: how it reads a character, the change that it sends for a value, and a value to try. */
const inSheet = (part, field, value) => ({
  read: ({ sheet }) => sheet[part][field],
  write: ({ sheet }, to) => ({ sheet: { [part]: { ...sheet[part], [field]: to } } }),
  value,
})
const whole = (part, field, value) => ({
  read: (character) => (part ? character[part] : character)[field],
  write: (_character, to) => (part ? { [part]: { [field]: to } } : { [field]: to }),
  value,
})
const number = (n) => n % 13
const listWith = (field, added) => whole('state', field, (n, now) => [...now, added(n)])
const eachWith = (field, change) => whole('state', field, (n, now) => now.map((one) => ({ ...one, ...change(n, one) })))

const SHEET = {
  body: ['beast', 'machine', 'vehicle'].map((body) => whole('sheet', 'body', () => body)),
  vehicle: [{ ...inSheet('vehicle', 'size', (n) => n % 5), read: ({ sheet }) => sheet.vehicle?.size ?? 0 }],
  stats: STATS.map((stat) => inSheet('stats', stat, number)),
  overrides: ['health', 'defense', 'willpower', 'move', 'edge'].map((score) =>
    inSheet('overrides', score, (n) => 1 + number(n)),
  ),
  armor: [...ARMOR_VALUES, 'bulky'].map((value) => inSheet('armor', value, number)),
  apAdjustment: [whole('sheet', 'apAdjustment', (n) => (n % 7) - 3)],
  ...Object.fromEntries(['skills', 'weapons'].map((list) => [list, [whole('sheet', list, () => [])]])),
  ...Object.fromEntries(
    ['immune', 'vulnerable', 'resistant'].map((list) => [list, [whole('sheet', list, () => ['fat', 'cut'])]]),
  ),
}
const CONTROLS = [
  ...Object.values(SHEET).flat(),
  ...ARMOR_VALUES.map((which) => ({
    read: (character) => armorLeft(character, which),
    write: (character, to) => armorAt(character, which, to),
    value: number,
  })),
  ...Object.entries({ health, move: fullMove }).map(([score, read]) => ({
    read,
    write: (character, to) => scoreAt(character, score, to),
    value: (n) => 1 + number(n),
  })),
  ...['ap', 'stress', 'edge'].map((field) => whole('state', field, number)),
  whole('state', 'guard', (n, defenseRoll) => defenseRoll && { ...defenseRoll, defense: number(n), willpower: n }),
  whole('state', 'dead', () => ({ round: 1 })),
  whole('state', 'unconscious', (_n, now) => (now ? null : { until: null })),
  ...CONDITION_KINDS.map((kind) => listWith('conditions', (n) => ({ kind, count: 1 + (n % 3) }))),
  whole('state', 'conditions', () => []),
  listWith('injuries', (n) => ({ kind: 'wound', value: 1 + n })),
  eachWith('injuries', (n, { ongoing, treated }) => ({ value: 1 + n, ongoing: !ongoing, treated: !treated })),
  listWith('effects', () => ({ title: 'Aiming', until: 'turn' })),
  whole(null, 'side', (n) => ['party', 'ally', 'enemy'][n % 3]),
  ...['minion', 'away', 'gmRun'].map((flag) => whole(null, flag, (_n, now) => !now)),
]

test('an edit and its reverse leave a character as before, whatever the field', async () => {
  expect(Object.keys(SHEET).sort()).toEqual(Object.keys(sheetSchema.shape).sort())
  const shown = ({ state: { armorRaised, apBeforeCap, ...state }, ...rest }) => ({ ...rest, state })
  const check = async (seed, drawn, n) => {
    const gm = await demoCampaign('saga-machine', seed)
    for (const move of drawn) await play(gm, commandFor(gm, move))
    const living = gm.records.encounter.order.filter((id) => !gm.character(id).state.dead)
    const who = living[n % living.length]
    const write = (control, to) => gm.send('editCharacter', { who, change: control.write(gm.character(who), to) })
    for (const [i, control] of CONTROLS.entries()) {
      const before = gm.character(who)
      const was = control.read(before)
      await write(control, control.value(n + i, was))
      await write(control, was)
      expect(shown(gm.character(who))).toEqual(shown(before))
    }
  }
  // Nobody leaves or ends a turn here, so that no slip can start a new round.
  const hurts = IN_A_FIGHT.filter((name) => ['hit', 'condition', 'spend'].includes(name))
  await fc.assert(fc.asyncProperty(fc.nat(), moves(hurts, 20), fc.nat(99), check), {
    seed: 6,
    numRuns: 10,
    endOnFailure: true,
  })
}, 60_000)

describe('blood loss', () => {
  test('a new Bleeding starts a new injury, which a breather can help', async () => {
    const { gm, bo, state, wounds } = await skirmish()
    const bleedFor = async (rounds) => {
      await gm.send('addCondition', { who: [bo], kind: 'bleeding', count: 2 })
      for (let round = 0; round < rounds; round++) await endRound(gm)
      await gm.send('staunch', { medic: null, who: bo })
      await gm.send('endEncounter')
    }
    await bleedFor(2)
    gm.dice.load({ breather: [6, 7] })
    await gm.send('breather', { who: bo })
    await gm.send('startEncounter', { who: [bo] })
    await bleedFor(2)
    expect([wounds(), state(bo).injuries.map(({ treated }) => treated)]).toEqual([
      ['fatigue 3', 'fatigue 4'],
      [true, false],
    ])
    await gm.send('breather', { who: bo })
    expect(wounds()).toEqual(['fatigue 3', 'fatigue 2'])
  })

  test('an edit in between does not split it', async () => {
    const { gm, bo, wounds } = await skirmish()
    await gm.send('addCondition', { who: [bo], kind: 'bleeding' })
    await endRound(gm)
    await gm.send('editCharacter', { who: bo, change: { state: { stress: 1 } } })
    await gm.send('addCondition', { who: [bo], kind: 'bleeding' })
    await endRound(gm)
    expect(wounds()).toEqual(['fatigue 3'])
  })

  test('nothing is said of someone who is immune to it', async () => {
    const { gm, bo, last } = await skirmish({ bo: { sheet: { immune: ['fat'] } } })
    await gm.send('addCondition', { who: [bo], kind: 'bleeding' })
    await endRound(gm)
    expect(last('harmed')).toBeUndefined()
  })
})

test('Focus does not clear Desire', async () => {
  const { gm, bo } = await skirmish({ bo: { state: { conditions: [{ kind: 'desire' }] } } })
  await expect(gm.send('focus', { who: bo })).rejects.toThrow('Bo has nothing for a Focus to clear.')
})
