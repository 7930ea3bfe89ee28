import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  ATTRIBUTES,
  DAMAGE_TYPES,
  HELD_CONDITIONS,
  SIZES,
  SUPPLY_DICE,
  WOUND_TYPES,
} from '@shared/rules/lucky-stars/names'
import { maxVit, stressThreshold } from '@shared/rules/lucky-stars/sheet/scores'
import { stressMaking } from '@shared/rules/lucky-stars/conditions/stress'
import { dressingFor, hasReopened, newWound, remade } from '@shared/rules/lucky-stars/wounds/wound-types'
import { boarding } from '../fixtures/boarding'

/** Ada is Level 10 with FORT 2, so her max VIT is 6. */
async function editing(state = {}) {
  const table = await boarding({ ada: { attributes: { fort: 2, kno: 6 }, armor: { def: 3 } } })
  const ada = () => table.gm.character(table.ada)
  const edit = (change) => table.gm.send('editCharacter', { who: table.ada, change })
  await edit({ state })
  return { gm: table.gm, ada, edit, vit: () => `${ada().state.vit}/${maxVit(ada())}` }
}

test('VIT that is lost stays lost when FORT goes to 0 and back', async () => {
  const { edit, vit } = await editing({ vit: 5 })
  await edit({ sheet: { attributes: { fort: 0 } } })
  expect(vit()).toBe('4/5')
  await edit({ sheet: { attributes: { fort: 2 } } })
  expect(vit()).toBe('5/6')
})

test('a pause between the 1 and the 0 of Level 10 neither knocks out nor heals, though turns pass', async () => {
  const { gm, edit, vit } = await editing({ vit: 2 })
  await edit({ sheet: { level: 1 } })
  expect(vit()).toBe('1/1')
  await gm.send('nextTurn')
  await gm.send('nextTurn')
  await edit({ sheet: { level: 10 } })
  expect(vit()).toBe('2/6')
})

test('a condition changes neither max VIT nor the Stress threshold', async () => {
  const { gm, ada, vit } = await editing()
  const effect = { title: 'Winded', attributes: { fort: -2, will: -4 }, timer: { rounds: 1 } }
  await gm.send('addEffect', { who: [ada().id], effect })
  expect([vit(), stressThreshold(ada())]).toEqual(['6/6', 5])
})

test('VIT above the maximum is not kept for when the maximum rises', async () => {
  const { edit, vit } = await editing({ vit: 3 })
  await edit({ state: { vit: 9 } })
  await edit({ sheet: { level: 12 } })
  expect(vit()).toBe('7/7')
})

test('a wound that is ticked and unticked as dressed has not reopened, and one that had still has', async () => {
  const fresh = newWound({ type: 'puncture', severity: 'major' })
  const { ada, edit } = await editing({ wounds: [fresh, { ...fresh, healDays: 6 }] })
  for (const dressed of [true, false])
    await edit({ state: { wounds: ada().state.wounds.map((wound) => ({ ...wound, dressed })) } })
  expect(ada().state.wounds.map(hasReopened)).toEqual([false, true])
  expect(dressingFor(ada().state.wounds[0]).ap).toBe(8)
})

test('worn DEF that its maximum comes down to meet is still worn when the maximum goes back', async () => {
  const { ada, edit } = await editing({ def: 3 })
  for (const def of [1, 1, 3]) await edit({ sheet: { armor: { def } } })
  expect(ada().state.def).toBe(3)
})

test('AP that is typed back counts as not spent', async () => {
  const { gm, ada, edit } = await editing()
  await gm.send('spendAp', { who: ada().id, ap: 3 })
  await edit({ state: { ap: 3 } })
  expect(ada().state).toMatchObject({ ap: 3, spent: 1 })
})

test('once play has gone on, typing 0 VIT does not bring back the Dying that typed VIT ended', async () => {
  const { gm, ada, edit } = await editing({ conditions: [{ kind: 'dying' }] })
  await edit({ state: { vit: 1 } })
  await gm.send('nextTurn')
  await gm.send('nextTurn')
  await edit({ state: { vit: 0 } })
  expect(ada().state.conditions).toEqual([])
})

test('a Stress total that is typed down and back keeps its sources', async () => {
  const { gm, ada, edit } = await editing()
  await gm.send('addCondition', { who: [ada().id], kind: 'frightened' })
  for (const total of [0, 1]) await edit({ state: { stress: stressMaking(ada(), total) } })
  expect(ada().state.stress).toEqual([{ source: 'Frightened', amount: 1 }])
})

test('a wound that is made into another type and back is as it was', () => {
  const type = fc.constantFrom(...WOUND_TYPES)
  const choice = fc.record({
    type,
    limb: fc.constantFrom(null, 'arm', 'leg'),
    conditions: fc.subarray([...HELD_CONDITIONS]),
    stressUntilDressed: fc.nat(2),
  })
  fc.assert(
    fc.property(choice.map(newWound), type, (wound, other) => {
      fc.pre(other !== wound.type)
      expect(remade(remade(wound, { type: other, limb: null }), { type: wound.type })).toEqual(wound)
    }),
    { seed: 13 },
  )
})

const between = (min, max) => fc.integer({ min, max })
const SCORES = ['def', 'vit', 'threshold', 'initiative', 'ap', 'speed', 'luck', 'grapple']
const each = (names, path, values) => names.map((name) => [`${path}.${name}`, values])

/** Every field that the GM can type over or tick, and what may be put in it. */
const FIELDS = [
  ['name', fc.constant('Bea')],
  ['side', fc.constantFrom('ally', 'enemy', 'neutral')],
  ...['minion', 'concealed', 'away', 'sheet.medicTraining'].map((path) => [path, fc.boolean()]),
  ['sheet.archetype', fc.constant('Pilot')],
  ['sheet.level', between(0, 20)],
  ['sheet.size', fc.constantFrom(...SIZES)],
  ['sheet.weapons', fc.constant([])],
  ['sheet.armor.def', between(0, 9)],
  ['sheet.armor.penalty', between(-4, 0)],
  ...each(ATTRIBUTES, 'sheet.attributes', between(-12, 9)),
  ...each(SCORES, 'sheet.modifiers', between(-9, 9)),
  ...each(['partial', 'full', 'weak'], 'sheet', fc.subarray([...DAMAGE_TYPES])),
  ['state.def', between(1, 9)],
  ...each(['vit', 'luck', 'ap', 'initiative'], 'state', between(0, 7)),
  ['state.dead', fc.constantFrom(null, { round: 1 })],
  ['state.kit', fc.constantFrom(null, ...SUPPLY_DICE)],
  ['state.bloodDie', fc.constantFrom(8, 6, 4)],
  ...each(['stress', 'wounds', 'conditions', 'effects', 'supplies', 'scars'], 'state', fc.constant([])),
  ['state.wounds.0.dressed', fc.boolean()],
  ['state.wounds.0.conditions', fc.subarray([...HELD_CONDITIONS])],
  ['state.wounds.0.stressUntilHealed', between(0, 3)],
  ['state.effects.0.def', between(-9, 3)],
  ['state.effects.0.ap', between(-4, 3)],
  ['state.effects.0.attributes.fort', between(-9, 3)],
]

const valueAt = (whole, path) => path.split('.').reduce((part, key) => part[key], whole)

/** The edit that a field's control sends: the one top-level field, as it is now but for this value. */
function editOf(character, path, value) {
  const [keys, copy] = [path.split('.'), structuredClone(character)]
  keys.slice(0, -1).reduce((part, key) => part[key], copy)[keys.at(-1)] = value
  const [part, field] = keys
  return { [part]: field ? { [field]: copy[part][field] } : copy[part] }
}

const plight = fc.record({
  vit: between(0, 6),
  def: between(1, 5),
  luck: between(0, 3),
  ap: between(0, 4),
  spent: between(0, 5),
  bloodDie: fc.constantFrom(8, 6, 4),
  stress: fc.subarray([{ source: 'Shaken', amount: 2 }]),
  conditions: fc.subarray([{ kind: 'shaken' }, { kind: 'dying', target: 5 }, { kind: 'unconscious' }], {
    maxLength: 1,
  }),
  wounds: fc
    .record({ dressed: fc.boolean(), pressed: fc.boolean(), healDays: fc.constantFrom(null, 3, 6) })
    .map((wound) => [{ ...newWound({ type: 'puncture', severity: 'major' }), ...wound, id: 7 }]),
  effects: fc.constant([{ title: 'Winded', def: -1 }]),
  dressing: fc.constantFrom(null, { patient: 1, wound: 7, ap: 2, needed: 8, target: 12 }),
})

test.each(FIELDS)('an edit of %s and its reverse leave a character as before', async (path, values) => {
  const { gm, ada, edit } = await editing()
  await fc.assert(
    fc.asyncProperty(plight, fc.array(values, { minLength: 1, maxLength: 2 }), async (state, slips) => {
      await edit({ state })
      // Play goes on, so that the edit that set the scene is in the past.
      await gm.send('addStress', { who: [ada().id] })
      const before = ada()
      for (const value of [...slips, valueAt(before, path)]) await edit(editOf(ada(), path, value))
      expect(ada()).toEqual(before)
    }),
    { seed: 13, numRuns: path.startsWith('state') ? 15 : 5 },
  )
})

test.each([{ ap: 3 }, { vit: 0, conditions: [{ kind: 'dying', target: 5 }] }])(
  'unticking Dead takes back a kill: %j',
  async (state) => {
    const { gm, ada, edit } = await editing(state)
    const before = ada().state
    await gm.send('kill', { who: [ada().id] })
    expect(ada().state).toMatchObject({ dead: { round: 1 }, ap: 0, conditions: [] })
    await edit({ state: { dead: null } })
    expect({ ...ada().state, displaced: undefined }).toEqual({ ...before, displaced: undefined })
  },
)
