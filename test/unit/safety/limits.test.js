import { expect, test } from 'vitest'
import { whyTooLarge } from '@shared/files/preview'
import { demoCampaign, newCampaign } from '../../fixtures/campaigns'

const command = (name, input) => ['command', { name, input }]

test.each([
  ['200 characters', () => command('addCharacter', { name: 'x'.repeat(201) })],
  ['50,000 characters', () => command('addCharacter', { name: 'Ada', notes: 'x'.repeat(50_001) })],
  ['500 combatants', () => command('joinEncounter', { groups: [{ name: 'Rat', count: 493 }] })],
  ['9,999', (who) => command('damage', { who, amount: 10_000, type: 'cut' })],
  ['to 50', (who) => command('test', { who, test: 'Str-10', override: { boons: 51 } })],
  ['366', () => command('advanceDays', { days: 367 })],
  ['20 MB', () => ['storePortrait', { base64: `/9j/${'AAAA'.repeat(7 * 2 ** 20)}` }]],
  ['250 MB', () => ['openCampaignCopy', { name: 'Big', base64: 'AAAA'.repeat(84 * 2 ** 20) }]],
  ['350 MB', () => command('addCharacter', { name: 'Ada', padding: 'x'.repeat(350 * 2 ** 20) })],
])('past the limit of %s, the refusal gives the number', async (figure, callFor) => {
  const gm = await demoCampaign()
  const rows = gm.rows()
  await expect(gm.call(...callFor([gm.named('Odo').id]))).rejects.toThrow(figure)
  expect(gm.rows()).toEqual(rows)
})

test('a roster stops at the 10,000 that an import takes, and a fight’s creatures do not count', async () => {
  const gm = await newCampaign()
  const drafts = Array.from({ length: 9_999 }, (_, i) => ({ name: `Rat ${i}`, kind: 'template', side: 'enemy' }))
  await gm.send('addCharacters', { drafts })
  const ada = await gm.add('Ada')
  await expect(gm.add('Bo')).rejects.toThrow('A roster holds at most 10,000 characters')
  await gm.send('startEncounter', { who: [ada], groups: [{ name: 'Eel' }] })
  const keep = { who: gm.named('Eel').id, change: { kind: 'named' } }
  await expect(gm.send('editCharacter', keep)).rejects.toThrow('at most 10,000')
}, 60_000)

test('a campaign of many years can be imported, though no spreadsheet of that size can', () => {
  const whyNot = (name, megabytes) => whyTooLarge([{ name, size: megabytes * 2 ** 20 }])
  expect(whyNot('Ours.tourniquet', 250)).toBe(null)
  expect(whyNot('Ours.tourniquet', 251)).toMatch('over 250 MB')
  expect(whyNot('Ours.json', 250)).toBe(null)
  expect(whyNot('Ours.json', 251)).toMatch('over 250 MB')
  expect(whyNot('Ours.csv', 73)).toMatch('over 50 MB')
})
