import { expect, test } from 'vitest'
import { Forecaster } from '@shared/downtime/forecast'
import { lastDayOf } from '@shared/engine/records/plan'
import { planForMe } from '@shared/downtime/planner/plan-for-me'
import { problemsOf } from '@shared/downtime/problems'
import { batteredParty, hurt, meanLastDay, simulate, snapshotOf, withBlocks } from '../../fixtures/downtime'

const suggested = (snapshot) => planForMe(simulate(snapshot))
const withPlan = (snapshot, fields) => ({ ...snapshot, plan: { ...snapshot.plan, ...fields } })

const products = (lists) => lists.reduce((all, list) => all.flatMap((some) => list.map((one) => [...some, one])), [[]])
const orders = (list) =>
  list.length < 2
    ? [list]
    : list.flatMap((one) => orders(list.filter((other) => other !== one)).map((rest) => [one, ...rest]))

/** Every choice of medic for every treatment, with the surgeries in every order. */
function everyPlan({ characters }) {
  const cares = characters
    .filter(({ state }) => state.injuries.some(({ kind }) => kind === 'grave'))
    .map(({ id: who }) => characters.map(({ id: medic }) => ({ kind: 'care', who, medic, days: 200 })))
  const surgeries = characters.flatMap(({ id: who, state }) =>
    state.effects.map(({ id: target }) =>
      characters.filter(({ id }) => id !== who).map(({ id: medic }) => ({ kind: 'surgery', who, medic, target })),
    ),
  )
  return products(cares).flatMap((care) =>
    products(surgeries)
      .flatMap(orders)
      .map((order) => [...care, ...order]),
  )
}

test.each([
  [
    'a medic whose own skull needs mending',
    [
      hurt('Ada', { int: 7, medicine: 3 }, ['grave 4'], ['9♥']),
      hurt('Bo', { dex: 7, medicine: 2 }, ['grave 12'], ['8♠']),
    ],
  ],
  [
    'a surgeon with a twisted back',
    [
      hurt('Ada', { dex: 6, medicine: 2 }, ['grave 3'], ['8♥']),
      hurt('Bo', { dex: 7, medicine: 3 }, ['grave 4'], ['Q♣', '9♠']),
    ],
  ],
  [
    'a nurse and a surgeon to choose between',
    [
      hurt('Ada', { int: 8, dex: 3, medicine: 2 }, ['wound 6', 'grave 7'], ['Q♦']),
      hurt('Bo', { medicine: 1 }, ['grave 9'], ['10♠']),
      hurt('Cy', { int: 3, dex: 8, medicine: 2 }),
    ],
  ],
])('on two patients it is within half a day of the best plan there is: %s', (_, drafts) => {
  const snapshot = snapshotOf(drafts)
  // On seeds that it has not seen, the few best of a rough count are counted again closely.
  const mean = (blocks, runs) => meanLastDay(withBlocks(snapshot, blocks), runs, 5_000)
  const rough = everyPlan(snapshot).map((blocks) => ({ blocks, days: mean(blocks, 100) }))
  const best = Math.min(
    ...rough
      .sort((a, b) => a.days - b.days)
      .slice(0, 4)
      .map(({ blocks }) => mean(blocks, 600)),
  )
  expect(mean(suggested(snapshot).put, 600)).toBeLessThan(best + 0.5)
})

test.each([1, 2, 3, 4])('its plan risks nobody, has no problems and gets everyone fit (party %i)', (seed) => {
  const snapshot = snapshotOf(batteredParty(seed, 6))
  const simulation = simulate(withBlocks(snapshot, suggested(snapshot).put))
  const forecast = new Forecaster(simulation).runUpTo(300).forecast()
  expect([...forecast.outlooks.values()].map(({ danger }) => danger)).toEqual([0, 0, 0, 0, 0, 0])
  expect(forecast.most).not.toBeNull()
  expect(problemsOf(simulation, forecast).map(({ text }) => text)).toEqual([])
})

test('care is planned for as long as it could be needed, however long a surgery takes', () => {
  const snapshot = snapshotOf([hurt('Medic', { int: 9, dex: 3, medicine: 2 }), hurt('Ada', {}, ['grave 12'], ['Q♣'])])
  const { put } = suggested(snapshot)
  // Care that cannot fail takes six days, and is given half as long again.
  const care = put.find(({ kind }) => kind === 'care')
  expect(care).toMatchObject({ day: 1, days: 9 })
  const { doneBy } = new Forecaster(simulate(withBlocks(snapshot, [care]))).runUpTo(50).forecast()
  expect([...doneBy.values()]).toEqual([6])
})

function pair() {
  const snapshot = snapshotOf([
    hurt('Medic', { int: 6, dex: 6, medicine: 3 }),
    hurt('Ada', { medicine: 1 }, ['grave 8'], ['Q♣', '8♠']),
  ])
  const [medic, ada] = snapshot.characters
  return { snapshot, medic, ada }
}

test('it keeps the GM’s blocks, fills in round them, and replaces only its own', () => {
  const { snapshot, medic, ada } = pair()
  const hers = { kind: 'care', who: ada.id, medic: ada.id, day: 2, days: 2 }
  const pinned = {
    kind: 'surgery',
    who: ada.id,
    medic: medic.id,
    target: ada.state.effects[0].id,
    day: 3,
    pinned: true,
  }
  const { put, remove } = suggested(withBlocks(snapshot, [hers, pinned, { ...hers, day: 9, suggested: true }]))
  expect(remove).toEqual([10_002])
  expect(put.filter(({ kind }) => kind === 'care')).toMatchObject([{ day: 1, days: 1, medic: medic.id }, { day: 4 }])
  expect(put.filter(({ kind }) => kind === 'surgery')).toMatchObject([
    { target: ada.state.effects[1].id, pinned: false },
  ])
  expect(put.find(({ kind }) => kind === 'surgery').day).toBeGreaterThan(3)
})

test('given a last day, it starts no surgery whose recovery would run past it', () => {
  const { snapshot, ada } = pair()
  const leaving = withPlan(snapshot, { lastDay: 5 })
  const { put, set } = suggested(leaving)
  expect(put.filter(({ kind }) => kind === 'surgery')).toMatchObject([{ target: ada.state.effects[1].id, by: 5 }])
  expect(Math.max(...put.map(lastDayOf))).toBe(5)
  expect(set.why).toContain('Left out, as it would run past the last day: Ada’s Snapped Arm.')

  const simulation = simulate(withBlocks(leaving, put))
  const days = []
  const failing = { die: () => 2 }
  simulation.run(simulation.schedule(), failing, { tested: ({ kind }, day) => kind === 'surgery' && days.push(day) })
  expect(days.length).toBeGreaterThan(1)
  expect(Math.max(...days)).toBeLessThanOrEqual(4)
})

test.each([
  ['it is allowed', { allowed: true, place: null }, true],
  ['it is not allowed', { allowed: false, place: null }, false],
  ['it is somewhere else', { allowed: true, place: 900 }, false],
])('it moves nobody, and uses a facility or not as the GM has said: %s', (_, fields, used) => {
  const clinic = { ...hurt('Clinic', { int: 9, dex: 9, medicine: 5 }), kind: 'extra', side: 'neutral' }
  const snapshot = snapshotOf([hurt('Ada', { medicine: 1 }, ['grave 4'], ['J♠']), clinic])
  const { id } = snapshot.characters[1]
  const places = [{ id: 900, name: 'Town', rest: 'safe', equipped: true }]
  const { put } = suggested(withPlan(snapshot, { places, outsiders: [{ id, facility: true, ...fields }] }))
  expect(put.map(({ kind, medic }) => [kind, medic === id])).toEqual(
    used
      ? [
          ['care', true],
          ['regrowth', true],
        ]
      : [['care', false]],
  )
  if (used) expect(put[1].days).toBe(28)
})
