import { expect, test } from 'vitest'
import { passTime } from '@shared/downtime/advance'
import { AS_PLANNED } from '@shared/downtime/night'
import { DAY } from '@shared/engine/clock'
import { Forecaster, FULL_RUNS } from '@shared/downtime/forecast'
import { scratchWorld, sourceIn } from '@shared/downtime/snapshot'
import { RealTable } from '@shared/engine/dice/real-table'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import { woundTotal } from '@shared/rules/saga-machine/sheet/scores'
import { hurt, simulate, snapshotOf, withBlocks } from '../../fixtures/downtime'
import { seededChance } from '../../fixtures/seeded-chance'

const forecastOf = (snapshot) => new Forecaster(simulate(snapshot)).runUpTo(FULL_RUNS).forecast()

const choose = (n, k) => (k ? (choose(n - 1, k - 1) * n) / k : 1)

/** The chance of at least `wins` successes in `days` tests. */
function atLeast(wins, days, odds) {
  let chance = 0
  for (let k = wins; k <= days; k++) chance += choose(days, k) * odds ** k * (1 - odds) ** (days - k)
  return chance
}

function oneGraveWound() {
  // Int 5 + Medicine 1 needs a 6, and Grave Wound 7 needs four good days.
  const snapshot = snapshotOf([hurt('Medic', { medicine: 1 }), hurt('Ada', {}, ['grave 7'])])
  const [medic, ada] = snapshot.characters
  return { ada, snapshot: withBlocks(snapshot, [{ kind: 'care', who: ada.id, medic: medic.id, days: 90 }]) }
}

test('one Grave Wound under daily care heals as the binomial distribution says', () => {
  const simulation = simulate(oneGraveWound().snapshot)
  const schedule = simulation.schedule()
  const days = Array.from({ length: FULL_RUNS }, (_, seed) => simulation.run(schedule, seed).fitOn[1])
  for (let day = 3; day <= 18; day++) {
    const exact = atLeast(4, day, 0.5)
    const error = Math.sqrt((exact * (1 - exact)) / FULL_RUNS)
    expect(Math.abs(days.filter((fit) => fit <= day).length / FULL_RUNS - exact)).toBeLessThanOrEqual(3.5 * error)
  }
})

test('its days and bands are that distribution’s', () => {
  const { ada, snapshot } = oneGraveWound()
  const { half, most, sure, bands } = forecastOf(snapshot).outlooks.get(ada.id)
  // Fit by day 7 is exactly 50%; by day 11 it is 88.7%, and by day 12, 92.7%.
  expect([7, 8]).toContain(half)
  expect([most, sure]).toEqual([12, false])
  // After four days: no success 6%, at most one 31%, two 69%, three 94%.
  expect(bands[2 * 4]).toEqual([1, 3, 5])
})

test('it agrees with 1,000 real Advances of a mixed party', () => {
  const start = snapshotOf([
    hurt('Medic', { int: 6, dex: 6, medicine: 2 }, ['wound 3'], ['9♥']),
    hurt('Ada', { medicine: 2 }, ['wound 5', 'grave 6'], ['8♠']),
    hurt('Bo', { str: 7 }, ['fatigue 4', 'grave 12'], ['Q♣']),
  ])
  const [medic, ada, bo] = start.characters
  const surgery = (patient, surgeon) => ({
    kind: 'surgery',
    who: patient.id,
    medic: surgeon.id,
    target: patient.state.effects[0].id,
  })
  const snapshot = withBlocks(start, [
    { kind: 'care', who: ada.id, medic: medic.id, days: 4, once: true },
    { kind: 'care', who: ada.id, medic: ada.id, day: 5, days: 60 },
    { kind: 'care', who: bo.id, medic: medic.id, days: 60 },
    { kind: 'rest', who: null, rest: 'rough', day: 2, days: 3 },
    surgery(medic, ada),
    surgery(ada, medic),
    surgery(bo, medic),
  ])

  const [ADVANCES, DAYS] = [1_000, 10]
  const chance = seededChance(7)
  const ends = Array.from({ length: ADVANCES }, () => {
    const table = new RealTable({}, chance, { roll: () => false, flip: () => false })
    const world = scratchWorld(sagaMachine, sourceIn(snapshot), table)
    for (let left = DAYS; left;) left -= passTime(world, left * DAY, { rest: AS_PLANNED })
    return world
  })

  const { outlooks } = forecastOf(snapshot)
  const slack = (share) => 3.5 * Math.sqrt(share * (1 - share) * (1 / ADVANCES + 1 / FULL_RUNS))
  for (const { id } of start.characters) {
    const totals = ends.map((world) => woundTotal(world.character(id)))
    const { bands } = outlooks.get(id)
    ;[0.1, 0.5, 0.9].forEach((share, i) => {
      const forecast = (bands[2 * DAYS] ?? bands.at(-1))[i]
      expect(totals.filter((total) => total <= forecast).length / ADVANCES).toBeGreaterThan(share - slack(share))
      expect(totals.filter((total) => total < forecast).length / ADVANCES).toBeLessThan(share + slack(share))
    })
  }

  const simulation = simulate(snapshot)
  const schedule = simulation.schedule()
  const runs = Array.from({ length: FULL_RUNS }, (_, seed) => simulation.run(schedule, seed, {}, DAYS).fitOn)
  start.characters.forEach(({ id }, i) => {
    const real = ends.filter((world) => sagaMachine.downtime.isFit(world.character(id))).length / ADVANCES
    const forecast = runs.filter((fitOn) => fitOn[i] <= DAYS).length / FULL_RUNS
    expect(Math.abs(real - forecast)).toBeLessThanOrEqual(slack((real + forecast) / 2))
  })
})

test('whoever reaches Dying is never fit, and the others play on', () => {
  const start = snapshotOf([hurt('Medic', { dex: 6, medicine: 3 }, ['wound 5']), hurt('Ada', {}, ['wound 13'], ['Q♣'])])
  const [medic, ada] = start.characters
  const pinned = { kind: 'surgery', who: ada.id, medic: medic.id, target: ada.state.effects[0].id, pinned: true }
  const { outlooks, half } = forecastOf(withBlocks(start, [pinned]))
  // The test needs a margin of 4, so a 7 or better.
  expect(outlooks.get(ada.id).danger).toBeCloseTo(0.6, 1)
  expect([half, outlooks.get(ada.id).half, outlooks.get(medic.id).most]).toEqual([null, null, 3])
})

test('someone who is Bleeding now is forecast from when that has been dealt with', () => {
  const draft = hurt('Ada', {}, ['wound 5'])
  const snapshot = snapshotOf([{ ...draft, state: { ...draft.state, conditions: [{ kind: 'bleeding' }] } }])
  expect(forecastOf(snapshot)).toMatchObject({ most: 3, sure: true })
})
