import { describe, expect, test } from 'vitest'
import { plain } from '@shared/engine/text/phrase'
import { situationsOf } from '@shared/rules/saga-machine/dice/situations'
import { skirmish } from '../fixtures/skirmish'

describe('tests', () => {
  test('a skill alone takes the stat on her sheet, and a specialisation rules out her others', async () => {
    const skills = [
      { name: 'Knots', rank: 2, stat: 'str' },
      { name: 'Academics', rank: 4, stat: 'int', specialisation: 'Law' },
    ]
    const { gm, ada, bo, last } = await skirmish({ ada: { sheet: { skills, stats: { str: 8 } } } })
    const bonus = async (who, typed) => {
      await gm.send('test', { who: [who], test: typed })
      return last('tested').data.pool.bonus
    }
    expect(await bonus(ada, 'knots 6')).toBe(10)
    expect(await bonus(bo, 'knots 6')).toBe(2)
    expect(await bonus(ada, 'Academics (law)-6')).toBe(9)
    expect(await bonus(ada, 'Academics (Biology)-6')).toBe(2)
  })

  test('each ticked situation is listed with its source, for her alone', async () => {
    const state = {
      stress: 3,
      injuries: [{ kind: 'wound', value: 2 }],
      conditions: [{ kind: 'fixation', subject: 'the map' }, { kind: 'bolstered' }],
      effects: [{ title: 'Numb Arm', until: 'minor', traits: [{ kind: 'baneUsing', use: 'arm', count: 1 }] }],
    }
    const { gm, ada, bo, conditions } = await skirmish({ ada: { state } })
    const offered = (id) => situationsOf(gm.character(id)).map((situation) => situation.id)
    expect([offered(ada), offered(bo)]).toEqual([['arm', 'hinderingWound', 'fixation', 'bolstered', 'stressBoon'], []])

    const own = { [ada]: { uses: ['arm'], hinderingWound: true, fixation: true, bolstered: true } }
    gm.dice.load({ test: [9, 4, 7, 6] })
    await gm.send('test', { who: [ada, bo], test: 'Str-10', override: { modifier: 2 }, own })
    expect(gm.records.feed.slice(-2).map(({ detail }) => plain(detail))).toEqual([
      '4 + Str 5 +2 = 11 against 10 · margin 1 · ⊖ Numb Arm · ⊖ Wound · ⊖ Fixation · ⊕ Bolstered',
      '6 + Str 5 +2 = 13 against 10 · margin 3',
    ])
    expect(conditions(ada)).toEqual(['fixation 1'])
  })

  test('an opponent rolls once, her total is everyone’s TN, and Edge on her roll changes their results', async () => {
    const { gm, ada, bo, amend } = await skirmish()
    const cy = await gm.add('Cy', { side: 'ally' })
    const results = () => gm.records.feed.filter(({ data }) => data.other === cy).map(({ data }) => data.result)
    gm.dice.load({ test: [6, 6, 5, 2, 9] })
    await gm.send('test', { who: [ada, bo], test: 'Str vs. End', opponent: cy })
    expect(results()).toEqual(['success', 'failure'])
    await amend({ [`${cy}:test:0:ruling`]: { edge: 1 } })
    expect(results()).toEqual(['failure', 'failure'])
    await expect(gm.send('test', { who: [ada], test: 'Str vs. End' })).rejects.toThrow('needs an opponent')
    await expect(gm.send('test', { who: [ada], test: 'Str vs. End', opponent: ada })).rejects.toThrow('both sides')
  })

  test('the players read that she was tested, and not what for, against whom or at what TN', async () => {
    const { gm, ada } = await skirmish()
    const spy = await gm.add('The spy', { side: 'enemy' })
    gm.dice.load({ test: [2, 9] })
    await gm.send('test', { who: [ada], test: 'Per vs. Spd (Tally 1)', opponent: spy, name: 'Spot the tail' })
    const seen = gm.records.feed.slice(-3).map((line) => gm.known(line))
    expect(seen).toEqual([undefined, 'Ada critically passes a test', 'Ada finishes an extended test'])
  })

  test('a named test against Defense keeps its name and its target from the players', async () => {
    const { gm, ada, bo, last } = await skirmish()
    gm.dice.load({ test: [10] })
    await gm.send('test', { who: [ada], test: 'Dex vs. Defense', opponent: bo, name: 'Plant the bug' })
    expect(gm.known(last('tested'))).toMatch(/^Ada .* a test$/)
  })

  test('a test against Willpower meets her TN for the round, and she can Resist it', async () => {
    const { gm, ada, bo, amend, last } = await skirmish()
    gm.dice.load({ test: [7], reaction: [8] })
    await gm.send('test', { who: [ada], test: 'Chr vs. Willpower', opponent: bo })
    expect(last('tested').data).toMatchObject({ result: 'success', margin: 2 })
    await amend({ [`${ada}:test:0:reaction`]: 'resist' })
    expect(last('tested').data).toMatchObject({ result: 'failure', margin: 1 })
  })

  test('an extended test gains the margin, at least 1, keeps it through a restart, and stops at its Tally', async () => {
    const { gm, ada } = await skirmish()
    const kept = () => gm.records.campaign.props.extendedTests[0]
    gm.dice.load({ test: [8, 4, 5, 9] })
    await gm.send('test', { who: [ada], test: 'End-10 (Tally 8, 1 day)', name: 'Cross the flats' })
    const progress = [kept().progress]
    gm.restart()
    for (let day = 2; day <= 4; day++) {
      await gm.send('continueTest', { id: kept().id })
      progress.push(kept().progress)
    }
    expect(progress).toEqual([3, 3, 4, 8])
    expect(plain(gm.records.feed.at(-1).text)).toBe('Ada finishes Cross the flats: 8 of 8')
    await expect(gm.send('continueTest', { id: kept().id })).rejects.toThrow('reached its Tally')
    await gm.send('editExtendedTest', { id: kept().id, change: { tally: 12 } })
    expect(kept()).toMatchObject({ tally: 12, tries: 4, pinned: true, name: 'Cross the flats' })
    await gm.send('editExtendedTest', { id: kept().id, change: null })
    expect(kept()).toBeUndefined()
  })
})

describe('Panic', () => {
  test('a Grave Wound offers the test with its card’s banes, and only a failure offers the table', async () => {
    const { gm, bo, shoot, state, last } = await skirmish()
    const face = () => gm.send('facePanic', { who: bo, offer: state(bo).panics[0].id })
    gm.dice.load({ test: [9, 4, 5] }, ['5♦', '2♠'])
    await shoot([], { total: 20 })
    await face()
    expect(last('tested').data).toMatchObject({ faces: [9, 4], total: 9, result: 'failure' })
    expect(state(bo)).toMatchObject({ panics: [{ failed: true }], conditions: [], stress: 0 })
    await gm.send('waivePanic', { who: bo, offer: state(bo).panics[0].id })
    await shoot([], { total: 20 })
    await face()
    expect(state(bo).panics).toEqual([])
  })

  test.each([
    [2, 0, 'Tremble', ['fear 1']],
    [1, 2, 'Spasm', ['fear 1']],
    [6, 0, 'Freeze', ['fear 1', 'stunned 1']],
    [4, 3, 'Scream', ['fear 1']],
    [10, 0, 'Fight or Flight', ['fear 1']],
    [9, 2, 'Catatonic', ['fear 1', 'prone 1', 'stunned 1']],
  ])('%i with Stress %i is %s', async (die, stress, name, expected) => {
    const { gm, ada, bo, state, conditions, last } = await skirmish({ ada: { state: { stress } }, fight: false })
    const foe = await gm.add('Foe', { side: 'enemy' })
    await gm.send('startEncounter', { who: [ada, bo, foe] })
    gm.dice.load({ test: [4], panic: [die] })
    await gm.send('test', { who: [ada], test: 'Panic-10' })
    await gm.send('facePanic', { who: ada, offer: state(ada).panics[0].id })
    expect(plain(last('panicked').text)).toContain(`Ada panics: ${name}`)
    expect(conditions(ada)).toEqual(expected)
    expect([ada, bo, foe].map((id) => state(id).panics.length)).toEqual([0, Number(name === 'Scream'), 0])
  })
})

test('Focus clears one at a time, Stunned first, and standing takes an action for each Prone', async () => {
  const held = [{ kind: 'fear', subject: 'eels' }, { kind: 'fear' }, { kind: 'prone', count: 2 }, { kind: 'stunned' }]
  const spine = { title: 'Spinal Break', until: 'major', traits: [{ kind: 'cannotMove' }] }
  const { gm, ada, bo, state, conditions } = await skirmish({
    ada: { state: { conditions: held } },
    bo: { state: { conditions: [{ kind: 'prone' }], effects: [spine] } },
  })
  await gm.send('focus', { who: ada })
  await gm.send('focus', { who: ada, kind: 'fear', subject: '' })
  await gm.send('stand', { who: ada })
  expect([conditions(ada), state(ada).conditions[0].subject]).toEqual([['fear 1', 'prone 1'], 'eels'])
  await expect(gm.send('focus', { who: bo })).rejects.toThrow('Bo has nothing for a Focus to clear.')
  await expect(gm.send('stand', { who: bo })).rejects.toThrow('Bo cannot stand.')
})

test('Stress and Unconscious go on all who are chosen, and one who has collapsed keeps her hour of waking', async () => {
  const { gm, ada, bo, state } = await skirmish({ bo: { state: { stress: 2, unconscious: { until: 9_000 } } } })
  await gm.send('addStress', { who: [ada, bo] })
  await gm.send('setUnconscious', { who: [ada, bo], unconscious: true })
  expect([state(ada), state(bo)]).toMatchObject([
    { stress: 1, ap: 0, unconscious: { until: null } },
    { stress: 3, unconscious: { until: 9_000 } },
  ])
  await gm.send('setUnconscious', { who: [ada, bo], unconscious: false })
  expect([state(ada).unconscious, state(bo).unconscious, gm.records.undo]).toEqual([null, null, 'Wake Ada and Bo'])
})
