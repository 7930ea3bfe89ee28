import { describe, expect, test } from 'vitest'
import { offersFor, verdictOn } from '@shared/downtime/advice'
import { DAY, HOUR } from '@shared/engine/clock'
import { plain } from '@shared/engine/text/phrase'
import { hurt, simulate, snapshotAt } from '../../fixtures/downtime'
import { ward, wardIn } from './ward'

const recurring = (title, every, step, more) => ({ title, seen: true, timing: { every, steps: [step], ...more } })
const bleeds = { kind: 'condition', condition: 'bleeding' }
/** It does nothing for `minutes`, and then puts its bearer in danger. */
const fuse = (minutes) => ({ title: 'Fuse', timing: { minutesLeft: minutes, atTheEnd: [bleeds] } })
const stored = (gm, id) => gm.service.campaign.file.read('characters', id)

describe.each(['saga-machine', 'these-lucky-stars'])('%s', (rules) => {
  async function party(effect, ada = {}) {
    const made = await wardIn(rules, [{ name: 'Bo' }])
    const who = await made.gm.add('Ada', ada)
    await made.gm.send('addEffect', { who: [who], effect })
    const from = made.gm.records.campaign.minute
    return Object.assign(made, { who, passed: () => made.gm.records.campaign.minute - from })
  }

  test('an effect that puts one of the party in danger stops the clock at that minute', async () => {
    const { gm, passed } = await party(fuse(95))
    await gm.send('moveClock', { minutes: 5 * HOUR })
    expect([passed(), gm.records.undo]).toEqual([95, 'Pass 1 hour and 35 minutes'])
    expect(gm.records.feed.map(({ text }) => plain(text))).toContain('The clock stops: Ada is Bleeding')
    await expect(gm.send('moveClock', { minutes: 1 })).rejects.toThrow('Time cannot pass while Ada is Bleeding.')
  })

  test.each([
    [2 * DAY + 3 * HOUR, 2],
    [2 * DAY + 21 * HOUR, 3],
  ])('Advance stops after %i minutes, and has played the %i nights before that', async (minutes, played) => {
    const made = await party(fuse(minutes))
    expect(await made.advance(7)).toMatchObject({ played, stop: 'Ada is Bleeding.' })
    expect(made.passed()).toBe(minutes)
  })

  test('an NPC whom an effect puts in danger stays so, and stops nothing', async () => {
    const made = await party(fuse(HOUR), { side: 'neutral' })
    await made.gm.send('addEffect', { who: [made.who], effect: { title: 'Ward', timing: { minutesLeft: DAY } } })
    expect(await made.advance(3)).toMatchObject({ played: 3, stop: null })
    expect(stored(made.gm, made.who).state).toMatchObject({
      conditions: [{ kind: 'bleeding' }],
      effects: [{ title: 'Ward', timing: { minutesLeft: DAY - HOUR } }],
    })
  })

  test('one of two effects is not blamed alone', async () => {
    const made = await party(recurring('Rot', 3 * DAY, bleeds))
    await made.gm.send('addEffect', { who: [made.who], effect: recurring('Mold', 9 * DAY, bleeds) })
    const texts = verdictOn(simulate(snapshotAt(made.gm))).problems.map(({ text }) => text)
    expect(texts).toContain('Mold, with Rot, puts Ada in danger, on day 3 at the soonest.')
  })

  test('the plan tells of the danger beforehand, and its fix ends the effect in time', async () => {
    const made = await party(recurring('Rot', 3 * DAY, bleeds))
    const simulation = simulate(snapshotAt(made.gm))
    const verdict = verdictOn(simulation)
    expect(verdict.problems.map(({ text }) => text)).toEqual(['Rot puts Ada in danger, on day 3 at the soonest.'])
    const [offer] = offersFor(simulation, verdict, verdict.problems[0])
    expect(offer).toMatchObject({ label: 'End it today', effect: 'Fit in 1 day' })

    await made.plan({ ...offer.edit.put[0], day: 3 })
    expect(verdictOn(simulate(snapshotAt(made.gm))).problems).toEqual([])
    const report = await made.advance(5)
    expect(report).toMatchObject({ played: 5, stop: null, days: [{ entries: [{ words: ['Rot ends', 'fit again'] }] }] })
  })

  test('a forecast does not roll an hourly check that cannot be failed, and its bearer is still never fit', async () => {
    const check = { stat: rules === 'saga-machine' ? 'end' : 'fort', against: 1 }
    const { gm } = await party(recurring('Heat', HOUR, bleeds, { check }))
    const simulation = simulate(snapshotAt(gm))
    const { world, fitOn, endangered, days } = simulation.run(simulation.schedule(), 1)
    expect([world.reports, fitOn, endangered]).toEqual([[], [0, Infinity], []])
    expect(days).toBeLessThan(3)
  })

  test('an effect that strikes every minute does not cut short the forecast of a later danger', async () => {
    const made = await party(recurring('Balm', 1, { kind: 'heal', amount: { plus: 1 } }))
    await made.gm.send('addEffect', { who: [made.who], effect: fuse(10 * DAY) })
    const simulation = simulate(snapshotAt(made.gm))
    expect(simulation.run(simulation.schedule(), 1).endangered).toEqual([made.who])
  })

  test('setting the clock brings no effect nearer, and too many intervals are refused at once', async () => {
    const { gm, who } = await party(recurring('Drip', 1, { kind: 'note', text: 'Drips' }))
    const before = gm.character(who).state
    await gm.send('setClock', { minute: 9 * DAY, firstDate: null })
    expect(gm.character(who).state).toEqual(before)
    await expect(gm.send('advanceDays', { days: 14 })).rejects.toThrow('more than 20,000 times')
  })
})

test('the players are not told that a secret effect has ended', async () => {
  const party = await ward(hurt('Ada'))
  const step = { kind: 'damage', amount: { plus: 2 }, type: 'fat', skipsArmor: true }
  const secret = { title: 'Cursed', timing: { minutesLeft: HOUR } }
  for (const effect of [recurring('Hunger', DAY, step), secret]) {
    await party.gm.send('addEffect', { who: [party.id('Ada')], effect })
  }
  const { days } = await party.advance(1)
  expect(days[0].entries[0].words).toContain('Cursed ends')
  expect(days[0].entries[0].seen).not.toContain('Cursed ends')
})
