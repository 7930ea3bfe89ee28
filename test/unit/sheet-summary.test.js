import { expect, test } from 'vitest'
import { sheetSchema as starsSheet } from '@shared/rules/lucky-stars/sheet/sheet'
import { sheetSummary as starsSummary } from '@shared/rules/lucky-stars/sheet/summary'
import { sheetSchema as sagaSheet } from '@shared/rules/saga-machine/sheet/sheet'
import { sheetSummary as sagaSummary } from '@shared/rules/saga-machine/sheet/summary'

test('in Saga Machine the best weapon deals the most, with Strength added and Feeble halved', () => {
  const weapons = [
    { name: 'Fists', damage: 3, damageStat: 'str', type: 'sm', feeble: true },
    { name: 'Pistol', damage: 7, type: 'pi' },
    { name: 'Axe', damage: 1, damageStat: 'str', type: 'cut' },
  ]
  const sheet = sagaSheet.parse({ stats: { str: 7, end: 6 }, armor: { armor: 2 }, weapons })
  expect(sagaSummary(sheet)).toBe('Health 13 · Armor 2 · Axe 8 cutting')
  expect(sagaSummary(sagaSheet.parse({}))).toBe('Health 10 · Armor 0 · No weapon')
})

test('in These Lucky Stars the best weapon deals the most on average, and anyone can fight unarmed', () => {
  const weapons = [
    { name: 'Shiv', attribute: 'dex', die: 4 },
    { name: 'Maul', attribute: 'str', die: 12, atk: -1 },
  ]
  const attack = (sheet) => starsSummary(starsSheet.parse(sheet)).split(' · ').at(-1)
  expect(attack({ attributes: { str: 2, dex: 4 }, weapons })).toBe('Maul +1, d12+2')
  expect(attack({ attributes: { str: 1 } })).toBe('Unarmed +1, d8−2')
})
