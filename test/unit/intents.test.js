import fc from 'fast-check'
import { expect, test } from 'vitest'
import { newCampaign } from '../fixtures/campaigns'

const intentIn = (gm, id) => ({ id, campaign: gm.records.campaign.uuid })
const add = (gm, id, intent = intentIn(gm, id)) =>
  gm.call('command', { name: 'addCharacter', input: { name: id }, intent })

test('an intent is applied once and always gets the same reply, however it is repeated and across restarts', async () => {
  const sends = fc.array(fc.constantFrom('Ada', 'Bo', 'Cy', 'restart'), { maxLength: 12 })
  await fc.assert(
    fc.asyncProperty(sends, async (steps) => {
      const gm = await newCampaign()
      const replies = new Map()
      for (const step of steps) {
        if (step === 'restart') gm.restart()
        else if (replies.has(step)) expect(await add(gm, step)).toEqual(replies.get(step))
        else replies.set(step, await add(gm, step))
      }
      expect([...gm.records.characters.values()].map(({ name }) => name)).toEqual([...replies.keys()])
    }),
    { seed: 1, numRuns: 15 },
  )
})

test('an Undo that is sent again takes back one step', async () => {
  const gm = await newCampaign()
  await add(gm, 'Ada')
  await add(gm, 'Bo')
  for (let n = 0; n < 2; n++) await gm.call('undo', { intent: intentIn(gm, 'undo') })
  expect([...gm.records.characters.values()].map(({ name }) => name)).toEqual(['Ada'])
})

test('an intent that was refused can be tried again, and one for another campaign is refused', async () => {
  const gm = await newCampaign()
  await expect(add(gm, 'Ada', { id: 'Ada', campaign: 'another' })).rejects.toThrow('another campaign')
  expect((await add(gm, 'Ada')).created).toHaveLength(1)
})
