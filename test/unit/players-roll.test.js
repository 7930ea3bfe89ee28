import { expect, test } from 'vitest'
import { readRoll } from '@shared/engine/dice/answers'
import { skirmish } from '../fixtures/skirmish'

async function byHand(scene, dice = {}) {
  const table = await skirmish(scene)
  await table.gm.send('changeSettings', { dice: { mode: 'players', ...dice } })
  const asks = () => table.gm.records.question?.asks ?? []
  return {
    ...table,
    asks,
    give: (...given) => table.gm.answer(Object.fromEntries(asks().map(({ key }, i) => [key, given[i]]))),
  }
}

test('a restart at each question of an attack resumes there, and cancelling at any changes nothing', async () => {
  const dice = { realDeck: true, kinds: { defense: true, card: true } }
  const answers = [{ total: 2 }, { faces: [7] }, 'Joker 1', '7♠', '8♠', '7♠', { total: 3 }]
  for (let stop = 0; stop <= answers.length; stop++) {
    const { gm, shoot, give, wounds } = await byHand({ fight: false }, dice)
    const before = gm.rows()
    await shoot([])
    for (const given of answers.slice(0, stop)) {
      const { question } = gm.records
      gm.restart()
      expect(gm.records.question).toEqual(question)
      expect(gm.rows()).toEqual(before)
      await give(given)
    }
    if (stop === answers.length) expect(wounds()).toEqual(['grave 12', 'fatigue 3'])
    await gm.call(stop === answers.length ? 'undo' : 'cancel')
    expect(gm.rows()).toEqual(before)
  }
})

test('the dice that the app has rolled are the same after a restart', async () => {
  const { gm, ada, give, last } = await byHand()
  const foe = await gm.add('Foe', { side: 'enemy' })
  gm.dice.load({ test: [8, 1] })
  await gm.send('test', { who: [ada], test: 'Str vs. Str', opponent: foe })
  gm.restart()
  await give({ total: 13 })
  expect(last('tested').data).toMatchObject({ spec: { tn: 13 }, result: 'success' })
})

test('each of several targets keeps her own attack roll, whoever’s Defense is asked for first', async () => {
  const { gm, bo, shoot, asks, give, wounds } = await byHand({ fight: false }, { kinds: { defense: true } })
  const cy = await gm.add('Cy', { side: 'ally', sheet: { overrides: { health: 30 } } })
  await shoot([], { who: [bo, cy] })
  expect(asks().map(({ purpose }) => purpose)).toEqual(['defense', 'attack'])
  await give({ total: 5 }, { total: 11 })
  await give({ total: 17 })
  expect([wounds(bo), wounds(cy)]).toEqual([['wound 11'], ['wound 5']])
})

test('a late boon asks her for the one die more', async () => {
  const { ada, shoot, amend, asks, give, wounds } = await byHand()
  await shoot([])
  await give({ faces: [4] })
  await amend({ [`${ada}:attack:0:ruling`]: { boons: 1 } })
  expect(asks()).toMatchObject([{ dice: 2, known: [4] }])
  await give({ faces: [4, 4] })
  expect(wounds()).toEqual(['wound 10'])
})

test('a typed total can be asked for anew, even while the app rolls', async () => {
  const { gm, ada, shoot, amend, wounds } = await skirmish()
  await shoot([], { total: 12 })
  await amend({ [`${ada}:attack:0:ruling`]: { boons: 1 }, [`${ada}:attack:0`]: 'people' })
  await gm.answer({ [`${ada}:attack:0`]: { total: 16 } })
  expect(wounds()).toEqual(['wound 10'])
})

test('a Stress die brings a mental break, by its face or by the tick', async () => {
  const { gm, ada, asks, give, last } = await byHand({ ada: { state: { stress: 3 } } })
  const breaks = []
  for (const given of [{ faces: [9, 3] }, { faces: [3, 9] }, { total: 14, ticks: ['mentalBreak'] }]) {
    await gm.send('test', { who: [ada], test: 'Det-10', override: { stressBoon: true } })
    expect(asks()[0].brief.ticks).toEqual([{ id: 'mentalBreak', label: 'Mental break' }])
    await give(given)
    breaks.push(last('tested').data.mentalBreak)
  }
  expect(breaks).toEqual([true, false, true])
})

const twoD10 = { kind: 'roll', dice: 2, sides: 10, brief: { total: { least: 9, most: 28 } } }
const exploding = { kind: 'roll', dice: 2, sides: 6, explodes: true, brief: null }

test.each([
  [twoD10, ' 17 ', { total: 17, ticks: [] }],
  [twoD10, '4, 10', { faces: [4, 10] }],
  [exploding, '6 6 2 1', { faces: [6, 6, 2, 1] }],
  [twoD10, '7', 'from 9 to 28'],
  [twoD10, '4 11', 'from 1 to 10'],
  [twoD10, '1 2 3', 'has 2 dice, not 3'],
  [twoD10, '1e1', '“1e1” is not a whole number'],
  [twoD10, '', 'Type what was rolled'],
  [exploding, '1', 'This total must be at least 2.'],
  [exploding, '6 2', 'has 3 dice, with one more for each 6, not 2'],
])('typed dice %#: %j, “%s”', (ask, typed, expected) => {
  if (typeof expected === 'string') expect(() => readRoll(ask, typed, false, [])).toThrow(expected)
  else expect(readRoll(ask, typed, false, [])).toEqual(expected)
})
