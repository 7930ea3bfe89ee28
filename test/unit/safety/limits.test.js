import { expect, test } from 'vitest'
import { demoCampaign } from '../../fixtures/campaigns'

const command = (name, input) => ['command', { name, input }]

test.each([
  ['200 characters', () => command('addCharacter', { name: 'x'.repeat(201) })],
  ['50,000 characters', () => command('addCharacter', { name: 'Ada', notes: 'x'.repeat(50_001) })],
  ['500 combatants', () => command('joinEncounter', { groups: [{ name: 'Rat', count: 493 }] })],
  ['9,999', (who) => command('damage', { who, amount: 10_000, type: 'cut' })],
  ['to 50', (who) => command('test', { who, test: 'Str-10', ruling: { boons: 51 } })],
  ['366', () => command('advanceDays', { days: 367 })],
  ['20 MB', () => ['storePortrait', { base64: `/9j/${'AAAA'.repeat(7 * 2 ** 20)}` }]],
  ['50 MB', () => ['openCampaignCopy', { name: 'Big', base64: 'AAAA'.repeat(17 * 2 ** 20) }]],
  ['100 MB', () => command('addCharacter', { name: 'Ada', padding: 'x'.repeat(100 * 2 ** 20) })],
])('past the limit of %s, the refusal gives the number', async (figure, callFor) => {
  const gm = await demoCampaign()
  const rows = gm.rows()
  await expect(gm.call(...callFor([gm.named('Odo').id]))).rejects.toThrow(figure)
  expect(gm.rows()).toEqual(rows)
})
