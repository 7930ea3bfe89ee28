import { expect, test } from 'vitest'
import { effectOfCard } from '@shared/rules/saga-machine/deck/cards'
import { newCampaign } from '../fixtures/campaigns'

async function fightOf(...names) {
  const gm = await newCampaign()
  const ids = {}
  for (const name of names) ids[name] = await gm.add(name, { side: 'enemy' })
  await gm.send('startEncounter', { who: Object.values(ids) })
  return { gm, ...ids }
}

const order = (gm) => gm.records.encounter.order.map((id) => gm.character(id).name)
const kill = (gm, who) => gm.send('damage', { who, amount: 30, type: 'sm' })

test('removing someone before the holder, the holder or the last never sends the turn back', async () => {
  const { gm, Ann, Bo, Eve } = await fightOf('Ann', 'Bo', 'Cy', 'Di', 'Eve')
  await gm.send('nextTurn')
  await gm.send('leaveEncounter', { who: [Ann] })
  expect(gm.turn).toBe('Bo')
  await gm.send('leaveEncounter', { who: [Bo] })
  expect(gm.turn).toBe('Cy')
  await gm.send('leaveEncounter', { who: [Eve] })
  expect([gm.turn, gm.records.encounter.round]).toEqual(['Cy', 1])
})

test('someone who leaves and comes back in the same round gets no second turn', async () => {
  const { gm, Ann } = await fightOf('Ann', 'Bo')
  await gm.send('nextTurn')
  await gm.send('leaveEncounter', { who: [Ann] })
  await gm.send('joinEncounter', { who: [Ann] })
  await gm.send('nextTurn')
  expect([gm.turn, gm.records.encounter.round]).toEqual(['Bo', 2])
})

test('reordering mid-turn fires nothing and leaves the turn and the round alone', async () => {
  const { gm, Ann, Cy } = await fightOf('Ann', 'Bo', 'Cy')
  await gm.send('editCharacter', { who: Cy, change: { state: { effects: [effectOfCard('A♦')] } } })
  const before = gm.rows().characters
  await gm.send('moveCombatant', { who: Cy, before: Ann })
  await gm.send('moveCombatant', { who: Ann, before: null })
  expect(order(gm)).toEqual(['Cy', 'Bo', 'Ann'])
  expect([gm.turn, gm.records.encounter.round]).toEqual(['Ann', 1])
  expect(gm.rows().characters).toEqual(before)
})

test('Next turn with nobody there, or nobody alive, gives a hint', async () => {
  const empty = await fightOf()
  await expect(empty.gm.send('nextTurn')).rejects.toThrow('Nobody is in this fight yet. Add someone.')

  const { gm, Ann, Bo } = await fightOf('Ann', 'Bo')
  await kill(gm, [Ann, Bo])
  await expect(gm.send('nextTurn')).rejects.toThrow('Nobody is left to act.')
  expect([gm.turn, gm.records.encounter.round]).toEqual([null, 1])
})

test('when the first in order is dead, a round begins with the first who lives', async () => {
  const { gm, Ann } = await fightOf('Ann', 'Bo', 'Cy')
  await gm.send('nextTurn')
  await kill(gm, [Ann])
  await gm.send('nextTurn')
  await gm.send('nextTurn')
  expect([gm.turn, gm.records.encounter.round]).toEqual(['Bo', 2])
})

test('a turn that is handed away comes back without starting twice', async () => {
  const { gm, Ann, Cy } = await fightOf('Ann', 'Bo', 'Cy')
  await gm.send('editCharacter', { who: Ann, change: { state: { effects: [effectOfCard('A♦')] } } })
  await gm.send('handTurn', { who: Cy })
  await gm.send('nextTurn')
  expect(gm.turn).toBe('Ann')
  await gm.send('nextTurn')
  // A turn that began before the card is not the bearer’s next turn.
  expect(gm.character(Ann).state.effects).toHaveLength(1)
  await expect(gm.send('handTurn', { who: Cy })).rejects.toThrow('Cy has already acted this round.')
  expect(order(gm)).toEqual(['Ann', 'Bo', 'Cy'])
})

test('a condition of two turns ends with her second turn, and not at the top of a round', async () => {
  const { gm, Bo } = await fightOf('Ann', 'Bo', 'Cy')
  await gm.send('addEffect', { who: [Bo], effect: { title: 'Aiming', until: 'turn', turns: 2 } })
  const held = []
  for (let turn = 0; turn < 5; turn++) {
    await gm.send('nextTurn')
    held.push(gm.character(Bo).state.effects.length)
  }
  expect(held).toEqual([1, 1, 1, 1, 0])
})

test('one command ends the whole NPC band, and one undo takes it back', async () => {
  const { gm } = await fightOf('Ann', 'Bo', 'Cy')
  await gm.send('joinEncounter', { who: [await gm.add('Hero')] })
  await gm.send('endSection')
  expect([gm.turn, gm.records.undo]).toEqual(['Hero', 'End the turns of Ann, Bo and Cy'])
  await gm.call('undo')
  expect(gm.turn).toBe('Ann')
})

test('those who flee or surrender keep their row and get no turn until they return', async () => {
  const { gm, Ann, Bo } = await fightOf('Ann', 'Bo', 'Cy')
  await gm.send('withdraw', { who: [Ann], how: 'fled' })
  await gm.send('withdraw', { who: [Bo], how: 'surrendered' })
  expect([gm.turn, order(gm)]).toEqual(['Cy', ['Ann', 'Bo', 'Cy']])
  await gm.send('withdraw', { who: [Bo], how: null })
  await gm.send('nextTurn')
  expect([gm.turn, gm.records.encounter.round]).toEqual(['Bo', 1])
})

test('someone who changes sides goes last in her new band', async () => {
  const { gm, Ann } = await fightOf('Ann', 'Bo')
  await gm.send('editCharacters', { who: [Ann], change: { side: 'party' } })
  expect([gm.turn, order(gm)]).toEqual(['Ann', ['Bo', 'Ann']])
})

test('the party keeps its injuries, wear and impairments from one fight to the next', async () => {
  const gm = await newCampaign()
  const hero = await gm.add('Hero', { sheet: { armor: { armor: 3 } } })
  await gm.send('startEncounter', { who: [hero] })
  gm.dice.load({}, ['8♠'])
  await gm.send('damage', { who: [hero], amount: 7, type: 'sm', critical: true })
  await gm.send('endEncounter')
  await gm.send('startEncounter', { who: [hero] })
  expect(gm.character(hero).state).toMatchObject({
    injuries: [{ kind: 'grave', value: 4 }],
    wear: { armor: 1 },
    effects: [{ card: '8♠' }],
  })
})

test('a paused fight keeps everything as it is while another runs', async () => {
  const { gm, Ann, Bo } = await fightOf('Ann', 'Bo')
  await gm.send('nextTurn')
  await gm.send('addCondition', { who: [Bo], kind: 'stunned' })
  const [fight, bo] = [gm.records.encounter, gm.character(Bo)]
  await gm.send('pauseEncounter')
  await expect(gm.send('startEncounter', { who: [Ann] })).rejects.toThrow('Ann is in “A fight”, which is paused.')
  await gm.send('startEncounter', { who: [await gm.add('Hero')] })
  await gm.send('endEncounter')
  await gm.send('resumeEncounter', { id: fight.id })
  expect([gm.records.encounter, gm.character(Bo)]).toEqual([fight, bo])
})
