import { expect, test } from 'vitest'
import { Forecaster } from '@shared/downtime/forecast'
import { loadOf } from '@shared/downtime/medics'
import { problemsOf } from '@shared/downtime/problems'
import { care } from '@shared/rules/saga-machine/downtime/kinds'
import { hurt, rehearse, situationAt } from '../../fixtures/downtime'
import { ward } from './ward'

function problems({ gm, outsiders }) {
  const rehearsal = rehearse(situationAt(gm, outsiders))
  return problemsOf(rehearsal, new Forecaster(rehearsal).runUpTo(200).forecast())
}

/** The plan has just this problem, and none once its fix is taken. */
async function expectFixable(party, text, label) {
  const found = problems(party)
  expect(found.map((problem) => [problem.text, problem.fix.label])).toEqual([[text, label]])
  const [{ fix }] = found
  await (fix.place ? party.gm.send('savePlace', fix.place) : party.gm.send('editPlan', fix.edit))
  expect(problems(party).map((problem) => problem.text)).toEqual([])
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
  await expectFixable(party, 'It cannot heal while its cause goes on.', 'Cause ends on day 1')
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

  const rehearsal = rehearse(situationAt(party.gm))
  const load = loadOf(rehearsal.world, rehearsal.schedule().day(1), party.named('Medic'), care)
  expect(load).toMatchObject({ most: 1, patients: [{ who: party.id('Ada') }], waiting: 1 })
})

test('a medic who is on the table herself', async () => {
  const party = await ward(hurt('Medic', { medicine: 4 }, [], ['8♠']), hurt('Ada', { medicine: 3 }, ['grave 8']))
  await party.plan(party.care('Ada', 'Medic'), party.surgery('Medic', 'Ada', { day: 2 }))
  await expectFixable(party, 'Medic is on the table herself on day 2.', 'Give day 2 to Ada (70%)')
})

test('no equipment', async () => {
  const party = await ward(MEDIC, hurt('Ada', {}, [], ['8♠']))
  await party.gm.send('savePlace', { name: 'the barn', rest: 'safe' })
  const place = party.gm.records.plan.places[0].id
  await party.plan(party.surgery('Ada', 'Medic'), { kind: 'place', who: null, place, day: 1, days: 30 })
  await expectFixable(party, 'There is no surgical equipment at the barn.', 'There is now')
})

test('a medic who is somewhere else', async () => {
  const party = await ward(MEDIC, hurt('Ada', { medicine: 1 }, ['grave 4']))
  await party.gm.send('savePlace', { name: 'Town', rest: 'safe' })
  const place = party.gm.records.plan.places[0].id
  await party.plan(party.care('Ada', 'Medic'), { kind: 'place', who: party.id('Medic'), place, day: 2, days: 3 })
  await expectFixable(party, 'Medic is somewhere else on day 2.', 'Give days 2–4 to Ada (50%)')
})

test('surgery that could make the patient Dying', async () => {
  const party = await ward(MEDIC, hurt('Ada', {}, ['wound 15'], ['Q♣']))
  await party.plan(party.surgery('Ada', 'Medic', { pinned: true }))
  await expectFixable(party, 'Surgery on day 1 could take Ada to 2 × Health: Dying. Day 4 is safe.', 'Move to day 4')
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

test('care that is cut short by her leaving goes on with a medic where she goes', async () => {
  const { party, week } = await weekInTown(hurt('Ada', { end: 20 }, ['grave 20']), MEDIC)
  await party.plan({ ...week, kind: 'care' })
  const text = 'This ends on day 7, with a 100% chance that more is needed.'
  await expectFixable(party, text, 'Give days 8–29 to Medic (80%)')
})

test('a patient who leaves before a failed operation could be tried again', async () => {
  const { party, week, target } = await weekInTown(hurt('Ada', {}, [], ['Q♣']))
  await party.plan({ ...week, kind: 'surgery', target })
  const [{ text }] = problems(party)
  expect(text).toMatch(/^Ada leaves Town after day 7, with a [34]\d% chance that this is never done\.$/)
  await expectFixable(party, text, 'Stay at Town till day 21')
})
