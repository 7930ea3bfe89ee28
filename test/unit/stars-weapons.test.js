import { expect, test } from 'vitest'
import { ammoOf, ammoWords } from '@shared/rules/lucky-stars/combat/ammo'
import { attacked } from '@shared/rules/lucky-stars/combat/attack-outcomes'
import { readWeapons } from '@shared/rules/lucky-stars/sheet/typed-weapons'
import { annAndBo } from '../fixtures/ann-and-bo'

const MISS = { attack: [1, 1], defense: [5, 5] }
const HIT = { attack: [5, 5], defense: [1, 1], damage: [1] }

async function armed(weapons, options) {
  const table = await annAndBo(weapons, options)
  const { gm, ann, last } = table
  return {
    ...table,
    ammo: (place = 0) => ammoWords(ammoOf(gm.character(ann), place)),
    reload: (weapon = 0) => gm.send('reload', { who: ann, weapon }),
    totals: () => last(attacked).rolls.map(({ total }) => total),
  }
}

test('example 1: a semi-auto pistol past its range, at someone in partial cover', async () => {
  const { gm, attack, ammo, totals, stateOf, ann, bo } = await armed('Pistol ammo d8 range 30')
  await gm.send('addEffect', { who: [bo], effect: { title: 'Partial cover', cover: 'partial' } })
  await attack({ attack: [6, 5, 4], defense: [2, 3], damage: [4], supply: [3] }, { opening: { badRange: true } })
  expect(totals()).toEqual([14, 13])
  expect(stateOf(bo)).toMatchObject({ vit: 2, def: 4 })
  expect([ammo(), stateOf(ann).ap]).toEqual(['d6', 2])
})

test('example 2: a single shot empties a d4 unrolled, and reloading leaves 0 AP', async () => {
  const { gm, attack, ammo, reload, stateOf, ann, bo } = await armed('Pistol ammo d4 single shot')
  await attack({ attack: [1, 2], defense: [3, 3], supply: [4] })
  expect([ammo(), stateOf(bo).def, gm.dice.rolls.supply]).toEqual(['empty', 5, [4]])
  await reload()
  expect([ammo(), stateOf(ann).ap]).toEqual(['d4', 0])
  await expect(reload()).rejects.toThrow('Ann’s Pistol is fully loaded.')
})

test('example 4: a two-handed blade adds 1 for each die', async () => {
  const { attack, last, totals, stateOf, bo } = await armed('Blade two-handed')
  await attack({ attack: [6, 5, 5], defense: [1, 2], damage: [3, 4] })
  expect([totals(), last(attacked).damage.amount]).toEqual([[18, 8], 11])
  expect(stateOf(bo)).toMatchObject({ vit: 1, def: 4, wounds: [{ type: 'laceration' }] })
})

test('neither an empty weapon nor lack of AP stops an attack, and one undo gives both back', async () => {
  const { gm, attack, ammo, stateOf, ann } = await armed('Pistol ammo d4 single shot')
  await attack(MISS)
  await gm.call('undo')
  expect([ammo(), stateOf(ann).ap]).toEqual(['d4', 4])
  for (let shots = 0; shots < 3; shots++) await attack(MISS)
  expect([ammo(), stateOf(ann).ap]).toEqual(['empty', 0])
  expect(gm.records.feed.map((line) => gm.known(line))).toContain('Ann’s Pistol was empty already')
})

test.each([
  ['long reload', 1, 3],
  ['rounds reload', 1, 1],
  ['rounds reload', 2, 2],
])('%s, after %i shots from a d6, takes %i AP', async (property, shots, ap) => {
  const { attack, reload, round, stateOf, ann } = await armed(`Rifle ammo d6 single shot ${property}`)
  for (let shot = 0; shot < shots; shot++) await attack(MISS)
  await round()
  await reload()
  expect(stateOf(ann).ap).toBe(4 - ap)
})

test('a belt has two dice, and is reloaded only when both are empty', async () => {
  const { attack, ammo, reload } = await armed('Gun ammo d4 belt fed')
  await attack({ ...MISS, supply: [4] })
  expect(ammo()).toBe('d4 +1')
  await attack({ ...MISS, supply: [3] })
  await expect(reload()).rejects.toThrow('belt fed')
  await attack({ ...MISS, supply: [1] })
  expect(ammo()).toBe('empty')
  await reload()
  expect(ammo()).toBe('d4 +1')
})

test('ammo stays with its weapon when the list is retyped, and twins have their own', async () => {
  const { gm, attack, ammo, ann } = await armed('Pistol ammo d8 single shot')
  await attack(MISS)
  const weapons = readWeapons('Knife, Pistol DEX+1 ammo d8, Pistol ammo d8')
  await gm.send('editCharacter', { who: ann, change: { sheet: { weapons } } })
  expect([ammo(1), ammo(2)]).toEqual(['d6', 'd8'])
})

test('an attack with a blade on an enemy’s turn takes 1 AP, and with a gun 2', async () => {
  const { gm, attack, stateOf, ann } = await armed('Blade, Pistol')
  await gm.send('nextTurn')
  await attack(MISS)
  expect(stateOf(ann).ap).toBe(3)
  await attack(MISS, { weapon: 1 })
  expect(stateOf(ann).ap).toBe(1)
})

test('after an attack, Next turn does not ask about AP', async () => {
  const { gm, attack, ann } = await armed('Blade')
  await gm.send('addCondition', { who: [ann], kind: 'crippled' })
  await attack(MISS)
  await gm.send('nextTurn')
  expect(gm.turn).toBe('Bo')
})

test('obscured steps, range and cover can be amended on the same dice, and the ammo roll stands', async () => {
  const { gm, attack, ammo, last, totals, bo } = await armed('Pistol ammo d8')
  await gm.send('addEffect', { who: [bo], effect: { title: 'Partial cover', cover: 'partial' } })
  await attack({ attack: [4, 5], defense: [1, 1], supply: [2] }, { opening: { obscured: 1 } })
  expect(totals()).toEqual([8, 10])
  const key = `${last(attacked).rolls[0].key}:opening`
  const { commandId } = gm.records.feed.at(-1)
  await gm.call('amend', { commandId, overrides: { [key]: { obscured: 2, cover: false } } })
  expect([totals(), ammo()]).toEqual([[4 + 2, 7], 'd6'])
})

test('partial cover is no help against a blade, and full cover stops attacks both ways', async () => {
  const { gm, attack, totals, ann, bo } = await armed('Blade')
  await gm.send('addEffect', { who: [bo], effect: { title: 'Crate', cover: 'partial' } })
  await attack(MISS)
  expect(totals()[1]).toBe(15)
  await gm.send('addEffect', { who: [bo], effect: { title: 'Wall', cover: 'full' } })
  await expect(attack(MISS)).rejects.toThrow('Bo is in full cover')
  await expect(attack(MISS, { attacker: bo, who: [ann] })).rejects.toThrow('Bo is in full cover')
  await attack(HIT, { opening: { cover: false } })
  expect(totals()).toEqual([12, 7])
})

test('a weapon of several dice rolls one more when it wins by 10', async () => {
  const { attack, last } = await armed('Maul 2d6+4', { bo: { level: 40 } })
  await attack({ attack: [6, 5, 5], defense: [1, 1], damage: [1, 2, 3] })
  expect(last(attacked).damage.amount).toBe(6 + 4 + 2)
})

test('a blast is rolled once, with no attack roll, and AGI 8 halves it', async () => {
  const { gm, attack, stateOf, ann, bo } = await armed('Charge 2d6 burn blast')
  const cy = await gm.add('Cy', { sheet: { level: 10, armor: { def: 20 } } })
  await attack({ damage: [4, 5], test: [3, 4, 3, 4] }, { who: [bo, cy] })
  expect([stateOf(bo).def, stateOf(cy).def, stateOf(ann).ap]).toEqual([5 - 4, 20 - 9, 2])
})

test('a shock charger adds 1, and a failed FORT 6 costs the target 1 AP next turn only', async () => {
  const { gm, attack, round, stateOf, bo } = await armed('Baton shock charger')
  await attack({ ...HIT, test: [2, 2] })
  expect(stateOf(bo).def).toBe(5 - (1 + 2 + 1))
  await gm.send('nextTurn')
  expect(stateOf(bo).ap).toBe(3)
  await round()
  expect(stateOf(bo).ap).toBe(4)
})

test('a hit gives what the weapon inflicts, and a miss does not', async () => {
  const { attack, kinds, titles, bo } = await armed('Net inflicts Prone inflicts Tangled')
  await attack(MISS)
  expect([kinds(bo), titles(bo)]).toEqual([[], []])
  await attack(HIT)
  expect([kinds(bo), titles(bo)]).toEqual([['prone'], ['Tangled']])
})
