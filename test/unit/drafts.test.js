import { expect, test } from 'vitest'
import { newCampaign } from '../fixtures/campaigns'

test.each([
  [{ state: { strss: 3 } }, 'state.strss'],
  [{ sheet: { armor: { nmae: 'Vest' } } }, 'sheet.armor.nmae'],
  [{ plyer: 'Sam' }, 'plyer'],
])('%j is refused by name, when adding and when editing', async (draft, field) => {
  for (const rules of ['saga-machine', 'these-lucky-stars']) {
    const gm = await newCampaign(rules)
    const refusal = `A character has no field called “${field}”.`
    await expect(gm.add('Ada', draft)).rejects.toThrow(refusal)
    await expect(gm.send('editCharacter', { who: await gm.add('Bo'), change: draft })).rejects.toThrow(refusal)
  }
})

test('a reply names the command that wrote the journal’s newest line', async () => {
  const gm = await newCampaign()
  await gm.send('addNote', { text: 'First' })
  await gm.call('undo')
  const { commandId } = await gm.send('addNote', { text: 'Second' })
  expect(gm.records.feed.at(-1)).toMatchObject({ commandId, text: ['Second'] })
  await gm.send('addNote', { text: 'Third' })
  await gm.call('undo', { to: commandId })
  expect(gm.records.feed.at(-1).text).toEqual(['Second'])
})
