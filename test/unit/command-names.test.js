import { expect, test } from 'vitest'
import { allCommands } from '@shared/api/all-commands'
import { GAMES } from '@shared/rules/games'
import { clashesIn } from '../../renderer/actions/actions'

const repeated = (named) => named.map(({ name }) => name).filter((name, i, names) => names.indexOf(name) !== i)

test.each(GAMES.map((rules) => [rules.name, rules]))('no two commands of %s have one name', (_name, rules) => {
  expect(repeated(allCommands(rules))).toEqual([])
})

test('no two calls have one name', () => {
  const files = Object.values(import.meta.glob('../../shared/api/calls/*.ts', { eager: true }))
  const calls = files.flatMap(Object.values).filter((call) => call.input)
  expect(calls.length).toBeGreaterThan(20)
  expect(repeated(calls)).toEqual([])
})

test('two actions clash on an id, or on a key unless one is disabled or overrides the other', () => {
  const panic = { id: 'panic', label: 'Panic', keys: ['Q'] }
  const close = { id: 'close', label: 'Point-blank', keys: ['Q'] }
  expect(clashesIn([panic, close])).toEqual(['The key Q is claimed by “Panic” and “Point-blank”.'])
  expect(clashesIn([panic, { ...close, disabled: true }])).toEqual([])
  expect(clashesIn([panic, { ...close, overrides: true }])).toEqual([])
  expect(clashesIn([panic, close].map((action) => ({ ...action, overrides: true })))).toHaveLength(1)
  expect(clashesIn([panic, { ...panic, keys: [] }])).toEqual(['The id panic is claimed by “Panic” and “Panic”.'])
})
