import { describe, expect, test } from 'vitest'
import { newCampaign } from '../fixtures/campaigns'

const damage = (plus, type) => ({ kind: 'damage', amount: { plus }, type })

describe.each([
  ['saga-machine', 'dazed'],
  ['these-lucky-stars', 'frightened'],
])('%s', (rules, condition) => {
  test('an item takes its steps, counts down, and is refused once it is used up', async () => {
    const gm = await newCampaign(rules)
    const steps = [
      { kind: 'condition', condition },
      { kind: 'effect', effect: { title: 'Glowing' } },
    ]
    const ada = await gm.add('Ada', { state: { items: [{ id: 1, name: 'Flare', steps }] } })
    const bo = await gm.add('Bo')
    const use = () => gm.send('useItem', { actor: ada, item: gm.character(ada).state.items[0].id, who: [bo] })
    await use()
    expect(gm.character(bo).state).toMatchObject({ conditions: [{ kind: condition }], effects: [{ title: 'Glowing' }] })
    expect(gm.character(ada).state.items[0].uses).toBe(0)
    await expect(use()).rejects.toThrow('Ada’s Flare is used up.')
  })

  test('a step that names what the game lacks is refused, and nothing before it happens', async () => {
    const gm = await newCampaign(rules)
    const ada = await gm.add('Ada')
    const before = gm.rows()
    const steps = [{ kind: 'condition', condition }, damage(1, 'psychic')]
    await expect(gm.send('befall', { who: [ada], name: 'Rift', steps })).rejects.toThrow(
      'no damage type called “psychic”',
    )
    expect(gm.rows()).toEqual(before)
  })
})
