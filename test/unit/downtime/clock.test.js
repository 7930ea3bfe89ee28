import { expect, test } from 'vitest'
import { clockText, DAY, HOUR } from '@shared/engine/clock'
import { hurt } from '../../fixtures/downtime'
import { ward } from './ward'

async function at(hour, ...more) {
  const party = await ward(hurt('Ada', {}, ['wound 9', 'fatigue 3']), ...more)
  await party.gm.send('setClock', { minute: hour * HOUR, firstDate: null })
  return party
}

const now = ({ gm }) => clockText(gm.records.campaign.minute, gm.records.campaign.firstDate)

test('hours that pass no night heal nobody, even across midnight', async () => {
  const party = await at(22)
  await party.gm.send('moveClock', { minutes: 3 * HOUR })
  expect([now(party), party.injuries('Ada')]).toEqual(['Day 2, 01:00', ['wound 9', 'fatigue 3']])
})

test('moving through a night needs its kind of rest, and plays that day', async () => {
  const party = await at(22)
  await party.gm.send('moveClock', { minutes: 8 * HOUR })
  await party.answerNight('rough')
  expect([now(party), party.injuries('Ada')]).toEqual(['Day 2, 06:00', ['wound 8']])
})

test('one answer covers several nights', async () => {
  const party = await at(22)
  await party.gm.send('moveClock', { minutes: 2 * DAY + 9 * HOUR, rest: 'safe' })
  expect([now(party), party.injuries('Ada')]).toEqual(['Day 4, 07:00', ['wound 3']])
})

test.each([
  [21, 'Day 2, 08:00'],
  [2, 'Day 1, 08:00'],
  [5, 'Day 2, 08:00'],
  [8, 'Day 2, 08:00'],
])('sleeping from %i o’clock lasts till %s, and is a day of rest', async (hour, morning) => {
  const party = await at(hour)
  await party.gm.send('sleepTillMorning', { rest: 'safe' })
  expect([now(party), party.injuries('Ada')]).toEqual([morning, ['wound 7']])
})

test('someone in a paused fight does not heal, and is not reported fit', async () => {
  const party = await at(8)
  await party.gm.send('startEncounter', { who: [party.id('Ada')] })
  await party.gm.send('pauseEncounter')
  expect(await party.advance(7)).toMatchObject({ unfit: [{ name: 'Ada' }] })
  expect(party.injuries('Ada')).toEqual(['wound 9', 'fatigue 3'])
})

test('setting the clock heals nobody, and brings the end of a recovery no nearer', async () => {
  const party = await at(8, hurt('Bo', {}, [], ['Q♣']), hurt('Medic', { dex: 6, medicine: 3 }))
  await party.plan(party.surgery('Bo', 'Medic'))
  await party.advance(1, { surgery: [3] })
  await party.gm.send('setClock', { minute: 40 * DAY, firstDate: '2291-02-01' })
  expect([now(party), party.injuries('Ada')]).toEqual(['13 Mar 2291, 00:00', ['wound 7']])
  await party.advance(6)
  expect(party.injuries('Bo')).toEqual(['fatigue 10'])
  await party.advance(1)
  expect(party.injuries('Bo')).toEqual([])
})
