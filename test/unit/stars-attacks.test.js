import { expect, test } from 'vitest'
import { attacked } from '@shared/rules/lucky-stars/combat/attack-outcomes'
import { contested, rolled } from '@shared/rules/lucky-stars/dice/roll-outcomes'
import { boarding } from '../fixtures/boarding'

test('an attack must exceed the defense, which adds current DEF', async () => {
  const { shoot, last, stateOf, foe } = await boarding()
  await shoot({ attack: [4, 4], defense: [2, 3] })
  expect(last(attacked)).toMatchObject({ margin: 0, damage: null })
  await shoot({ attack: [4, 5], defense: [2, 3], damage: [2] })
  expect(stateOf(foe).def).toBe(6 - (2 + 2))
  await shoot({ attack: [1, 1], defense: [1, 1], damage: [1] })
  expect(last(attacked).rolls.map(({ total }) => total)).toEqual([5, 4])
})

test('a margin of 10 rolls a second damage die, and 9 does not', async () => {
  const { gm, shoot, last } = await boarding()
  await shoot({ attack: [6, 5, 3], defense: [1, 1], damage: [3, 4] })
  expect(last(attacked)).toMatchObject({ margin: 9, damage: { amount: 5 } })
  await gm.call('undo')
  await shoot({ attack: [6, 5, 4], defense: [1, 1], damage: [3, 4] })
  expect(last(attacked)).toMatchObject({ margin: 10, damage: { amount: 9 } })
})

test.each([
  ['tiny', 12],
  ['small', 8],
  ['large', 8],
  ['huge', 4],
])('someone Medium rolls damage against the %s on a d%i', async (size, sides) => {
  const { shoot, last } = await boarding({ foe: { size } })
  await shoot({ attack: [6, 5, 5], defense: [1, 1] })
  expect(last(attacked).damage.sides).toBe(sides)
})

test('an unarmed blow takes 3 off, and does at least 1', async () => {
  const { shoot, last } = await boarding()
  await shoot({ attack: [5, 5], defense: [1, 1], damage: [7] }, { weapon: 1 })
  expect(last(attacked).damage.amount).toBe(7 + 1 - 3)
  await shoot({ attack: [3, 3], defense: [1, 1], damage: [1] }, { weapon: 1 })
  expect(last(attacked).damage.amount).toBe(1)
})

test('the app works out the damage of a called total', async () => {
  const { gm, ada, foe, last } = await boarding()
  await gm.send('changeSettings', { dice: { mode: 'players' } })
  gm.dice.load({ defense: [1, 1], damage: [5] })
  await gm.send('attack', { attacker: ada, weapon: 1, who: [foe], total: 9 })
  expect(last(attacked).damage.faces).toEqual([5])
})

test('a player who is given her own damage may call the least that it can be', async () => {
  const { gm, ada, foe, asks, stateOf } = await boarding({ ada: { attributes: { str: -6 } } })
  await gm.send('changeSettings', { dice: { mode: 'players', kinds: { damage: true } } })
  gm.dice.load({ defense: [1, 1] })
  await gm.send('attack', { attacker: ada, weapon: 1, who: [foe], total: 9 })
  expect(asks()).toMatchObject([{ purpose: 'damage', brief: { detail: ['Add −9'] } }])
  await gm.answer({ [asks()[0].key]: { total: 1 } })
  expect(stateOf(foe).def).toBe(5)
})

test('surprise takes away DEF only until she has had a turn, unless she is Unconscious', async () => {
  const { gm, shoot, last, foe } = await boarding()
  const defense = async (opening) => {
    await shoot({ attack: [1, 1], defense: [5, 5] }, { opening })
    return last(attacked).rolls[1].total
  }
  expect(await defense({})).toBe(16)
  expect(await defense({ surprise: true })).toBe(10)
  await gm.send('nextTurn')
  expect(await defense({ surprise: true })).toBe(16)
  await gm.send('addCondition', { who: [foe], kind: 'unconscious' })
  expect(await defense({ surprise: false })).toBe(10)
})

test('Δ, Luck and advantage each amend an attack on the dice that it had', async () => {
  const { gm, shoot, amend, last, stateOf, ada, foe } = await boarding()
  await gm.send('addCondition', { who: [foe], kind: 'crippled' })
  await shoot({ attack: [3, 3], defense: [2, 2], damage: [1] })
  const { key } = last(attacked).rolls[0]
  const total = () => last(attacked).rolls[0].total
  expect([total(), stateOf(foe).def]).toEqual([12, 3])

  await amend({ [`${key}:opening`]: { exposed: false } })
  expect([total(), stateOf(foe).def]).toEqual([9, 6])
  gm.dice.load({ luck: [2], attack: [5] })
  await amend({ [`${key}:ruling`]: { luck: true } })
  expect([total(), stateOf(foe).def, stateOf(ada).luck]).toEqual([11, 3, 2])
  await amend({ [`${key}:ruling`]: { advantage: 2 } })
  expect([total(), stateOf(ada).luck]).toEqual([3 + 3 + 5 + 3, 3])
})

test('a called total moves with a flat step, and is asked for again when the dice change', async () => {
  const { gm, amend, asks, last, ada } = await boarding()
  await gm.send('changeSettings', { dice: { mode: 'players' } })
  await gm.send('test', { who: [ada], trait: 'dex', target: 9 })
  const [{ key, brief }] = asks()
  expect(brief.odds).toBeCloseTo(21 / 36, 12)
  await gm.answer({ [key]: { total: 7 } })
  await amend({ [`${key}:ruling`]: { advantage: 1 } })
  expect(last(rolled)).toMatchObject({ total: 10, success: true })
  await amend({ [`${key}:ruling`]: { advantage: -2 } })
  expect(asks()).toMatchObject([{ dice: 1 }])
  await gm.answer({ [asks()[0].key]: { total: 4 } })
  expect(last(rolled).total).toBe(4)
})

test('a tied escape is rolled again, and winning it ends Pinned for 1 AP', async () => {
  const { gm, last, stateOf, ada, foe } = await boarding()
  await gm.send('addCondition', { who: [ada], kind: 'pinned' })
  await expect(gm.send('attack', { attacker: ada, weapon: 0, who: [foe] })).rejects.toThrow('Ada is Pinned')
  gm.dice.load({ test: [2, 2, 2, 3, 2, 2, 1, 3] })
  await gm.send('escape', { who: ada, from: foe })
  expect(last(contested).rolls.map(({ total }) => total)).toEqual([5, 4])
  expect(stateOf(ada)).toMatchObject({ conditions: [], ap: 3 })
})

test('an enemy’s wound can be picked afterwards, with its conditions ticked or not', async () => {
  const { gm, amend, asks, stateOf, foe } = await boarding()
  await gm.send('damage', { who: [foe], amount: 12, blow: 'slash' })
  expect(stateOf(foe).wounds).toMatchObject([{ type: 'laceration', severity: 'minor', conditions: ['bleeding'] }])
  await amend({ [`${foe}:wound:0:ask`]: true })
  expect(asks()).toMatchObject([{ type: 'wound', detail: { types: ['laceration', 'puncture'], severity: null } }])
  await gm.answer({ [asks()[0].key]: { type: 'fracture', severity: 'major', conditions: ['crippled'] } })
  expect(stateOf(foe)).toMatchObject({
    vit: 8,
    conditions: [],
    wounds: [{ type: 'fracture', conditions: ['crippled'] }],
  })
})

test('the players read none of an enemy’s numbers or rolls', async () => {
  const { gm, shoot, foe } = await boarding()
  await shoot({ attack: [6, 6, 5, 5], defense: [1, 1], damage: [8, 8] })
  await gm.send('addCondition', { who: [foe], kind: 'shaken' })
  await gm.send('test', { who: [foe], trait: 'str', target: 5 })
  await gm.send('nextTurn')
  await gm.send('nextTurn')
  const seen = gm.records.feed.flatMap((line) => (line.who.includes(foe) && gm.known(line)) || [])
  expect(seen).toEqual(['Ada hits Foe with Pistol', 'Foe is hurt', 'Foe is wounded'])
})
