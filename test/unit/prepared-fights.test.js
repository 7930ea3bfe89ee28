import { expect, test } from 'vitest'
import { plain } from '@shared/engine/text/phrase'
import { newCampaign } from '../fixtures/campaigns'

const fighters = (gm) => gm.records.encounter.order.map((id) => gm.character(id).name).sort()

async function ambush() {
  const gm = await newCampaign()
  const ada = await gm.add('Ada')
  await gm.add('Bo', { away: true })
  const ganger = await gm.add('Ganger', { kind: 'template', side: 'enemy' })
  const boss = await gm.add('Boss', { side: 'enemy' })
  await gm.send('prepareEncounter', {
    name: 'Ambush',
    notes: 'More come in round 2.',
    groups: [
      { id: 1, template: ganger, label: 'Ganger', count: 2 },
      { id: 2, name: 'Sniper', concealed: true },
      { id: 3, template: ganger, label: 'Ganger', reinforcement: true },
      { id: 4, who: boss, label: 'Boss', reinforcement: true },
    ],
  })
  const [{ id }] = await gm.call('listPrepared')
  return { gm, id, ada, ganger }
}

test('a prepared fight starts with the party who are there, its notes, and none of its reinforcements', async () => {
  const { gm, id } = await ambush()
  await gm.send('startPrepared', { id })
  expect(fighters(gm)).toEqual(['Ada', 'Ganger 1', 'Ganger 2', 'Sniper'])
  expect(gm.named('Sniper').concealed).toBe(true)
  expect(gm.records.encounter).toMatchObject({ name: 'Ambush', notes: 'More come in round 2.' })
  expect(gm.rows().journal.filter((line) => JSON.parse(line).encounter && line.includes('Boss'))).toEqual([])
})

test('each reinforcement comes in once, and all of them again when the fight is run again', async () => {
  const { gm, id } = await ambush()
  const { prepared } = gm.rows()
  await gm.send('startPrepared', { id })
  await gm.send('bringReinforcements', { groups: [3] })
  await expect(gm.send('bringReinforcements', { groups: [3] })).rejects.toThrow('already come in')
  expect(fighters(gm)).toEqual(['Ada', 'Ganger 1', 'Ganger 2', 'Ganger 3', 'Sniper'])
  const first = gm.named('Ganger 1').id

  await gm.send('endEncounter')
  await gm.send('startPrepared', { id })
  await gm.send('bringReinforcements', { groups: [3, 4] })
  expect(fighters(gm)).toEqual(['Ada', 'Boss', 'Ganger 1', 'Ganger 2', 'Ganger 3', 'Sniper'])
  expect(gm.named('Ganger 1').id).not.toBe(first)
  expect(gm.rows().prepared).toEqual(prepared)
})

test('those in a paused fight and the dead stay behind, and an ally can be a reinforcement', async () => {
  const { gm, id, ada } = await ambush()
  await gm.add('Cy', { state: { dead: {} } })
  await gm.add('Di')
  const guide = await gm.add('Guide', { side: 'ally' })
  await gm.send('startEncounter', { who: [ada] })
  await gm.send('pauseEncounter')
  await gm.send('editPrepared', { id, change: { groups: [{ id: 5, who: guide, reinforcement: true }] } })
  await gm.send('startPrepared', { id })
  expect(fighters(gm)).toEqual(['Di'])
  await gm.send('bringReinforcements', { groups: [5] })
  expect(fighters(gm)).toEqual(['Di', 'Guide'])
})

test('a fight whose template has been deleted says which, and changes nothing', async () => {
  const { gm, id, ganger } = await ambush()
  await gm.send('deleteCharacter', { who: ganger })
  const before = gm.rows()
  await expect(gm.send('startPrepared', { id })).rejects.toThrow('Ganger has been deleted from the roster')
  expect(gm.rows()).toEqual(before)
})

test('a past fight keeps who was in it and what happened, and a history keeps only her own harm', async () => {
  const { gm, id, ada } = await ambush()
  await gm.send('startPrepared', { id })
  const hit = (who, amount) => gm.send('damage', { who: [who], amount, type: 'cut' })
  await hit(ada, 2)
  await hit(gm.named('Sniper').id, 4)
  await hit(ada, 3)
  expect(await gm.call('listPastFights')).toEqual([])
  await gm.send('endEncounter')
  await gm.send('deletePrepared', { id })

  const [past] = await gm.call('listPastFights')
  expect(past).toMatchObject({ name: 'Ambush', round: 1 })
  const record = await gm.call('readPastFight', { id: past.id, count: 100 })
  expect(record.encounter.fought.map(({ name }) => name).sort()).toEqual(['Ada', 'Ganger 1', 'Ganger 2', 'Sniper'])
  expect(record.lines.filter(({ kind }) => kind === 'harm')).toHaveLength(3)

  const history = async (count) => {
    const { lines, more } = await gm.call('readMedicalHistory', { who: ada, count })
    return [...lines.map(({ text }) => /Wound \d/.exec(plain(text))[0]), more]
  }
  expect(await history(10)).toEqual(['Wound 3', 'Wound 2', false])
  expect(await history(1)).toEqual(['Wound 3', true])
})

test('a past fight keeps the removed and the deleted, on the sides that they had then', async () => {
  const { gm, id, ada } = await ambush()
  await gm.send('startPrepared', { id })
  await gm.send('leaveEncounter', { who: [gm.named('Ganger 1').id] })
  await gm.send('deleteCharacter', { who: gm.named('Sniper').id })
  await gm.send('endEncounter')
  await gm.send('editCharacter', { who: ada, change: { side: 'enemy' } })
  await gm.send('deleteCharacter', { who: ada })
  const [past] = await gm.call('listPastFights')
  const { fought } = (await gm.call('readPastFight', { id: past.id, count: 1 })).encounter
  expect(fought.map(({ name, side }) => `${name} ${side}`).sort()).toEqual([
    'Ada party',
    'Ganger 1 enemy',
    'Ganger 2 enemy',
    'Sniper enemy',
  ])
})

test.each([false, true])(
  'someone who has died is left out of a prepared fight (reinforcement: %s)',
  async (reinforcement) => {
    const gm = await newCampaign()
    await gm.add('Ada')
    const boss = await gm.add('Boss', { side: 'enemy', state: { dead: {} } })
    await gm.send('prepareEncounter', { name: 'Return', groups: [{ id: 1, who: boss, reinforcement }] })
    const [{ id }] = await gm.call('listPrepared')
    await gm.send('startPrepared', { id })
    if (reinforcement) await gm.send('bringReinforcements', { groups: [1] })
    expect(fighters(gm)).toEqual(['Ada'])
    expect(gm.records.feed.map(({ text }) => plain(text))).toContain('Boss is dead, and is left out of the fight')
  },
)

test('in These Lucky Stars, the side that was to start it adds 6 to the same dice', async () => {
  async function initiatives(startedBy) {
    const gm = await newCampaign('these-lucky-stars')
    await gm.add('Ada')
    await gm.send('prepareEncounter', { name: 'Ambush', startedBy, groups: [{ id: 1, name: 'Eel' }] })
    gm.dice.load({ initiative: [2, 3, 2, 3] })
    await gm.send('startPrepared', { id: (await gm.call('listPrepared'))[0].id })
    return ['Ada', 'Eel'].map((name) => gm.named(name).state.initiative)
  }
  expect(await initiatives(null)).toEqual([5, 5])
  expect(await initiatives('enemy')).toEqual([5, 11])
  expect(await initiatives('party')).toEqual([11, 5])
})
