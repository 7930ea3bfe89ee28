import { expect, test } from 'vitest'
import { chanceToHoldOn } from '@shared/rules/lucky-stars/conditions/dangers'
import { suffers } from '@shared/rules/lucky-stars/conditions/standing'
import { newWound } from '@shared/rules/lucky-stars/wounds/wound-types'
import { boarding } from '../fixtures/boarding'

const cut = newWound({ type: 'laceration', severity: 'major' })

async function withState(who, state, scene) {
  const table = await boarding(scene)
  await table.gm.send('editCharacter', { who: table[who], change: { state } })
  return table
}

test.each([
  ['no Bleeding', [], 1],
  ['one Bleeding', [cut], 5 / 8],
  ['two', [cut, cut], 25 / 64],
  ['pressure on the only one', [{ ...cut, pressed: true }], 1],
])('the chance to hold on counts the blood dice: %s', async (_, wounds, chance) => {
  const scene = { foe: { attributes: { fort: 1 } } }
  const { gm, foe } = await withState('foe', { wounds, conditions: [{ kind: 'dying' }] }, scene)
  expect(chanceToHoldOn(gm.character(foe))).toBeCloseTo(chance)
})

test('someone who has fled goes on bleeding, once a round', async () => {
  const { gm, ada, stateOf } = await withState('ada', { wounds: [cut] })
  gm.dice.load({ blood: [1] })
  await gm.send('nextTurn')
  await gm.send('withdraw', { who: [ada], how: 'fled' })
  await gm.send('nextTurn')
  expect(stateOf(ada).vit).toBe(4)
  gm.dice.load({ blood: [2] })
  await gm.send('nextTurn')
  expect(stateOf(ada)).toMatchObject({ vit: 3, bloodDie: 4 })
})

async function dressingFoe() {
  const table = await withState('foe', { wounds: [cut] })
  const { gm, ada, foe, stateOf } = table
  const goOn = (ap) => gm.send('dress', { medic: ada, who: foe, wound: stateOf(foe).wounds[0].id, ap })
  gm.dice.load({ supply: [9] })
  await goOn(1)
  return { ...table, goOn }
}

test('a dressing does not go on by itself with no AP left', async () => {
  const { gm, ada, stateOf, goOn } = await dressingFoe()
  await gm.send('spendAp', { who: ada, ap: 3 })
  await expect(goOn()).rejects.toThrow('Ada has no AP left')
  expect(stateOf(ada).dressing.ap).toBe(1)
})

test('a dressing ends when the patient dies', async () => {
  const { gm, ada, foe, stateOf } = await dressingFoe()
  await gm.send('kill', { who: [foe] })
  expect(stateOf(ada).dressing).toBeNull()
})

test.each([
  ['burn', true],
  ['shock', true],
  ['cold', false],
])('the likeliest wound from %s damage brings Shaken: %s', async (type, shaken) => {
  const { gm, foe, stateOf } = await boarding()
  if (shaken) gm.dice.load({ rounds: [2] })
  await gm.send('damage', { who: [foe], amount: 12, type })
  expect(stateOf(foe).wounds).toMatchObject([{ type: 'burn' }])
  expect(suffers(gm.character(foe), 'shaken')).toBe(shaken)
})
