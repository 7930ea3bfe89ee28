import { expect, test } from 'vitest'
import { sourceOf } from '@shared/api/page-records'
import { runPreview } from '@shared/engine/preview'
import { calledFor, conditionsOf } from '@shared/rules/lucky-stars/conditions/afflictions'
import { reopeningWarning } from '@shared/rules/lucky-stars/combat/ap'
import { luckyStars } from '@shared/rules/lucky-stars/rule-set'
import { attribute, crawlSpeed, maxDef, modifiersMaking, score } from '@shared/rules/lucky-stars/sheet/scores'
import { stressMaking, stressTerms } from '@shared/rules/lucky-stars/conditions/stress'
import { newWound, remade } from '@shared/rules/lucky-stars/wounds/wound-types'
import { boarding } from '../fixtures/boarding'

const tender = { ...newWound({ type: 'puncture', severity: 'major' }), dressed: true, healDays: 4 }

async function withWounds(wounds, scene) {
  const table = await boarding(scene)
  const edit = (change) => table.gm.send('editCharacter', { who: table.ada, change })
  await edit({ state: { wounds } })
  const give = (points) => table.gm.answer({ [table.asks()[0].key]: points })
  return { ...table, edit, give, her: () => table.gm.character(table.ada) }
}

test('Next turn asks for unrecorded AP when a wound depends on it, and the reopened wound bleeds at once', async () => {
  const { gm, asks, give, her } = await withWounds([tender])
  expect(reopeningWarning(her(), 2)).toBeUndefined()
  expect(reopeningWarning(her(), 3)).toContain('reopens the major puncture')
  await gm.send('nextTurn')
  expect(asks()).toMatchObject([{ type: 'ap', detail: { ap: 4, stakes: [{ at: 3, kind: 'reopens' }] } }])
  gm.dice.load({ blood: [1] })
  await give(3)
  expect(her().state).toMatchObject({ vit: 4, wounds: [{ dressed: false, healDays: 4 }] })
  expect(gm.turn).toBe('Foe')
})

test('it does not ask once some AP is recorded, or when she has too little for it to matter', async () => {
  const { gm, ada, asks } = await withWounds([tender])
  await gm.send('spendAp', { who: ada, ap: 1 })
  await gm.send('addCondition', { who: [ada], kind: 'fatigued' })
  for (let turn = 0; turn < 3; turn++) {
    await gm.send('nextTurn')
    expect(asks()).toEqual([])
  }
})

test('it asks about an untouched dressing, which goes on with AP and is lost without', async () => {
  const { gm, ada, asks, give, her } = await withWounds([newWound({ type: 'burn', severity: 'major' }), tender])
  await gm.send('dress', { medic: ada, who: ada, wound: her().state.wounds[0].id, ap: 1 })
  for (let turn = 0; turn < 3; turn++) await gm.send('nextTurn')
  expect(asks()).toMatchObject([{ detail: { dressing: { ap: 1, needed: 8 } } }])
  await give(2)
  expect(her().state.dressing.ap).toBe(3)

  await gm.call('undo')
  await gm.send('nextTurn')
  await give(0)
  expect(asks()).toMatchObject([{ detail: { dressing: null } }])
  await give(0)
  expect(her().state.dressing).toBeNull()
})

test('damage to a medic offers an interruption, and does not force one', async () => {
  const { gm, ada, her } = await withWounds([newWound({ type: 'burn' })])
  await gm.send('dress', { medic: ada, who: ada, wound: her().state.wounds[0].id, ap: 1 })
  await gm.send('damage', { who: [ada], amount: 1 })
  expect(her().state.dressing).toMatchObject({ ap: 1, jolted: true })
  await gm.send('interruptDressing', { medic: ada })
  expect(her().state.dressing).toBeNull()
})

test('a typed initiative moves her, and leaves the turn where it is', async () => {
  const { gm, ada, foe, edit } = await withWounds([])
  await edit({ state: { initiative: -1 } })
  expect(gm.records.encounter).toMatchObject({ order: [foe, ada], turn: ada })
})

test('a condition of the GM’s own changes her numbers for its rounds', async () => {
  const { gm, ada, her } = await withWounds([])
  const effect = { title: 'Stims', attributes: { agi: 3 }, ap: 1, timer: { rounds: 1 } }
  await gm.send('addEffect', { who: [ada], effect })
  await gm.send('nextTurn')
  await gm.send('nextTurn')
  expect([her().state.ap, maxDef(her()), score(her(), 'initiative')]).toEqual([5, 3, 5])
  await gm.send('nextTurn')
  expect(maxDef(her())).toBe(1)
})

test('size shifts STR and Grapple one way and AGI the other, and bound legs crawl at half base Speed', async () => {
  const { gm, ada, her } = await withWounds([], { ada: { size: 'tiny', attributes: { str: 1, agi: 1 } } })
  expect([attribute(her(), 'str'), attribute(her(), 'agi'), score(her(), 'grapple')]).toEqual([-3, 5, -2])
  await gm.send('addCondition', { who: [ada], kind: 'crippled' })
  await gm.send('addCondition', { who: [ada], kind: 'restrained', part: 'Legs' })
  expect(crawlSpeed(her())).toBe(22)
})

test('two negative attributes of a kind are flagged, and not applied', async () => {
  const { gm, ada, her } = await withWounds([], { ada: { attributes: { str: 1, agi: 1, dex: 2, kno: -1 } } })
  expect(calledFor(her())).toEqual([])
  await gm.send('addCondition', { who: [ada], kind: 'fatigued' })
  await gm.send('addCondition', { who: [ada], kind: 'frightened' })
  expect(calledFor(her())).toEqual([
    { kind: 'crippled', by: ['str', 'agi'] },
    { kind: 'unconscious', by: ['kno', 'ins'] },
  ])
  expect(conditionsOf(her())).toEqual(['fatigued', 'frightened'])
})

test('editing her sheet keeps full scores full, lost VIT lost and worn DEF as it is, and VIT ends Dying', async () => {
  const { gm, ada, her, edit } = await withWounds([])
  await edit({ sheet: { level: 14, armor: { def: 4 } } })
  expect(her().state).toMatchObject({ vit: 7, def: 4 })
  await gm.send('damage', { who: [ada], amount: 5 })
  await edit({ sheet: { level: 20, armor: { def: 9 } } })
  expect(her().state).toMatchObject({ vit: 9, def: 3 })
  gm.dice.load({ dying: [5, 5] })
  await gm.send('addCondition', { who: [ada], kind: 'dying' })
  await edit({ state: { vit: 2 } })
  expect(conditionsOf(her())).toEqual([])
})

test('Stress is kept by source, and typing a lower total cannot take what a wound holds', async () => {
  const { gm, ada, her } = await withWounds([newWound({ type: 'burn' })])
  await gm.send('addCondition', { who: [ada], kind: 'frightened' })
  await gm.send('addStress', { who: [ada], amount: 2 })
  expect(stressTerms(her()).map(({ source, value }) => `${source} ${value}`)).toEqual([
    'Minor burn 1',
    'Frightened 1',
    'Other 2',
  ])
  expect(stressMaking(her(), 2)).toEqual([{ source: 'Frightened', amount: 1 }])
  expect(stressMaking(her(), 0)).toEqual([])
})

test('triage stabilises first and dresses each wound once, and a healed wound stays as a scar', async () => {
  const { gm, ada, stateOf } = await boarding({ fight: false })
  const wounds = [newWound({ type: 'burn' }), newWound({ type: 'puncture', subject: 'Thigh' })]
  const bo = await gm.add('Bo', { sheet: { level: 8 }, state: { wounds, conditions: [{ kind: 'dying' }] } })
  gm.dice.load({ supply: [1, 1, 1], medicine: [2, 2, 1, 1, 1, 1], heal: [1, 4] })
  await gm.send('treatAll')
  expect(stateOf(bo)).toMatchObject({ vit: 1, conditions: [], wounds: [{ healDays: 4 }, { healDays: 1 }] })
  expect(stateOf(ada).kit).toBe(6)
  await gm.send('healWound', { who: bo, wound: stateOf(bo).wounds[1].id })
  expect(stateOf(bo).scars).toMatchObject([{ type: 'puncture', severity: 'minor', subject: 'Thigh' }])
})

test('a supply die drops a size on 3 or less, and an empty one is not rolled', async () => {
  const { gm, ada, her, edit } = await withWounds([])
  await edit({ state: { supplies: [{ name: 'Ammo', die: 6 }] } })
  gm.dice.load({ supply: [4, 3, 1] })
  for (const die of [6, 4, 0]) {
    await gm.send('rollSupply', { who: ada, supply: 0 })
    expect(her().state.supplies[0].die).toBe(die)
  }
  await expect(gm.send('rollSupply', { who: ada, supply: 0 })).rejects.toThrow('Ada’s Ammo is empty.')
})

test('typing over a derived value gives that value, even from below its floor', async () => {
  const { her, edit } = await withWounds([])
  expect(maxDef(her())).toBe(1)
  await edit({ sheet: modifiersMaking(her(), 'def', 3) })
  expect(maxDef(her())).toBe(3)
})

test('a wound that is made worse, or of another kind, keeps what the GM added to it and took from it', () => {
  const cut = newWound({ type: 'laceration', conditions: ['crippled'], stressUntilHealed: 2 })
  expect(remade(cut, { severity: 'major' })).toEqual({ ...cut, severity: 'major', formerly: expect.anything() })
  expect(remade(cut, { type: 'fracture' })).toMatchObject({ conditions: ['crippled'], stressUntilHealed: 3 })
  expect(remade(newWound({ type: 'contusion' }), { severity: 'major' }).conditions).toEqual(['crippled'])
  expect(remade(newWound({ type: 'sprain' }), { limb: 'arm' }).conditions).toEqual(['restrained'])
})

test('a treatment says what is left in the kit', async () => {
  const { gm, ada } = await withWounds([newWound({ type: 'burn' })])
  const terms = () => luckyStars.treatments(runPreview(luckyStars, sourceOf(gm.records), () => {}).world, ada)[0].terms
  expect(terms()).toBe('KNO against 8, 4 AP, with a d12 kit')
  await gm.send('endEncounter')
  await gm.add('Bo', { state: { kit: 4 } })
  expect(terms()).toBe('KNO against 8. Kits: Ada d12 and Bo d4')
})

test('Stress that is added to fumes, which leave no wound, is her own', async () => {
  const { gm, ada, her } = await withWounds([])
  await gm.send('addWound', { who: [ada], wound: { type: null, conditions: ['fatigued'], stressUntilHealed: 2 } })
  expect(her().state).toMatchObject({ wounds: [], conditions: [{ kind: 'fatigued' }], stress: [{ amount: 2 }] })
})
