import { expect, test } from 'vitest'
import { linesOfCommand } from '@shared/api/page-records'
import { plain, say } from '@shared/engine/text/phrase'
import { upkeepOf } from '@shared/journal/upkeep'
import { newCampaign } from '../fixtures/campaigns'

async function crowd(rules) {
  const gm = await newCampaign(rules)
  const who = [await gm.add('Ada'), await gm.add('Bo'), await gm.add('Boss', { side: 'enemy' })]
  const [thug, dog] = [
    await gm.add('Thug', { kind: 'template', side: 'enemy' }),
    await gm.add('Dog', { kind: 'template', side: 'enemy' }),
  ]
  await gm.send('startEncounter', {
    who,
    groups: [
      { template: thug, count: 6 },
      { template: dog, count: 2 },
    ],
  })
  function told(lines) {
    const upkeep = upkeepOf(
      lines,
      gm.records.encounter.order.map((id) => gm.character(id)),
    )
    return [upkeep.headline, ...upkeep.lines].map(plain)
  }
  return { gm, told, ids: (...names) => names.map((name) => gm.named(name).id) }
}

test('upkeep puts the party first though they act last, and a group in one line', async () => {
  const { gm, told, ids } = await crowd('saga-machine')
  const who = ids('Bo', 'Ada', 'Boss', 'Thug 1', 'Thug 2', 'Thug 3', 'Thug 5', 'Dog 1', 'Dog 2')
  await gm.send('addCondition', { who, kind: 'bleeding' })
  await gm.send('addCondition', { who: ids('Thug 6'), kind: 'bleeding', count: 2 })
  while (gm.records.encounter.round === 1) await gm.send('nextTurn')
  expect(told(linesOfCommand(gm.records))).toEqual([
    'Round 2 begins',
    'Ada bleeds Fatigue 1',
    'Bo bleeds Fatigue 1',
    'Boss bleeds Fatigue 1',
    'Thugs: each of 1–3, 5 bleeds Fatigue 1; 6 bleeds Fatigue 2',
    'Dog 1 bleeds Fatigue 1',
    'Dog 2 bleeds Fatigue 1',
  ])
})

test('a line about several, about someone who has left, or that opens with no name is not lost', async () => {
  const { told, ids } = await crowd('these-lucky-stars')
  expect(
    told([
      { who: ids('Ada', 'Bo'), text: say`${'Ada and Bo'} join` },
      { who: [999], text: say`${'Cy'} leaves` },
      { who: ids('Thug 1'), text: say`Shaken ends for ${'Thug 1'}` },
      { who: ids('Thug 2'), text: say`${'Thug 2'} wakes` },
    ]),
  ).toEqual(['Ada and Bo join · Cy leaves', 'Thugs: Shaken ends for Thug 1; 2 wakes'])
})
