import { expect, test } from 'vitest'
import { sourceOf } from '@shared/api/page-records'
import { DAY, HOUR } from '@shared/engine/clock'
import { runPreview } from '@shared/engine/preview'
import { luckyStars } from '@shared/rules/lucky-stars/rule-set'
import { newWound } from '@shared/rules/lucky-stars/wounds/wound-types'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import { newCampaign } from '../fixtures/campaigns'

const HURT = {
  [sagaMachine.id]: { injuries: [{ kind: 'wound', value: 4 }] },
  [luckyStars.id]: { kit: 8, wounds: [newWound({ type: 'contusion', severity: 'minor' })] },
}
const BLEEDING = { conditions: [{ kind: 'bleeding' }] }
const GAMES = [sagaMachine, luckyStars]
const PAUSED = 'Ada is in “Dock”, which is paused.'

/** Ada and Foe are in the paused fight, and Bo is not. All three are hurt. */
async function paused(rules) {
  const gm = await newCampaign(rules.id)
  const state = HURT[rules.id]
  const [ada, bo] = [await gm.add('Ada', { state }), await gm.add('Bo', { state })]
  const foe = await gm.add('Foe', { side: 'enemy', state })
  await gm.send('startEncounter', { name: 'Dock', who: [ada, foe] })
  await gm.send('pauseEncounter')
  return {
    gm,
    ada,
    bo,
    foe,
    give: (who, state) => gm.send('editCharacter', { who, change: { state } }),
    offers: (who) => rules.treatments(runPreview(rules, sourceOf(gm.records), () => {}).world, who),
    resume: () => gm.send('resumeEncounter', { id: gm.records.campaign.paused[0].id }),
  }
}

test.each(GAMES)('in $name, danger in a paused fight stops a night, and only that fight ends it', async (rules) => {
  const { gm, ada, bo, give } = await paused(rules)
  await give(ada, BLEEDING)
  const stopped = 'A night cannot pass while Ada is Bleeding in a paused fight.'
  await expect(gm.send('advanceDays', { days: 2 })).rejects.toThrow(stopped)
  await expect(gm.send('moveClock', { minutes: 20 * HOUR })).rejects.toThrow(stopped)
  await gm.send('moveClock', { minutes: 5 })
  await expect(gm.send('passRound')).rejects.toThrow(PAUSED)
  await expect(gm.send('dealWithDanger', { who: [ada] })).rejects.toThrow(PAUSED)

  const before = gm.character(ada)
  await give(bo, BLEEDING)
  await gm.send('passRound')
  expect(gm.character(ada)).toEqual(before)
})

test.each(GAMES)('in $name, nobody in a paused fight is offered or given a treatment, or gives one', async (rules) => {
  const { gm, ada, bo, offers } = await paused(rules)
  expect(offers(ada)).toEqual([])
  const [{ options }] = offers(bo)
  expect(options.map(({ medic }) => medic)).toEqual([bo])
  const { name, input } = options[0].request
  await expect(gm.send(name, { ...input, medic: ada })).rejects.toThrow(PAUSED)
  await expect(gm.send(name, { ...input, who: ada })).rejects.toThrow(PAUSED)
})

test.each([
  ['advanceDays', { days: 2 }],
  ['moveClock', { minutes: 3 * HOUR }],
  ['moveClock', { minutes: 2 * DAY, rest: 'safe' }],
  ['sleepTillMorning', {}],
  ['setClock', { minute: 9 * DAY, firstDate: null }],
])('%s ages nothing of anyone in a paused fight', async (name, input) => {
  const { gm, ada, foe, give, offers, resume } = await paused(sagaMachine)
  await give(foe, { unconscious: { until: gm.records.campaign.minute + HOUR } })
  await gm.send(name, input)
  await resume()
  const { minute } = gm.records.campaign
  expect(gm.character(ada).state.injuries).toMatchObject([{ value: 4, minute }])
  expect(gm.character(foe).state.unconscious).toEqual({ until: minute + HOUR })
  await gm.send('endEncounter')
  expect(offers(ada)).toMatchObject([{ action: 'First aid', blocked: null }])
})

test('an outside medic who is in a paused fight dresses nothing', async () => {
  const { gm, bo, foe, resume } = await paused(luckyStars)
  const wound = () => gm.character(bo).state.wounds[0]
  await gm.send('saveMedic', { id: foe })
  await gm.send('editPlan', { put: [{ kind: 'dressing', who: bo, medic: foe, target: wound().id, day: 1 }] })
  await gm.send('advanceDays', { days: 1 })
  await resume()
  expect([wound().dressed, gm.character(foe).state.kit]).toEqual([false, 8])
})
