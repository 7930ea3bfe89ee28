import { expect, test } from 'vitest'
import { Forecaster } from '@shared/downtime/forecast'
import { reportForPlayers } from '@shared/downtime/report-for-players'
import { planForMe } from '@shared/downtime/planner/plan-for-me'
import { plain } from '@shared/engine/text/phrase'
import { newWound } from '@shared/rules/lucky-stars/wounds/wound-types'
import { simulate, snapshotAt, snapshotOf, withBlocks } from '../../fixtures/downtime'
import { wardIn } from './ward'

const medic = (name, kno, kit) => ({ name, sheet: { attributes: { kno } }, state: { kit } })
const patient = (name, vit, ...severities) => ({
  name,
  sheet: { level: 8 },
  state: { vit, wounds: severities.map((severity) => newWound({ type: 'contusion', severity })) },
})

async function planned(...drafts) {
  const party = await wardIn('these-lucky-stars', drafts)
  await party.gm.send('editPlan', planForMe(simulate(snapshotAt(party.gm))))
  return party
}

test('a planned dressing is tried until it holds, and the report tells the day that the wound turns minor', async () => {
  const party = await planned(medic('Nia', 4, 8), patient('Ada', 3, 'major'))
  const report = await party.advance(4, { supply: [2, 5], medicine: [1, 2, 4, 4], heal: [1] })
  expect(reportForPlayers(party.gm.world, report).split('\n\n').slice(1)).toEqual([
    'Day 1\n- Nia: medic kit is down to d6\n- Ada: major contusion is dressed, and takes 3 days to heal, VIT 4 of 4',
    'Day 2\n- Ada: major contusion now counts as minor',
    'Day 3\n- Ada: major contusion heals, fit again',
    'Everyone is fit.',
  ])
})

test('Advance stops when a kit runs out with wounds still to dress', async () => {
  const party = await planned(medic('Nia', 4, 4), patient('Ada', 4, 'major'))
  expect(await party.advance(7, { supply: [1], medicine: [1, 2] })).toMatchObject({
    played: 1,
    stop: 'Nia’s medic kit ran out, with wounds still to dress.',
  })
})

/** Gives each question's rolls, having answered them with `totals` in turn. */
async function askedInTurn({ gm }, dice, totals) {
  await gm.send('changeSettings', { dice: { mode: 'players', kinds: { heal: true } } })
  gm.dice.load(dice)
  await gm.send('advanceDays', { days: 1 })
  const questions = []
  while (gm.records.question) {
    const { asks, lines } = gm.records.question
    expect(lines.map(({ text }) => plain(text)).join()).not.toContain('given up')
    questions.push(asks.map(({ brief }) => brief.title))
    await gm.answer(Object.fromEntries(asks.map(({ key }) => [key, { total: totals.shift() }])))
  }
  return questions
}

test('a medic is asked for one dressing at a time, and told whose wound it is', async () => {
  const party = await planned(medic('Nia', 4, 8), patient('Ada', 1, 'major'), patient('Bo', 4, 'minor'))
  expect(await askedInTurn(party, { supply: [8, 8, 8] }, [7, 9, 2, 13, 5])).toEqual([
    ['Dressing check for Ada’s major contusion, against 12'],
    ['Dressing check for Bo’s minor contusion, against 8'],
    ['Days for the minor contusion to heal'],
    ['Dressing check for Ada’s major contusion, against 12'],
    ['Days for the major contusion to heal'],
  ])
})

test('with two medics on one patient, each heal time goes to the wound that it was asked for', async () => {
  const party = await wardIn('these-lucky-stars', [
    medic('Nia', 4, 8),
    { ...medic('Orderly', 4, 8), side: 'ally' },
    patient('Ada', 4, 'major', 'minor'),
  ])
  const wounds = () => party.named('Ada').state.wounds
  const block = (name, { id }) => ({
    kind: 'dressing',
    who: party.id('Ada'),
    medic: party.id(name),
    target: id,
    day: 1,
  })
  await party.plan(block('Nia', wounds()[0]), block('Orderly', wounds()[1]))
  expect(await askedInTurn(party, { supply: [8, 8], medicine: [5, 5] }, [13, 6, 3])).toEqual([
    ['Dressing check for Ada’s major contusion, against 12'],
    ['Days for the major contusion to heal'],
    ['Days for the minor contusion to heal'],
  ])
  expect(wounds().map(({ healDays }) => healDays)).toEqual([6, 3])
})

test('a template cannot be a medic, since its kit would run down for every copy', async () => {
  const { gm } = await wardIn('these-lucky-stars', [])
  const id = await gm.add('Orderly', { ...medic('Orderly', 4, 8), kind: 'template', side: 'neutral' })
  await expect(gm.send('saveMedic', { id })).rejects.toThrow('Orderly is a template.')
})

test('an hour’s rest in a day sheds Stress, and only a full day restores VIT', async () => {
  const draft = patient('Ada', 2)
  const party = await wardIn('these-lucky-stars', [{ ...draft, state: { vit: 2, stress: [{ amount: 2 }] } }])
  await party.gm.send('advanceDays', { days: 1, rest: 'hour' })
  expect(party.named('Ada').state).toMatchObject({ vit: 2, stress: [] })
})

test('a major wound that is sure to be dressed is forecast to heal in 1d4 + 2 days', () => {
  const snapshot = snapshotOf([medic('Nia', 10, 12), patient('Ada', 4, 'major')], 'these-lucky-stars')
  const { half, most } = new Forecaster(simulate(withBlocks(snapshot, planForMe(simulate(snapshot)).put)))
    .runUpTo(1_000)
    .forecast()
  expect([4, 5]).toContain(half)
  expect(most).toBe(6)
})

test('Plan for me shares the wounds out when the best medic’s kit would not last', () => {
  const drafts = [medic('Nia', 6, 4), medic('Oz', 5, 12), patient('Ada', 4, 'minor', 'minor', 'minor')]
  const snapshot = snapshotOf(drafts, 'these-lucky-stars')
  const { put, set } = planForMe(simulate(snapshot))
  expect(put.filter((block) => block.medic === snapshot.characters[0].id).length).toBeLessThan(2)
  expect(put).toHaveLength(3)
  expect(set.why).toMatch(/Oz dresses Ada.*chance that all get fit/)
})

test.each([
  [4, 8],
  [5, 10],
])('Plan for me never puts a dressing off: KNO %i, d%i', (kno, kit) => {
  const drafts = [medic('Nia', kno, kit), patient('Bo', 4, 'minor'), patient('Ada', 4, 'major')]
  const { put } = planForMe(simulate(snapshotOf(drafts, 'these-lucky-stars')))
  expect(put.map(({ day }) => day)).toEqual([1, 1])
})
