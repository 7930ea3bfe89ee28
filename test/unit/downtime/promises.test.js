import { expect, test } from 'vitest'
import { carriedFrom } from '@shared/downtime/editing'
import { Forecaster } from '@shared/downtime/forecast'
import { medicOn } from '@shared/downtime/medics'
import { planForMe } from '@shared/downtime/planner/plan-for-me'
import { problemsOf } from '@shared/downtime/problems'
import { newWound } from '@shared/rules/lucky-stars/wounds/wound-types'
import { hurt, simulate, snapshotAt, snapshotOf, withBlocks } from '../../fixtures/downtime'
import { ward, wardIn } from './ward'

const SURE = { int: 9, dex: 9, medicine: 5 }
const forecastOf = (simulation) => new Forecaster(simulation).runUpTo(50).forecast()
const texts = (simulation) => problemsOf(simulation, forecastOf(simulation)).map(({ text }) => text)
const starsParty = (nia) =>
  snapshotOf(
    [
      { name: 'Nia', sheet: { level: 8, attributes: { kno: 10 } }, state: nia },
      { name: 'Ada', sheet: { level: 8 }, state: { wounds: [newWound({ type: 'contusion', severity: 'minor' })] } },
    ],
    'these-lucky-stars',
  )

test.each([
  [{ kit: 0 }, 'Nia’s medic kit is empty.'],
  [{ kit: 8, conditions: [{ kind: 'unconscious' }] }, 'Nia is unconscious.'],
])('a dressing that its medic cannot do has no chance, no day, and a problem: %j', (state, text) => {
  const snapshot = starsParty(state)
  const [nia, ada] = snapshot.characters
  const block = { kind: 'dressing', who: ada.id, medic: nia.id, target: ada.state.wounds[0].id, day: 2 }
  const simulation = simulate(withBlocks(snapshot, [{ ...block, suggested: true }]))
  expect(medicOn(simulation, simulation.schedule(), simulation.plan.blocks[0], 2).odds).toBe(0)
  expect(forecastOf(simulation).likelyDays.size).toBe(0)
  expect(texts(simulation)).toContainEqual(expect.stringContaining(text))
})

test('a medic at 0 VIT is planned for from the day after a rest wakes them, at their waking odds', () => {
  const snapshot = starsParty({ kit: 12, vit: 0 })
  const { put, set } = planForMe(simulate(snapshot))
  expect(put).toMatchObject([{ day: 2 }])
  expect(set.why).toContain('Nia dresses Ada (100%)')
  expect(texts(simulate(withBlocks(snapshot, put)))).toEqual([])
})

test('care by a medic who has collapsed starts when they have come round', () => {
  const medic = hurt('Medic', SURE)
  medic.state.unconscious = { until: 480 + 30 * 60 }
  const snapshot = snapshotOf([medic, hurt('Ada', { int: 0 }, ['grave 4'])])
  const { put } = planForMe(simulate(snapshot))
  expect(put).toMatchObject([{ kind: 'care', day: 3 }])
  expect(texts(simulate(withBlocks(snapshot, [{ ...put[0], day: 2 }])))).toEqual([
    expect.stringContaining('Medic is unconscious'),
  ])
})

test('a hired doctor who has collapsed for four hours has no chance on the first day, and full odds after', () => {
  const doctor = { ...hurt('Doc', SURE), kind: 'named', side: 'neutral' }
  doctor.state.unconscious = { until: 480 + 4 * 60 }
  const snapshot = snapshotOf([hurt('Ada', {}, ['grave 4']), doctor])
  const [who, medic] = snapshot.characters.map(({ id }) => id)
  const plan = { ...snapshot.plan, outsiders: [{ id: medic, facility: false, place: null, allowed: true }] }
  const simulation = simulate(withBlocks({ ...snapshot, plan }, [{ kind: 'care', who, medic, days: 6 }]))
  const oddsOn = (day) => medicOn(simulation, simulation.schedule(), simulation.plan.blocks[0], day).odds
  expect([oddsOn(1), oddsOn(2)]).toEqual([0, 1])
  expect(texts(simulation)).toEqual([expect.stringMatching(/^Doc is unconscious.* They can start on day 2\.$/)])
  expect(forecastOf(simulation).half).toBe(3)
})

test('nobody is fit while Unconscious or Crippled, until the plan ends that', async () => {
  const party = await wardIn('these-lucky-stars', [
    { name: 'Ada', state: { conditions: [{ kind: 'unconscious' }] } },
    { name: 'Bo', state: { conditions: [{ kind: 'crippled' }] } },
  ])
  expect((await party.advance(1)).unfit.map(({ name }) => name)).toEqual(['Ada', 'Bo'])
  const ends = ({ id, state }) => ({ kind: 'conditionEnds', who: id, target: state.conditions[0].id, day: 1 })
  await party.plan(ends(party.named('Ada')), ends(party.named('Bo')))
  expect((await party.advance(1)).unfit).toEqual([])
})

test('someone whom the GM has knocked out is not fit until woken', async () => {
  const party = await ward({ name: 'Ada', state: { unconscious: { until: null } } })
  expect(texts(simulate(snapshotAt(party.gm)))).toEqual(['Time alone does not end this.'])
  await party.plan({ kind: 'waking', who: party.id('Ada'), day: 2 })
  expect((await party.advance(1)).unfit).toHaveLength(1)
  expect((await party.advance(1)).unfit).toEqual([])
  expect(party.blocks()).toEqual([])
})

test('Plan for me adds no care after a sure cure', () => {
  const snapshot = snapshotOf([hurt('Medic', SURE), hurt('Bo'), hurt('Ada', {}, ['grave 4'])])
  const [medic, , ada] = snapshot.characters
  const cure = { kind: 'care', who: ada.id, medic: medic.id, days: 7 }
  expect(planForMe(simulate(withBlocks(snapshot, [cure]))).put).toEqual([])
})

test('Plan for me does not call on someone who is away', () => {
  const away = { ...hurt('Medic', SURE), away: true }
  const snapshot = snapshotOf([away, hurt('Bo', { medicine: 1 }), hurt('Ada', {}, [], ['8♠'])])
  expect(planForMe(simulate(snapshot)).put).toMatchObject([{ medic: snapshot.characters[1].id }])
})

test('a surgeon has twelve hours a day: one major operation and two minor ones', () => {
  const patients = ['Q♣', 'Q♣', '8♠', '8♠', '8♠'].map((card, i) => hurt(`Patient ${i}`, {}, [], [card]))
  const snapshot = snapshotOf([hurt('Medic', SURE), ...patients])
  const [medic, ...others] = snapshot.characters
  const blocks = others.map(({ id, state }) => ({
    kind: 'surgery',
    who: id,
    medic: medic.id,
    target: state.effects[0].id,
  }))
  const simulation = simulate(withBlocks(snapshot, blocks))
  const { likelyDays } = forecastOf(simulation)
  expect(simulation.plan.blocks.map(({ id }) => likelyDays.get(id))).toEqual([1, 2, 1, 1, 2])
})

test('Plan for me gives a surgeon one major operation a day', () => {
  const patients = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => hurt(name, { dex: 0 }, [], ['Q♣']))
  const { put } = planForMe(simulate(snapshotOf([hurt('Medic', SURE), ...patients])))
  expect(put.map(({ day }) => day).sort()).toEqual([1, 2, 3, 4])
})

test('with one medic, the reason does not compare the plan with one medic’s', () => {
  const frail = { int: 0, dex: 0 }
  const drafts = [hurt('Medic', SURE), hurt('Ada', frail, ['wound 3'], ['8♠', 'Q♣'])]
  expect(planForMe(simulate(snapshotOf(drafts))).set.why).toMatch(/sooner than treating the worst hurt first/)
})

test('a block that is carried over others and back leaves the plan as it was', async () => {
  const party = await ward(hurt('Ada'))
  const rest = (rest, day, days) => ({ kind: 'rest', who: party.id('Ada'), rest, day, days, suggested: false })
  await party.plan(rest('rough', 1, 4), rest('safe', 5, 1), rest('none', 6, 1))
  const before = party.gm.records.plan
  const carry = (day) => party.gm.send('editPlan', carriedFrom(before, { ...before.blocks[2], day }))
  const shown = () => party.blocks().map(({ rest, day, days }) => `${rest} ${day}+${days}`)
  for (const day of [5, 4, 3]) await carry(day)
  expect(shown()).toEqual(['rough 1+2', 'rough 4+1', 'safe 5+1', 'none 3+1'])
  for (const day of [4, 5, 6]) await carry(day)
  expect(party.gm.records.plan).toEqual(before)
})
