import { expect, test } from 'vitest'
import { offersFor, verdictOn } from '@shared/downtime/advice'
import { loadOf } from '@shared/downtime/medics'
import { newWound } from '@shared/rules/lucky-stars/wounds/wound-types'
import { care } from '@shared/rules/saga-machine/downtime/kinds'
import { hurt, simulate, snapshotAt } from '../../fixtures/downtime'
import { ward, wardIn } from './ward'

function problems({ gm, outsiders }) {
  const simulation = simulate(snapshotAt(gm, outsiders))
  const now = verdictOn(simulation)
  return now.problems.map((problem) => ({ ...problem, offers: offersFor(simulation, now, problem) }))
}

/** The plan has just this problem, and none once its fix is taken. */
async function expectFixable(party, text, label) {
  const found = problems(party)
  expect(found.map((problem) => [problem.text, problem.offers[0]?.label])).toEqual([[text, label]])
  const [offer] = found[0].offers
  await party.gm.send('fixPlan', offer)
  expect(problems(party).map((problem) => problem.text)).toEqual([])
  return offer.effect
}

const MEDIC = hurt('Medic', { int: 6, dex: 6, medicine: 3 })

test('a Grave Wound that nobody is treating', async () => {
  const party = await ward(MEDIC, hurt('Ada', {}, ['grave 4']))
  await expectFixable(party, 'Nobody is treating this.', 'Give to Medic (80%)')
})

test('care that ends too soon', async () => {
  const party = await ward(MEDIC, hurt('Ada', {}, ['grave 6']))
  await party.plan(party.care('Ada', 'Medic', { days: 2 }))
  await expectFixable(party, 'This ends on day 2, with a 100% chance that more is needed.', 'Add 8 days')
})

test('care for someone who takes no rest needs rest, and not more days', async () => {
  const party = await ward(MEDIC, hurt('Ada', {}, ['grave 4']))
  await party.gm.send('editPlan', { set: { rest: 'none' }, put: [party.care('Ada', 'Medic')] })
  await expectFixable(party, 'This does nothing while Ada takes no rest.', 'Safe rest on these days')
})

test('care for an ongoing Grave Wound needs its cause ended, and not more days', async () => {
  const party = await ward(MEDIC, hurt('Ada', {}, ['grave 4 ongoing']))
  await party.plan(party.care('Ada', 'Medic'))
  await expectFixable(party, 'It cannot heal while its cause goes on.', 'Cause ends today')
})

test('a medic with more patients than her Int', async () => {
  const frail = { int: 0 }
  const party = await ward(
    hurt('Medic', { int: 1, medicine: 9 }),
    hurt('Ada', frail, ['grave 2']),
    hurt('Bo', frail, ['grave 2']),
  )
  await party.plan(party.care('Ada', 'Medic'), party.care('Bo', 'Medic'))
  await expectFixable(party, 'Medic has 2 patients on day 1, and can take only 1.', 'Wait for a free place')

  const simulation = simulate(snapshotAt(party.gm))
  const load = loadOf(simulation.world, simulation.schedule().day(1), party.named('Medic'), care)
  expect(load).toMatchObject({ most: 1, patients: [{ who: party.id('Ada') }], waiting: 1 })
})

test('a medic who is on the table herself', async () => {
  const party = await ward(hurt('Medic', { medicine: 4 }, [], ['8♠']), hurt('Ada', { medicine: 3 }, ['grave 8']))
  await party.plan(party.care('Ada', 'Medic'), party.surgery('Medic', 'Ada', { day: 2 }))
  await expectFixable(party, 'Medic is on the table on day 2.', 'Give day 2 to Ada (70%)')
})

test('no equipment', async () => {
  const party = await ward(MEDIC, hurt('Ada', {}, [], ['8♠']))
  await party.gm.send('savePlace', { name: 'the barn', rest: 'safe' })
  const place = party.gm.records.plan.places[0].id
  await party.plan(party.surgery('Ada', 'Medic'), { kind: 'place', who: null, place, day: 1, days: 30 })
  await expectFixable(party, 'There is no surgical equipment at the barn.', 'Add equipment')
})

test('a medic who is somewhere else', async () => {
  const party = await ward(MEDIC, hurt('Ada', { medicine: 1 }, ['grave 4']))
  await party.gm.send('savePlace', { name: 'Town', rest: 'safe' })
  const place = party.gm.records.plan.places[0].id
  await party.plan(party.care('Ada', 'Medic'), { kind: 'place', who: party.id('Medic'), place, day: 2, days: 3 })
  await expectFixable(party, 'Medic is somewhere else on day 2.', 'Give days 2 to 4 to Ada (50%)')
})

test('surgery that could make the patient Dying', async () => {
  const party = await ward(MEDIC, hurt('Ada', {}, ['wound 15'], ['Q♣']))
  await party.plan(party.surgery('Ada', 'Medic', { pinned: true }))
  await expectFixable(
    party,
    'Surgery on day 1 could take Ada to 2 × Health: Dying. It is safe on day 4.',
    'Move to day 4',
  )
})

test('a medic who has been deleted', async () => {
  const party = await ward(MEDIC, hurt('Ada', { medicine: 1 }, ['grave 4']))
  await party.plan(party.care('Ada', 'Medic'))
  await party.gm.send('deleteCharacter', { who: party.id('Medic') })
  await expectFixable(party, 'This has no medic.', 'Give to Ada (50%)')
})

/** Ada has a week in Town, where the only medic is. */
async function weekInTown(ada, ...others) {
  const party = await ward(ada, ...others)
  await party.gm.send('savePlace', { name: 'Town', rest: 'safe' })
  const place = party.gm.records.plan.places[0].id
  await party.gm.send('saveFacility', { name: 'Hospice', numbers: { int: 7, dex: 4, rank: 3 }, place, allowed: true })
  await party.plan({ kind: 'place', who: party.id('Ada'), place, day: 1, days: 7 })
  const medic = party.gm.records.plan.outsiders[0].id
  party.outsiders = await party.gm.call('readCharacters', { ids: [medic] })
  const week = { who: party.id('Ada'), medic, day: 1, days: 7 }
  return { party, week, target: party.named('Ada').state.effects[0]?.id }
}

test('regrowth that is cut short says by how much, and its fix keeps her at the facility', async () => {
  const { party, week, target } = await weekInTown(hurt('Ada', {}, [], ['J♠']))
  await party.plan({ ...week, kind: 'regrowth', target })
  await expectFixable(party, 'This ends on day 7, 21 days too soon.', 'Stay at Town till day 28')
})

test.each([
  [3, 'Stay at Town till day 29'],
  [5, 'Give days 8 to 29 to Medic (100%)'],
])('care that is cut short by leaving goes on with the better medic: Medicine %i', async (medicine, label) => {
  const ada = hurt('Ada', { end: 20 }, ['grave 20'])
  const { party, week } = await weekInTown(ada, hurt('Medic', { int: 6, medicine }))
  await party.plan({ ...week, kind: 'care' })
  const text = 'This ends on day 7, with a 100% chance that more is needed.'
  await expectFixable(party, text, label)
})

test('a patient who leaves before a failed operation could be tried again', async () => {
  const { party, week, target } = await weekInTown(hurt('Ada', {}, [], ['Q♣']))
  await party.plan({ ...week, kind: 'surgery', target })
  const [{ text }] = problems(party)
  expect(text).toMatch(/^Ada leaves Town after day 7, with a [34]\d% chance that this is never done\.$/)
  await expectFixable(party, text, 'Stay at Town till day 35')
})

const SURE = { int: 9, dex: 9, medicine: 5 }

test('a fourth patient waits for a good medic, and is not handed to a bad one', async () => {
  const patients = ['Ada', 'Cy', 'Di', 'Ed'].map((name) => hurt(name, { int: 0 }, ['grave 6']))
  const party = await ward(hurt('Medic', { int: 3, medicine: 9 }), hurt('Bo'), ...patients)
  await party.plan(...patients.map(({ name }) => party.care(name, 'Medic', { days: 8 })))
  const text = 'Medic has 4 patients on day 1, and can take only 3.'
  expect(await expectFixable(party, text, 'Wait for a free place')).toBe('Fit in 6 days')
})

test('care that is tested once a block gets a new block, and not more days', async () => {
  const party = await ward(hurt('Medic', { int: 6, medicine: 1 }), hurt('Ada', {}, ['grave 4']))
  await party.plan(party.care('Ada', 'Medic', { days: 6, once: true }))
  const [{ text }] = problems(party)
  expect(text).toMatch(/^This ends on day 6, with a [34]\d% chance that more is needed/)
  await expectFixable(party, text, 'Add a new block, tested daily')
})

test('surgery that cannot be tried again for lack of rest gets rest, and not another surgeon', async () => {
  const party = await ward(hurt('Medic', { dex: 6, medicine: 1 }), hurt('Bo'), hurt('Ada', {}, ['wound 2'], ['Q♣']))
  await party.gm.send('editPlan', { set: { rest: 'none' }, put: [party.surgery('Ada', 'Medic')] })
  const [{ text, offers }] = problems(party)
  expect(text).toMatch(/^Ada takes no rest, so there is a [34]\d% chance that this is never done/)
  expect(offers.map(({ label }) => label)).toEqual([expect.stringMatching(/^Safe rest till day/)])
  await expectFixable(party, text, offers[0].label)
})

test('an empty kit can be restocked, or a facility found', async () => {
  const wounds = [newWound({ type: 'contusion', severity: 'minor' })]
  const party = await wardIn('these-lucky-stars', [
    { name: 'Nia', sheet: { attributes: { kno: 6 } }, state: { kit: 0 } },
    { name: 'Ada', state: { wounds } },
  ])
  const offers = () => problems(party)[0].offers
  expect(offers().map(({ label }) => label)).toEqual(['Restock Nia’s kit', 'Add a facility'])
  const target = party.named('Ada').state.wounds[0].id
  await party.plan({ kind: 'dressing', who: party.id('Ada'), medic: party.id('Nia'), target, day: 1 })
  expect(offers().map(({ label }) => label)).toEqual(['Restock Nia’s kit', 'Add a facility'])

  await party.gm.send('fixPlan', offers()[1])
  expect(party.blocks()).toMatchObject([{ medic: party.gm.records.plan.outsiders[0].id }])
  await party.gm.call('undo')
  await expectFixable(party, 'Nia’s medic kit is empty.', 'Restock Nia’s kit')
  expect(party.named('Nia').state.kit).toBe(12)
})

test('a kit is restocked for every wound that was waiting for it', async () => {
  const bruise = () => newWound({ type: 'contusion', severity: 'minor' })
  const party = await wardIn('these-lucky-stars', [
    { name: 'Nia', sheet: { attributes: { kno: 6 } }, state: { kit: 0 } },
    { name: 'Ada', state: { wounds: [bruise(), bruise()] } },
    { name: 'Bo', state: { wounds: [bruise()] } },
  ])
  await party.gm.send('fixPlan', problems(party)[0].offers[0])
  expect(party.blocks()).toMatchObject(
    ['Ada', 'Ada', 'Bo'].map((name) => ({ who: party.id(name), medic: party.id('Nia') })),
  )
})

test('a second major operation that is pinned to the same surgeon’s day', async () => {
  const party = await ward(hurt('Medic', SURE), hurt('Ada', {}, [], ['Q♣']), hurt('Bo', {}, [], ['Q♣']))
  await party.plan(...['Ada', 'Bo'].map((who) => party.surgery(who, 'Medic', { pinned: true })))
  await expectFixable(party, 'Medic has no time left for this on day 1.', 'Move to day 2')
})
