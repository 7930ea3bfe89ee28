import { describe, expect, test } from 'vitest'
import { reportForPlayers } from '@shared/downtime/report-for-players'
import { planForMe } from '@shared/downtime/planner/plan-for-me'
import { DAY, HOUR } from '@shared/engine/clock'
import { newCampaign } from '../../fixtures/campaigns'
import { batteredParty, hurt, simulate, snapshotAt } from '../../fixtures/downtime'
import { Ward, ward } from './ward'

const MEDIC = hurt('Medic', { int: 6, dex: 6, medicine: 3 })

describe('Advance', () => {
  test.each([1, 2, 3, 4, 5, 6])('seven days equal one day seven times, with the same dice (party %i)', async (seed) => {
    async function week(step) {
      const gm = await newCampaign('saga-machine', seed)
      for (const draft of batteredParty(seed, 4)) await gm.add(draft.name, draft)
      const edit = planForMe(simulate(snapshotAt(gm)))
      const put = edit.put.map((block, i) => ({ ...block, once: block.kind === 'care' && i % 2 === 0 }))
      await gm.send('editPlan', { put: [...put, { kind: 'rest', who: null, day: 3, days: 2, rest: 'rough' }] })

      const end = gm.records.campaign.minute + 7 * DAY
      const left = () => (end - gm.records.campaign.minute) / DAY
      while (left()) await gm.send('advanceDays', { days: Math.min(step, left()) })
      // Surgery's Fatigue takes its id from the command that gave it.
      const states = [...gm.records.characters.values()].map(({ state }) => ({
        ...state,
        injuries: state.injuries.map(({ id, ...injury }) => injury),
      }))
      return { states, plan: gm.records.plan }
    }
    expect(await week(7)).toEqual(await week(1))
  })

  test('it is one undo step, which brings the plan back too', async () => {
    const party = await ward(MEDIC, hurt('Ada', {}, ['grave 4'], ['8♠']))
    await party.plan(party.care('Ada', 'Medic', { days: 9 }), party.surgery('Ada', 'Medic'))
    const before = party.gm.rows()
    await party.advance(5, { surgery: [9], care: [9, 9] })
    expect(party.blocks()).toMatchObject([{ kind: 'care', day: 1, days: 4 }])
    await party.gm.call('undo')
    expect(party.gm.rows()).toEqual(before)
  })

  test('the Fatigue of minor surgery on day 1 goes at the end of day 2, and of major at the end of day 8', async () => {
    const party = await ward(MEDIC, hurt('Ada', {}, [], ['8♠']), hurt('Bo', {}, [], ['Q♣']))
    await party.plan(party.surgery('Ada', 'Medic'), party.surgery('Bo', 'Medic'))
    await party.advance(1, { surgery: [4, 3], hours: [10] })
    expect([party.injuries('Ada'), party.injuries('Bo')]).toEqual([['fatigue 4'], ['fatigue 10']])
    await party.advance(1)
    expect(party.injuries('Ada')).toEqual([])
    await party.advance(5)
    expect(party.injuries('Bo')).toEqual(['fatigue 10'])
    await party.advance(1)
    expect(party.injuries('Bo')).toEqual([])
  })

  test('surgery waits for a safe day, stops the Advance when it fails, and is tried again', async () => {
    const party = await ward(MEDIC, hurt('Ada', {}, ['wound 13'], ['Q♣']))
    await party.plan(party.surgery('Ada', 'Medic'))
    // 13 + 10 and 11 + 10 would reach 2 × Health; 9 + 10 would not.
    const report = await party.advance(30, { surgery: [2] })
    expect(report).toMatchObject({ played: 3, stop: 'The surgery on Ada’s Snapped Arm failed.' })
    expect(party.injuries('Ada')).toEqual(['wound 7', 'fatigue 10'])

    expect(await party.advance(7)).toMatchObject({ played: 7, stop: null })
    expect(party.named('Ada').state.effects).toHaveLength(1)
    await party.advance(1, { surgery: [10] })
    expect(party.named('Ada').state.effects).toEqual([])
    expect(party.blocks()).toEqual([])
  })

  test('a pinned surgery takes its risk, and the plan stops at that moment', async () => {
    const party = await ward(MEDIC, hurt('Ada', {}, ['wound 15'], ['Q♣']))
    await party.plan(party.surgery('Ada', 'Medic', { day: 2, pinned: true }))
    const report = await party.advance(7, { surgery: [2], hours: [3] })
    expect(report.stop).toContain('Ada is Dying.')
    expect(report.to - report.from).toBe(DAY + 3 * HOUR)
    expect(party.injuries('Ada')).toEqual(['wound 13', 'fatigue 10'])
    expect(party.blocks()).toMatchObject([{ day: 1, pinned: false }])
    await expect(party.advance(1)).rejects.toThrow('Time cannot pass while Ada is Dying.')
  })

  test('a medic who is on the table treats nobody that day', async () => {
    const party = await ward(hurt('Medic', { medicine: 9 }, [], ['8♠']), hurt('Ada', { medicine: 9 }, ['grave 6']))
    await party.plan(party.care('Ada', 'Medic'), party.surgery('Medic', 'Ada'))
    await party.advance(2)
    expect(party.injuries('Ada')).toEqual(['grave 4'])
  })

  test('a patient who waits for room is taken on as another is healed', async () => {
    const party = await ward(
      hurt('Medic', { int: 1, medicine: 12 }),
      hurt('Ada', {}, ['grave 4']),
      hurt('Bo', {}, ['grave 6']),
    )
    await party.plan(party.care('Bo', 'Medic', { waits: true }), party.care('Ada', 'Medic'))
    await party.advance(3)
    expect([party.injuries('Ada'), party.injuries('Bo')]).toEqual([[], ['grave 4']])
  })

  test('it stops before a later day on which a medic has too many patients', async () => {
    const party = await ward(
      hurt('Medic', { int: 1, medicine: 12 }),
      hurt('Ada', {}, ['grave 9']),
      hurt('Bo', {}, ['grave 6']),
    )
    await party.plan(party.care('Ada', 'Medic'), party.care('Bo', 'Medic', { day: 3 }))
    expect(await party.advance(7)).toMatchObject({ played: 2, stop: 'Medic has 2 patients, and can take only 1.' })
  })

  test('a place limits rest and equipment, and a medic treats only those who are with her', async () => {
    const party = await ward(MEDIC, hurt('Ada', {}, ['wound 9', 'grave 9'], ['8♠']))
    await party.gm.send('savePlace', { name: 'Ditch', rest: 'rough' })
    const [{ id: place }] = party.gm.records.plan.places
    await party.plan(
      party.care('Ada', 'Medic'),
      party.surgery('Ada', 'Medic'),
      { kind: 'rest', who: null, day: 1, days: 9, rest: 'safe' },
      { kind: 'place', who: party.id('Ada'), day: 1, days: 6, place },
      { kind: 'place', who: party.id('Medic'), day: 3, days: 4, place },
    )
    await party.advance(2)
    expect(party.injuries('Ada')).toEqual(['wound 7', 'grave 9'])
    await party.advance(4, { care: [9, 9, 9, 9] })
    expect(party.injuries('Ada')).toEqual(['wound 3', 'grave 5'])
    expect(party.named('Ada').state.effects).toHaveLength(1)
    await party.advance(1, { surgery: [10] })
    expect(party.named('Ada').state.effects).toEqual([])
  })

  test('a facility operates with no other equipment, and regrows an arm in 28 days', async () => {
    const party = await ward(hurt('Ada', {}, [], ['J♠', '8♠']))
    await party.gm.send('saveFacility', { name: 'Clinic', numbers: { dex: 9, rank: 9 } })
    await party.gm.send('editPlan', { set: { equipped: false } })
    const [{ id: medic }] = party.gm.records.plan.outsiders
    const [arm, rib] = party.named('Ada').state.effects
    const who = party.id('Ada')
    await party.plan(
      { kind: 'regrowth', who, medic, target: arm.id, day: 1, days: 40 },
      { kind: 'surgery', who, medic, target: rib.id, day: 1 },
    )
    await party.advance(27)
    expect(party.named('Ada').state.effects).toMatchObject([{ title: 'One-Armed', regrown: 27 }])
    await party.advance(1)
    expect(party.named('Ada').state.effects).toEqual([])
  })

  test('any day ends Disabled, and only one with sleep ends Desire', async () => {
    const party = await ward({
      name: 'Ada',
      state: { conditions: [{ kind: 'disabled', count: 3 }, { kind: 'desire' }] },
    })
    await party.gm.send('advanceDays', { days: 1, rest: 'none' })
    expect(party.named('Ada').state.conditions).toMatchObject([{ kind: 'desire' }])
    await party.gm.send('advanceDays', { days: 1, rest: 'rough' })
    expect(party.named('Ada').state.conditions).toEqual([])
  })

  test('the report says once why an ongoing injury was skipped', async () => {
    const party = await ward(hurt('Ada', {}, ['wound 7 ongoing']))
    const { days } = await party.advance(3, {})
    expect(days.map(({ entries }) => entries[0].words)).toEqual([['Wound 7 cannot heal while its cause goes on']])
  })

  test('an ongoing injury heals from the day that its cause ends', async () => {
    const party = await ward(hurt('Ada', {}, ['wound 7 ongoing']))
    const { id: who, state } = party.named('Ada')
    await party.plan({ kind: 'causeEnds', who, target: state.injuries[0].id, day: 3 })
    await party.advance(4)
    expect(party.injuries('Ada')).toEqual(['wound 3'])
    expect(party.blocks()).toEqual([])
  })

  test('players are asked for all of a day’s surgery rolls at once', async () => {
    const party = await ward(MEDIC, hurt('Ada', {}, [], ['8♠']), hurt('Bo', {}, [], ['9♠']))
    await party.gm.send('changeSettings', { dice: { mode: 'players' } })
    await party.plan(party.surgery('Ada', 'Medic'), party.surgery('Bo', 'Medic'))
    await party.gm.send('advanceDays', { days: 3 })
    const { asks } = party.gm.records.question
    expect(asks.map(({ purpose }) => purpose)).toEqual(['surgery', 'surgery'])
    await party.gm.answer({ [asks[0].key]: { total: 17 }, [asks[1].key]: { total: 11 } })
    expect([party.injuries('Ada'), party.injuries('Bo')]).toEqual([[], ['fatigue 5']])
  })

  test('the report tells each day, and leaves the concealed out of the players’ copy', async () => {
    const party = await ward(MEDIC, hurt('Ada', {}, ['grave 3']), { ...hurt('Spy', {}, ['wound 9']), concealed: true })
    await party.plan(party.care('Ada', 'Medic'))
    const report = await party.advance(4, { care: [9, 2, 9] })
    expect(reportForPlayers(party.gm.world, report).split('\n\n')).toEqual([
      '4 days pass, from Day 1, 08:00 to Day 5, 08:00',
      'Day 1\n- Ada: care helps, Grave Wound 3 eases to 1',
      'Day 2\n- Ada: care does not help',
      'Day 3\n- Ada: care helps, Grave Wound 1 is gone, fit again',
      'Everyone is fit.',
    ])
  })
})

describe('the plan', () => {
  test('a block takes its days from others in its lane', async () => {
    const party = await ward(MEDIC)
    const rest = (kind, day, days) => ({ kind: 'rest', who: null, rest: kind, day, days })
    await party.plan(rest('rough', 1, 10), rest('none', 4, 2))
    expect(party.blocks()).toMatchObject([rest('rough', 1, 3), rest('rough', 6, 5), rest('none', 4, 2)])
  })

  test('it outlasts a fight, a restart, a deleted medic and an impairment mended by hand', async () => {
    const party = await ward(MEDIC, hurt('Ada', {}, ['grave 9', 'wound 4'], ['8♠']))
    await party.plan(party.care('Ada', 'Medic', { day: 2, days: 5 }), party.surgery('Ada', 'Medic', { day: 5 }))
    await party.advance(2, { care: [9] })
    await party.gm.send('startEncounter', { who: [party.id('Ada')] })
    await expect(party.advance(1)).rejects.toThrow('Time stands still')
    await party.gm.send('endEncounter')
    party.gm.restart()
    expect(party.blocks()).toMatchObject([{ day: 1, days: 4 }, { day: 3 }])

    await party.gm.send('editCharacter', { who: party.id('Ada'), change: { state: { effects: [] } } })
    await party.gm.send('deleteCharacter', { who: party.id('Medic') })
    await party.advance(1)
    expect(party.injuries('Ada')).toEqual(['grave 7'])
    expect(party.blocks()).toMatchObject([{ kind: 'care', day: 1, days: 3 }])
  })

  test.each([
    [{ kind: 'rest', who: null, rest: 'safe', day: 360, days: 10 }, 'A plan can be at most 366 days long.'],
    [{ kind: 'rest', who: null, rest: 'nap', day: 1 }, 'The kinds of rest are safe, rough, none.'],
    [{ kind: 'care', who: null, day: 1 }, 'Care is for one character at a time.'],
    [{ kind: 'dressing', who: null, day: 1 }, 'Saga Machine has no block called “dressing”.'],
  ])('a block that makes no sense is refused: %j', async (block, reason) => {
    const party = new Ward(await newCampaign())
    await expect(party.plan(block)).rejects.toThrow(reason)
  })
})
