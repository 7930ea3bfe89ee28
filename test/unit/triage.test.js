import { expect, test } from 'vitest'
import { triageList } from '@shared/api/triage-list'
import { sourceOf } from '@shared/api/page-records'
import { runPreview } from '@shared/engine/preview'
import { plain } from '@shared/engine/text/phrase'
import { partyTreatments } from '@shared/engine/treatment'
import { summaryOf } from '@shared/journal/summary'
import { luckyStars } from '@shared/rules/lucky-stars/rule-set'
import { effectOfCard } from '@shared/rules/saga-machine/deck/cards'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import { newCampaign } from '../fixtures/campaigns'

const triage = (gm, rules = sagaMachine) => partyTreatments(runPreview(rules, sourceOf(gm.records), () => {}).world)

async function afterAFight(state) {
  const gm = await newCampaign()
  const patient = await gm.add('Patient', { sheet: { armor: { armor: 4 } }, state })
  const medic = await gm.add('Medic', { sheet: { skills: [{ name: 'Medicine', rank: 2, stat: 'int' }] } })
  return { gm, patient, medic }
}

test('the list puts danger first, with the best medic and her odds, and says why the rest must wait', async () => {
  const { gm, medic } = await afterAFight({
    injuries: [{ kind: 'wound', value: 4 }],
    conditions: [{ kind: 'bleeding' }],
  })
  const [staunch, firstAid] = triage(gm)
  // Int 5 + Medicine 2 needs a 3 against 10.
  expect(staunch).toMatchObject({ action: 'Staunch Bleeding', blocked: null })
  expect(staunch.options[0]).toMatchObject({ medic, odds: expect.closeTo(0.8) })
  expect(firstAid).toMatchObject({ action: 'First aid', blocked: 'Time cannot pass while Patient is Bleeding.' })
})

test('an ongoing injury stays on the list with the reason that it is skipped', async () => {
  const { gm } = await afterAFight({
    injuries: [
      { kind: 'wound', value: 4, ongoing: true },
      { kind: 'fatigue', value: 2, ongoing: true },
    ],
  })
  expect(triage(gm).map(({ blocked }) => blocked)).toEqual(
    Array(2).fill('Its cause goes on, so it cannot heal until that is over.'),
  )
  await expect(gm.send('treatAll')).rejects.toThrow('There is nothing to treat.')
})

test('trying each once staunches first, tries a failure no second time, and leaves surgery and armor alone', async () => {
  const { gm, patient } = await afterAFight({
    injuries: [
      { kind: 'wound', value: 3 },
      { kind: 'grave', value: 2 },
      { kind: 'fatigue', value: 3 },
    ],
    conditions: [{ kind: 'bleeding' }],
    effects: [effectOfCard('8♦')],
    wear: { armor: 2 },
  })
  const { minute } = gm.records.campaign
  gm.dice.load({ medicine: [3, 2, 9], breather: [7] })
  await gm.send('treatAll')
  expect(gm.character(patient).state).toMatchObject({
    injuries: [{ value: 3 }, { value: 1 }, { value: 1 }],
    conditions: [],
    effects: [{ card: '8♦' }],
    wear: { armor: 2 },
  })
  expect(gm.records.campaign.minute - minute).toBe(30)

  await gm.send('treatAll', { bulk: 'Repair all armor' })
  expect(gm.character(patient).state.wear.armor).toBe(0)
})

test('someone in danger outside a fight can bleed for another round, or be marked as dealt with', async () => {
  const { gm, patient } = await afterAFight({
    conditions: [{ kind: 'bleeding', count: 2 }],
    effects: [effectOfCard('K♥')],
  })
  gm.dice.load({}, ['3♣'])
  await gm.send('passRound')
  expect(gm.character(patient).state.injuries).toMatchObject([{ kind: 'fatigue', value: 2 }])
  await gm.send('dealWithDanger', { who: [patient] })
  expect(gm.character(patient).state).toMatchObject({ conditions: [], effects: [] })
  await expect(gm.send('passRound')).rejects.toThrow('Nobody is in danger.')
})

test('Bleeding of one type is summed before resistance halves it, whatever its causes', async () => {
  const gm = await newCampaign()
  const conditions = ['Arm', 'Leg'].map((subject) => ({ kind: 'bleeding', type: 'cut', subject }))
  const patient = await gm.add('Patient', { sheet: { resistant: ['cut'] }, state: { conditions } })
  await gm.send('passRound')
  expect(gm.character(patient).state.injuries).toMatchObject([{ kind: 'wound', value: 1 }])
})

test('a Mortal Wound is on the list, and goes only when the GM removes it', async () => {
  const { gm, patient } = await afterAFight({ effects: [effectOfCard('K♥')] })
  await expect(gm.send('treatAll')).rejects.toThrow('There is nothing to treat.')
  const [{ name, input }] = triage(gm).map(({ options }) => options[0].request)
  await gm.send(name, input)
  expect(gm.character(patient).state.effects).toEqual([])
})

test('a player who is asked to roll is told whom it is for', async () => {
  const { gm, patient, medic } = await afterAFight({ conditions: [{ kind: 'bleeding' }] })
  await gm.send('changeSettings', { dice: { mode: 'players' } })
  await gm.send('staunch', { medic, who: patient })
  expect(gm.records.question.asks[0].brief.title).toBe('Staunch Bleeding for Patient, Medicine-10')
})

test('in a fight, Staunch Bleeding falls to whoever has the turn, and never to one who has fled', async () => {
  const { gm, patient, medic } = await afterAFight({ conditions: [{ kind: 'bleeding' }] })
  const friend = await gm.add('Friend', { state: { pace: 'fast' } })
  await gm.send('startEncounter', { who: [friend, patient, medic] })
  const medics = () => triage(gm)[0].options.map((option) => option.medic)
  expect(medics()).toEqual([friend, medic, patient])
  await gm.send('withdraw', { who: [medic], how: 'fled' })
  expect(medics()).toEqual([friend, patient])
})

test('of two medics who are sure to pass, the one with the better margin comes first', async () => {
  const { gm } = await afterAFight({ injuries: [{ kind: 'wound', value: 9 }] })
  const doctor = (name, rank) => gm.add(name, { sheet: { skills: [{ name: 'Medicine', rank, stat: 'int' }] } })
  const [good, better] = [await doctor('Good', 4), await doctor('Better', 7)]
  expect(triage(gm)[0].options.slice(0, 2)).toMatchObject([{ medic: better }, { medic: good }])
})

test('first aid names its injury, and ends every Disabled, whatever their causes', async () => {
  const conditions = ['Arm', 'Leg'].map((subject) => ({ kind: 'disabled', subject }))
  const { gm, patient, medic } = await afterAFight({ injuries: [{ kind: 'grave', value: 4 }], conditions })
  await gm.send('changeSettings', { dice: { mode: 'players' } })
  await gm.send('firstAid', { medic, who: patient, injury: gm.character(patient).state.injuries[0].id })
  const [{ key, brief }] = gm.records.question.asks
  expect(brief.title).toBe('First aid on Grave Wound 4 for Patient, Medicine-10')
  await gm.answer({ [key]: { total: 10 } })
  expect(gm.character(patient).state.conditions).toEqual([])
})

test('someone unconscious takes no breather', async () => {
  const { gm, patient } = await afterAFight({ injuries: [{ kind: 'fatigue', value: 4 }], unconscious: {} })
  expect(triage(gm)).toMatchObject([{ action: 'Breather', blocked: 'Patient is unconscious.' }])
  await expect(gm.send('breather', { who: patient })).rejects.toThrow('Patient is unconscious.')
})

test('surgery needs the equipment that the plan has where the patient is today', async () => {
  const { gm, patient, medic } = await afterAFight({ effects: [effectOfCard('8♠')] })
  const operate = () => gm.send('surgery', { medic, who: patient, effect: gm.character(patient).state.effects[0].id })
  const blocked = () => triage(gm)[0].blocked
  expect(blocked()).toBeNull()

  await gm.send('editPlan', { set: { equipped: false } })
  expect(blocked()).toBe('The downtime plan has no surgical equipment with the party.')
  await expect(operate()).rejects.toThrow(blocked())

  await gm.send('savePlace', { name: 'The clinic', rest: 'safe' })
  const [place] = gm.records.plan.places
  await gm.send('editPlan', { put: [{ kind: 'place', who: null, day: 1, place: place.id }] })
  expect(blocked()).toBe('The downtime plan has no surgical equipment at The clinic.')

  await gm.send('savePlace', { ...place, equipped: true })
  gm.dice.load({ surgery: [10] })
  await operate()
  expect(gm.character(patient).state.effects).toEqual([])
})

test('with no medic kit in the party, triage offers one to the best medic, who can then stabilise', async () => {
  const gm = await newCampaign('these-lucky-stars')
  await gm.add('Ada', { state: { vit: 0, conditions: [{ kind: 'dying' }] } })
  const bo = await gm.add('Bo', { state: { kit: 0 } })
  const nia = await gm.add('Nia', { sheet: { attributes: { kno: 4 } } })
  const [{ remedy }] = triage(gm, luckyStars)
  expect(remedy).toMatchObject({ action: 'Give a kit', options: [{ medic: nia }, { medic: bo }] })
  await gm.send(remedy.options[0].request.name, remedy.options[0].request.input)
  const [stabilise] = triage(gm, luckyStars)
  expect(stabilise).toMatchObject({ blocked: null, options: [{ medic: nia, odds: remedy.options[0].odds }] })
  expect(stabilise.remedy).toBeUndefined()
  await expect(gm.send('giveKit', { who: nia })).rejects.toThrow('Nia has a medic kit already.')
})

test('the kit of a medic who is down is handed over, and no second kit is made', async () => {
  const gm = await newCampaign('these-lucky-stars')
  const ada = await gm.add('Ada', { state: { vit: 0, kit: 6, conditions: [{ kind: 'dying' }] } })
  const bo = await gm.add('Bo')
  const [{ blocked, remedy }] = triage(gm, luckyStars)
  expect([blocked, remedy.action]).toEqual(['Ada has a medic kit, but cannot use it.', 'Hand it over'])
  await gm.send(remedy.options[0].request.name, remedy.options[0].request.input)
  expect([ada, bo].map((id) => gm.character(id).state.kit)).toEqual([null, 6])
})

test.each([
  [luckyStars, 'Healing shot', { vit: 0 }],
  [sagaMachine, 'Medkit', { injuries: [{ kind: 'wound', value: 3 }], unconscious: {} }],
])('triage offers the items of someone who is down to each friend, once: %#', async (rules, name, state) => {
  const gm = await newCampaign(rules.id)
  const [ada, bo, cy] = [await gm.add('Ada', { state }), await gm.add('Bo'), await gm.add('Cy')]
  await gm.send('giveRewards', { who: [ada], items: [{ name, count: 2 }] })
  const [{ uses }] = gm.character(ada).state.items
  const { terms, options } = triageList(runPreview(rules, sourceOf(gm.records), () => {}).world).find(
    ({ action }) => action === 'Use',
  )
  expect(terms).toMatch(` · ${uses} uses`)
  expect(options.map(({ medic }) => medic)).toEqual([bo, cy])
  await gm.send(options[0].request.name, options[0].request.input)
  expect(gm.character(ada).state.items[0].uses).toBe(uses - 1)
})

test('the summary of a danger that is dealt with names her once', async () => {
  const gm = await newCampaign('these-lucky-stars')
  const ada = await gm.add('Ada', { state: { vit: 0, conditions: [{ kind: 'dying' }, { kind: 'bleeding' }] } })
  await gm.send('dealWithDanger', { who: [ada] })
  expect(plain(summaryOf(gm.records.feed.slice(-3)))).toBe(
    'Ada is no longer Dying · is no longer Bleeding · is out of danger',
  )
})
