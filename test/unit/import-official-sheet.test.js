import { expect, test } from 'vitest'
import { score } from '@shared/rules/lucky-stars/sheet/scores'
import { stressTotal } from '@shared/rules/lucky-stars/conditions/stress'
import { newCampaign } from '../fixtures/campaigns'
import { everyone, exported, importFiles, preview } from '../fixtures/files'
import { ODILE } from '../fixtures/foundry'
import { MARISOL, savedSheet } from '../fixtures/official-sheet'

const starsCampaign = () => newCampaign('these-lucky-stars')

async function imported(file) {
  const gm = await starsCampaign()
  const { entries } = await importFiles(gm, { file })
  return { ...everyone(gm)[0], told: entries[0].notes.join(' ') }
}

const scoresOf = (character) =>
  Object.fromEntries(Object.keys(character.sheet.modifiers).map((name) => [name, score(character, name)]))

test('her derived values follow from her size, her armor and equipment, and her modifiers', async () => {
  // Large and the coat leave STR 3, AGI 1 and DEX 2.
  expect(scoresOf(await imported(MARISOL))).toEqual({
    def: 1 + 2 + 3 + 1,
    vit: (6 + 2) / 2 + 1,
    threshold: (6 + 2) / 2,
    initiative: 1 + 2 + 1 + 1,
    grapple: 3 + 1 + 2,
    ap: 4,
    speed: 20 + 5 + 5,
    luck: 4,
  })
})

test('a DEF of 0 is full, free text is kept, and a weapon keeps its totals', async () => {
  const marisol = await imported(MARISOL)
  expect(marisol).toMatchObject({
    side: 'party',
    player: 'Ines',
    money: '120',
    gear: 'Medic kit (d10); Lamp\nDart gun: Quiet\nHarpoon: ammunition: 3',
    notes: 'Wounds and conditions: Sore knee\nCounts the spoons.',
    sheet: {
      medicTraining: true,
      attributes: { kno: 3 },
      weapons: [
        { name: 'Dart gun', attribute: 'dex', atk: 1, die: 6, damage: -1, type: 'toxin', ammo: 6 },
        { name: 'Harpoon', atk: 0, dice: 2, die: 6, damage: -3 },
      ],
    },
    state: { def: 7, vit: 2, luck: 2, stress: [{ amount: 1 }], kit: 10, supplies: [] },
  })
})

test('a weapon’s ATK and damage may name an attribute, and it keeps its dice, ammo and properties', async () => {
  const weapons = [
    { name: 'Cutlass', atkBonus: '', dmg: '1d8+STR' },
    { name: 'Shiv', atkBonus: 'DEX+2', dmg: 'd6 + dex − 1' },
    { name: 'Sling', atkBonus: 'DEX', dmg: '1d8+STR' },
    { name: 'Maul', atkBonus: '+2', dmg: '2d6+4' },
    { name: 'Hex', atkBonus: 'high', dmg: 'lots' },
    { name: 'Pin', dmg: '2d3' },
    { name: 'Zip gun', ammo: 'Small battery', notes: 'Range 40, Long Reload, a gift from Pa' },
  ]
  const { sheet, told } = await imported(savedSheet('Nia', { level: 1, bases: [1, 0, 3, 0, 0, 0, 0, 0], weapons }))
  expect(sheet.weapons).toMatchObject([
    { attribute: 'str', atk: 0, die: null, damage: 0 },
    { attribute: 'dex', atk: 2, die: 6, damage: -1 },
    { attribute: 'dex', atk: 0, die: null, damage: 1 - 3 },
    { attribute: 'str', atk: 2 - 1, dice: 2, die: 6, damage: 4 - 1 },
    { attribute: 'str', atk: 0, die: null, damage: 0 },
    { dice: 2, die: 4, damage: -1 - 1 },
    { ammo: 12, range: 40, properties: ['long reload'] },
  ])
  expect(told).toMatch(/^Hex has the usual ATK.*Hex does the usual damage.*Pin does 2d4−1/)
})

test('wounds that are written as our own lines are wounds, and their Stress is counted once', async () => {
  const woundsConditions = ['Minor puncture, left thigh (dressed)', 'major sprain, arm; Minor burn', 'Minor grudge']
  const nia = await imported(savedSheet('Nia', { level: 6, currentStress: 3, woundsConditions }))
  expect(nia.state.wounds).toMatchObject([
    { severity: 'minor', type: 'puncture', subject: 'left thigh', dressed: true },
    { severity: 'major', type: 'sprain', limb: 'arm', dressed: false },
    { severity: 'minor', type: 'burn' },
  ])
  expect([nia.notes, stressTotal(nia)]).toEqual(['Wounds and conditions: Minor grudge', 3])
})

test('an untouched sheet comes in at level 1, and says so', async () => {
  const blank = await imported(savedSheet(''))
  expect(blank).toMatchObject({ name: 'Unnamed', sheet: { level: 1, weapons: [] }, state: { def: 1, vit: 1 } })
  expect(blank.told).toContain('level 1 is used')
  expect((await imported({ ...MARISOL, characterName: undefined })).name).toBe('Unnamed (Ines)')
})

test('a VIT of 1 is full on a sheet that was never played, and stands on one that shows any sign of play', async () => {
  const fresh = { ...savedSheet('Nia'), level: 6, currentVitality: 1, currentDefense: 0 }
  expect(await imported(fresh)).toMatchObject({ state: { vit: 3 }, told: expect.stringContaining('taken as full') })
  for (const sign of [{ currentDefense: 1 }, { currentStress: 1 }, { woundsConditions: ['Minor burn'] }])
    expect(await imported({ ...fresh, ...sign })).toMatchObject({ state: { vit: 1 } })
})

test('importing her again keeps her wounds, her VIT and the resistances that the GM gave her', async () => {
  const gm = await starsCampaign()
  await importFiles(gm, { file: MARISOL })
  const { id } = gm.named('Marisol')
  const state = { vit: 1, wounds: [{ type: 'burn', severity: 'major' }] }
  await gm.send('editCharacter', { who: id, change: { state, sheet: { weak: ['cold'] } } })
  await importFiles(gm, { file: { ...MARISOL, level: 8, currentVitality: 6 } })
  // Two more levels raise max VIT by 1, and the VIT that was lost stays lost.
  expect(everyone(gm)).toMatchObject([{ id, state: { ...state, vit: 2 }, sheet: { level: 8, weak: ['cold'] } }])
})

test('a spreadsheet gives attributes, and a derived value that differs becomes a modifier', async () => {
  const brute = await imported('name\tLevel\tFortitude\tagi\tMax VIT\tSpeed\nBrute\t4\t+2\t−1\t6\t15')
  expect(brute.sheet).toMatchObject({ attributes: { fort: 2, agi: -1 }, modifiers: { vit: 3, speed: 0 } })
  expect(brute.state.vit).toBe(6)
})

test('a spreadsheet’s medic kit goes out and comes back, and its armor penalty is one with either sign', async () => {
  const [gm, other] = [await starsCampaign(), await starsCampaign()]
  const file = 'Name,Level,AGI,Penalty,Medkit\nNia,6,3,1,D8\nOz,6,3,-1,empty\nPat,6,3,,\nQuin,6,3,,d7'
  expect((await importFiles(gm, { file })).problems).toEqual([expect.stringMatching(/row 5.*“Medkit”: “d7” is not/)])
  await importFiles(other, { file: await exported(gm, 'csv') })
  for (const campaign of [gm, other]) {
    const states = [
      { kit: 8, def: 2, vit: 3 },
      { kit: 0, def: 2 },
      { kit: null, def: 3 },
    ]
    expect(everyone(campaign).map(({ state }) => state)).toMatchObject(states)
  }
  await importFiles(gm, { file: 'Name,Level,Medic kit\nNia,8,d12' })
  expect(everyone(gm)[0]).toMatchObject({ sheet: { level: 8 }, state: { kit: 8 } })
})

test('a file for the other game says so', async () => {
  const [saga, stars] = [await newCampaign(), await starsCampaign()]
  const problems = async (gm, files) => (await preview(gm, files)).problems
  await saga.add('Ada')
  await stars.add('Bo')
  expect(await problems(stars, { a: ODILE, b: await exported(saga, 'csv') })).toEqual(
    ['a', 'b'].map((file) => `${file}: This is for Saga Machine, and the campaign plays These Lucky Stars.`),
  )
  expect(await problems(saga, { a: MARISOL, b: await exported(stars, 'csv') })).toEqual(
    ['a', 'b'].map((file) => `${file}: This is for These Lucky Stars, and the campaign plays Saga Machine.`),
  )
})

test('a condition comes in as itself, once, and other words stay in the notes', async () => {
  const woundsConditions = ['Shaken', 'prone, Bleeding', 'Minor puncture', 'Shaken by the news']
  const { state, notes } = await imported(savedSheet('Nia', { level: 4, woundsConditions }))
  expect(state.conditions).toMatchObject([
    { kind: 'shaken', timer: { rounds: 3 } },
    { kind: 'prone', timer: null },
  ])
  expect(new Set(state.conditions.map(({ id }) => id)).size).toBe(2)
  expect(notes).toBe('Wounds and conditions: Shaken by the news')
})
