import { expect, test } from 'vitest'
import { LIMITS } from '@shared/engine/records/limits'
import { commandIdOf } from '@shared/engine/records'
import { demoCampaign, newCampaign } from '../fixtures/campaigns'

const hit = (gm, name, amount) => gm.send('damage', { who: [gm.named(name).id], amount, type: 'cut', bypass: true })
const lastCommandId = (gm) => commandIdOf(gm.records.feed.at(-1).id)
const wounds = (gm, name) => gm.named(name).state.injuries.map(({ value }) => value)

test.each([
  ['damage', { amount: -3 }, 'Damage must be a whole number from 0 to 9,999.'],
  ['damage', { amount: 2.5 }, 'Damage must be a whole number from 0 to 9,999.'],
  ['damage', { amount: 1e9 }, 'Damage must be a whole number from 0 to 9,999.'],
  ['damage', { amount: undefined }, 'Damage must be a whole number from 0 to 9,999.'],
  ['damage', { who: [] }, 'Choose someone first.'],
  ['damage', { who: [404] }, 'That character is not in this campaign.'],
  ['addCharacter', { name: '  ' }, 'A name is needed.'],
  ['teleport', {}, 'Saga Machine has no command called “teleport”.'],
])('a bad %s %j gets a plain message and changes nothing', async (name, input, message) => {
  const gm = await demoCampaign()
  const [rows, revision] = [gm.rows(), gm.records.revision]
  await expect(gm.send(name, { who: [gm.named('Odo').id], amount: 3, type: 'cut', ...input })).rejects.toThrow(message)
  expect([gm.rows(), gm.service.campaign.file.revision]).toEqual([rows, revision])
})

test('a turn ended from a stale page is not ended twice', async () => {
  const gm = await demoCampaign()
  const stale = { name: 'nextTurn', input: {}, revision: gm.records.revision }
  await gm.call('command', stale)
  await expect(gm.call('command', stale)).rejects.toThrow('The campaign changed just before that.')
  expect(gm.turn).toBe('Kestrel')
})

test('undo names what it takes back, and restores a fight that was ended by a slip, after a restart too', async () => {
  const gm = await demoCampaign()
  await hit(gm, 'Thessaly', 9)
  expect(gm.records.undo).toBe('Wound 9 on Thessaly')
  const rows = gm.rows()
  await gm.send('endEncounter')
  gm.restart()
  expect(gm.records.undo).toBe('End Ambush at Slack Water')
  await gm.call('undo')
  expect([gm.rows(), gm.turn, gm.records.characters.size]).toEqual([rows, 'Ilsabet', 8])
})

test('the revision rises through undo, and an id is never used again', async () => {
  const gm = await newCampaign()
  const first = await gm.add('Ann')
  const { revision } = gm.records
  await gm.call('undo')
  expect(gm.records.revision).toBeGreaterThan(revision)
  expect(await gm.add('Bo')).toBeGreaterThan(first)
  await expect(gm.call('redo')).rejects.toThrow('There is nothing to redo.')
})

test('undo reaches back its stated number of steps, and the journal keeps them all', async () => {
  const gm = await newCampaign()
  gm.service.campaign.file.db.pragma('synchronous = OFF')
  const who = await gm.add('Ann')
  for (let n = 1; n <= LIMITS.undoSteps; n++) await gm.send('editCharacter', { who, change: { money: String(n) } })
  expect(gm.rows().journal).toHaveLength(LIMITS.undoSteps + 1)
  for (let n = 1; n <= LIMITS.undoSteps; n++) await gm.call('undo')
  await expect(gm.call('undo')).rejects.toThrow('There is nothing to undo.')
  expect(gm.character(who).money).toBe('')
})

test('an amendment can be amended, and each is one undo step', async () => {
  const gm = await demoCampaign()
  await hit(gm, 'Thessaly', 3)
  const commandId = lastCommandId(gm)
  await hit(gm, 'Thessaly', 1)
  await gm.call('amend', { commandId, input: { amount: 4 } })
  await gm.call('amend', { commandId, input: { who: [gm.named('Ilsabet').id] } })
  expect([wounds(gm, 'Ilsabet'), wounds(gm, 'Thessaly')]).toEqual([[4], [1]])
  await gm.call('undo')
  expect([wounds(gm, 'Ilsabet'), wounds(gm, 'Thessaly')]).toEqual([[], [4, 1]])
  await gm.call('undo')
  expect(wounds(gm, 'Thessaly')).toEqual([3, 1])
})

test('a command that was struck out cannot be amended, and those around it still can', async () => {
  const gm = await demoCampaign()
  const commandIds = []
  for (const amount of [1, 2, 3]) {
    await hit(gm, 'Thessaly', amount)
    commandIds.push(lastCommandId(gm))
  }
  await gm.call('amend', { commandId: commandIds[1], strike: true })
  await expect(gm.call('amend', { commandId: commandIds[1], input: { amount: 5 } })).rejects.toThrow('too far back')
  await gm.call('amend', { commandId: commandIds[0], input: { amount: 5 } })
  expect(wounds(gm, 'Thessaly')).toEqual([5, 3])
})

test('while a question is open other writes are refused, and Undo cancels it', async () => {
  const gm = await demoCampaign()
  const rows = gm.rows()
  gm.dice.load({}, ['Joker', '8♠', '9♠'])
  await hit(gm, 'Thessaly', 11)
  expect(gm.records.question.asks).toMatchObject([{ type: 'joker' }])
  await expect(gm.send('nextTurn')).rejects.toThrow('Answer the open question first, or cancel it.')
  await gm.call('undo')
  expect([gm.records.question, gm.rows()]).toEqual([null, rows])
})

test('an edit that is played again after an amendment changes only what the GM changed', async () => {
  const gm = await demoCampaign()
  const odo = () => gm.named('Odo')
  const editInjury = (place, change) =>
    gm.send('editCharacter', {
      who: odo().id,
      change: {
        state: { injuries: odo().state.injuries.map((injury, i) => (i === place ? { ...injury, ...change } : injury)) },
      },
    })
  await hit(gm, 'Odo', 3)
  const commandId = lastCommandId(gm)
  await editInjury(1, { subject: 'Gaff' })
  await editInjury(0, { value: 4 })

  await gm.call('amend', { commandId, input: { amount: 6 } })
  expect(odo().state.injuries).toMatchObject([
    { value: 4, subject: 'Rope burn' },
    { value: 6, subject: 'Gaff' },
  ])
  await gm.call('amend', { commandId, strike: true })
  expect(odo().state.injuries).toMatchObject([{ value: 4, subject: 'Rope burn' }])
})
