import { describe, expect, test } from 'vitest'
import { plain } from '@shared/engine/text/phrase'
import { addedTo } from '@shared/roster/rewards'
import { newCampaign } from '../fixtures/campaigns'

test.each([
  ['', '50'],
  ['12', '62'],
  ['1,200 credits', '1,250 credits'],
  ['$970', '$1020'],
  ['-20', '30'],
  ['3 gold, 5 silver', '3 gold, 5 silver + 50'],
  ['3 gold, 5 silver + 50', '3 gold, 5 silver + 100'],
  ['12.50', '12.50 + 50'],
  ['2k', '2k + 50'],
  ['broke', 'broke + 50'],
])('50 added to “%s” is “%s”', (written, sum) => expect(addedTo(written, 50)).toBe(sum))

describe.each(['saga-machine', 'these-lucky-stars'])('%s', (rules) => {
  test('rewards are one undo step, shared money loses nothing, and only the chosen get any', async () => {
    const gm = await newCampaign(rules)
    const flare = { id: 1, name: 'Signal flare', uses: 2, steps: [] }
    const who = [
      await gm.add('Ada', { experience: '7 XP', gear: 'Knife', state: { items: [flare] } }),
      await gm.add('Bo'),
      await gm.add('Cy'),
    ]
    const [ada] = who
    const absent = await gm.add('Di')
    const everyone = () => [...who, absent].map((id) => gm.character(id))
    const before = everyone()

    const items = [{ name: 'signal flare', count: 3, to: ada }, { name: 'Rope' }]
    await gm.send('giveRewards', { who, experience: 5, money: 100, split: true, items })
    expect(everyone().map(({ experience, money, gear }) => [experience, money, gear])).toEqual([
      ['12 XP', '34', 'Knife\nRope'],
      ['5', '33', 'Rope'],
      ['5', '33', 'Rope'],
      ['', '', ''],
    ])
    expect(gm.character(ada).state.items).toMatchObject([{ name: 'Signal flare', uses: 5 }])
    expect(gm.records.feed.slice(-2).map(({ text }) => plain(text))).toEqual([
      'Ada gets 5 experience, 34 in money, Signal flare × 3 and Rope',
      'Bo and Cy each get 5 experience, 33 in money and Rope',
    ])
    await gm.call('undo')
    expect(everyone()).toEqual(before)
  })

  test('an item that the library knows is carried, and nothing or a negative amount is refused', async () => {
    const gm = await newCampaign(rules)
    const who = [await gm.add('Ada')]
    const [name, uses] = ['Salve', 3]
    await gm.send('saveInLibrary', { entry: { kind: 'item', value: { name, uses, steps: [] } } })
    await gm.send('giveRewards', { who, items: [{ name, count: 2 }] })
    expect(gm.character(who[0])).toMatchObject({ gear: '', state: { items: [{ name, uses: 6 }] } })
    await expect(gm.send('giveRewards', { who })).rejects.toThrow('Type some experience, money or an item first.')
    await expect(gm.send('giveRewards', { who, money: -3 })).rejects.toThrow('Money must be a whole number from 0')
  })
})

test('a count and a plural are read for an item that is known, and other words stay as typed', async () => {
  const gm = await newCampaign('these-lucky-stars')
  const ada = await gm.add('Ada')
  const items = ['2 healing shots', 'antidote x3', 'Painkillers', '50 ft of rope'].map((name) => ({ name }))
  await gm.send('giveRewards', { who: [ada], items })
  const { state, gear } = gm.character(ada)
  expect(state.items.map(({ name, uses }) => `${uses} ${name}`)).toEqual([
    '2 Healing shot',
    '3 Antidote',
    '1 Painkiller',
  ])
  expect(gear).toBe('50 ft of rope')
})
