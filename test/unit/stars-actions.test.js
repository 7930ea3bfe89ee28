import fs from 'node:fs'
import path from 'node:path'
import Database from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { checkedEntry } from '@shared/engine/actions/library'
import { afterSteps } from '@shared/engine/actions/outlook'
import { contest } from '@shared/rules/lucky-stars/dice/contest'
import { attackersAmong, groupAttacked } from '@shared/engine/fight/group-attack'
import { knownStory, withoutSecrets } from '@shared/players/known'
import { attacked } from '@shared/rules/lucky-stars/combat/attack-outcomes'
import { chanceToHoldOn } from '@shared/rules/lucky-stars/conditions/dangers'
import { stressTotal } from '@shared/rules/lucky-stars/conditions/stress'
import { luckyStars } from '@shared/rules/lucky-stars/rule-set'
import { attribute, speed } from '@shared/rules/lucky-stars/sheet/scores'
import { annAndBo } from '../fixtures/ann-and-bo'
import { newCampaign } from '../fixtures/campaigns'
import { everyone, exported, importFiles, printed } from '../fixtures/files'
import { FORMATS_FOLDER } from '../fixtures/formats'
import { savedSheet } from '../fixtures/official-sheet'

const MISS = { attack: [1, 1], defense: [5, 5] }
const ANN_WINS = { test: [5, 5, 1, 1] }
const AT_REST = { fight: false, side: 'party' }

test('what wears off someone who is out is no news', async () => {
  const gm = await newCampaign('these-lucky-stars')
  const who = [await gm.add('Rat', { side: 'enemy', minion: true })]
  await gm.send('startEncounter', { who: [await gm.add('Ann'), ...who] })
  await gm.send('addCondition', { who, kind: 'shaken', rounds: 3 })
  await gm.send('addEffect', { who, effect: { title: 'Partial cover', until: 'fight' } })
  await gm.send('editCharacter', { who: who[0], change: { state: { vit: 0 } } })
  await gm.send('endEncounter')
  expect(gm.records.feed.filter(({ type }) => type === 'conditionEnded')).toEqual([])
})

test('a major wound that is half healed is called and coloured minor in the recap', async () => {
  const gm = await newCampaign('these-lucky-stars')
  const wounds = [{ type: 'puncture', severity: 'major', dressed: true, healDays: 10, daysHealed: 6 }]
  await gm.add('Ann', { state: { wounds } })
  const { injuries } = (await luckyStars.print()).ailments(gm.named('Ann'))
  expect(injuries).toMatchObject([{ title: 'Minor puncture', tone: 'wound' }])
})

test('every action, item and hazard that the game ships names only what the game has', () => {
  const { common, hazards, starterItems } = luckyStars.actions
  const fromHazards = hazards.map(({ name, steps, number }) => ({ name, rolls: [], steps: steps(number?.usual) }))
  for (const value of [...common, ...starterItems, ...fromHazards])
    expect(() => checkedEntry(luckyStars, { kind: 'action', value }), value.name).not.toThrow()
})

test('the players’ story tells of ammo only when it drops', async () => {
  const { gm, attack } = await annAndBo('Rifle ammo d8')
  for (const face of [8, 1]) await attack({ ...MISS, supply: [face] })
  const story = knownStory(gm.world, gm.records.feed).map(({ text }) => text)
  expect(story.filter((text) => text.includes('ammo'))).toEqual(['Ann’s Rifle ammo drops to a d6'])
})

describe('actions', () => {
  test('example 3: a trip is a hit and then a contest, whose tie is rolled again', async () => {
    const { gm, act, kinds, stateOf, ann, bo } = await annAndBo()
    await act(ann, 'Trip', [bo], { attack: [5, 4], defense: [2, 3], test: [3, 3, 4, 3, 4, 4, 2, 5] })
    expect([kinds(bo), stateOf(bo).def, stateOf(ann).ap, gm.dice.rolls.test]).toEqual([['prone'], 5, 1, []])
    expect(speed(gm.character(bo))).toBe(12)
    await act(bo, 'Stand')
    expect([kinds(bo), stateOf(bo).ap]).toEqual([[], 3])
  })

  test('cover stays until its taker moves, or the fight ends', async () => {
    const { gm, act, attack, last, round, titles, bo } = await annAndBo('Pistol', { side: 'party' })
    await act(bo, 'Take cover')
    await round()
    await attack(MISS)
    expect(last(attacked).rolls[1].total).toBe(10 + 5 + 3)
    await act(bo, 'Take full cover')
    expect(titles(bo)).toEqual(['Full cover'])
    await act(bo, 'Step')
    expect(titles(bo)).toEqual([])
    await act(bo, 'Move to cover')
    await gm.send('endEncounter')
    expect(titles(bo)).toEqual([])
  })

  test('a readied attack is paid for, and lapses at the next turn or on a failed FORT check', async () => {
    const { gm, act, attack, rolling, round, stateOf, titles, ann } = await annAndBo('Pistol')
    await act(ann, 'Ready')
    await gm.send('nextTurn')
    await attack(MISS)
    expect([stateOf(ann).ap, titles(ann)]).toEqual([2, []])
    await act(ann, 'Ready')
    await round()
    expect(titles(ann)).toEqual([])
    await act(ann, 'Ready')
    await rolling({ test: [4, 4] }, 'damage', { who: [ann], amount: 1 })
    expect(titles(ann)).toEqual(['Ready'])
    await rolling({ test: [4, 3] }, 'damage', { who: [ann], amount: 1 })
    expect(titles(ann)).toEqual([])
  })

  test('attacks into a grapple gain a step, and out of it take −3 and 3 AP', async () => {
    const { gm, act, attack, last, stateOf, kinds, ann, bo } = await annAndBo('Blade')
    const cy = await gm.add('Cy')
    await act(ann, 'Grapple', [bo], ANN_WINS)
    expect(kinds(bo)).toEqual(['pinned'])
    await attack(MISS, { attacker: cy })
    expect(last(attacked).rolls[0].total).toBe(2 + 3)
    await gm.send('editCharacter', { who: ann, change: { state: { ap: 4 } } })
    await attack(MISS, { who: [cy] })
    expect([last(attacked).rolls[0].total, stateOf(ann).ap]).toEqual([2 + 2 - 3, 1])
    await act(ann, 'Release')
    expect(kinds(bo)).toEqual([])
    await expect(act(ann, 'Toss')).rejects.toThrow('Ann is holding nobody.')
  })

  test('the one held does nothing more after a lost contest, and takes control with a won one', async () => {
    const { act, rolling, round, stateOf, kinds, ann, bo } = await annAndBo()
    await act(ann, 'Grapple', [bo], ANN_WINS)
    await rolling({ test: [1, 1, 5, 5] }, 'nextTurn')
    expect([stateOf(bo).ap, kinds(bo)]).toEqual([0, ['pinned']])
    await round({ test: [5, 5, 1, 1] })
    expect([stateOf(bo).ap, kinds(bo), kinds(ann)]).toEqual([3, [], ['pinned']])
    await act(bo, 'Toss', [], { test: [5, 5, 1, 1] })
    expect(kinds(ann)).toEqual(['prone'])
  })

  test.each([
    [true, ['pinned']],
    [false, []],
  ])('the winner of a failed grapple may hold the one who tried it: %s', async (holds, conditions) => {
    const { gm, act, stateOf, kinds, ann, bo } = await annAndBo()
    await act(ann, 'Grapple', [bo], { test: [1, 1, 5, 5] })
    const [ask] = gm.records.question.asks
    expect(ask).toMatchObject({ type: 'hold', who: bo, detail: { loser: ann } })
    await gm.answer({ [ask.key]: holds })
    expect([kinds(ann), kinds(bo), stateOf(ann).ap]).toEqual([conditions, [], 2])
    expect(stateOf(bo).holding).toBe(holds ? ann : undefined)
  })

  test('a question that is cancelled twice is simply cancelled', async () => {
    const { gm, act, stateOf, ann, bo } = await annAndBo()
    await act(ann, 'Grapple', [bo], { test: [1, 1, 5, 5] })
    for (let press = 0; press < 2; press++) await gm.call('cancel')
    expect([gm.records.question, stateOf(ann).ap]).toEqual([null, 4])
  })

  test('a holder who is knocked out or pinned lets go at once', async () => {
    const { gm, act, kinds, ann, bo } = await annAndBo()
    const cy = await gm.add('Cy')
    await act(ann, 'Grapple', [bo], ANN_WINS)
    await act(cy, 'Grapple', [ann], ANN_WINS)
    expect([kinds(ann), kinds(bo)]).toEqual([['pinned'], []])
    await gm.send('editCharacter', { who: cy, change: { minion: true } })
    await gm.send('damage', { who: [cy], amount: 99 })
    expect(kinds(ann)).toEqual([])
  })

  test.each(['ann', 'bo'])('a grapple ends when either of the two flees: %s', async (name) => {
    const fight = await annAndBo()
    const { gm, act, kinds, ann, bo } = fight
    await act(ann, 'Grapple', [bo], ANN_WINS)
    expect(kinds(bo)).toEqual(['pinned'])
    await gm.send('withdraw', { who: [fight[name]], how: 'fled' })
    expect(kinds(bo)).toEqual([])
  })

  test('full cover and a shield stop a trip, a grapple and a blast', async () => {
    const { act, use, attack, ann, bo } = await annAndBo('Launcher DEX blast')
    await act(bo, 'Take full cover')
    await expect(act(ann, 'Trip', [bo])).rejects.toThrow('Bo is in full cover')
    await expect(attack({})).rejects.toThrow('Bo is in full cover')
    await expect(use(ann, 'Burning oil', [bo])).rejects.toThrow('Bo is in full cover')
    await act(bo, 'Step')
    await use(ann, 'Body shield')
    await expect(use(ann, 'Burning oil', [bo])).rejects.toThrow('Ann is inside a shield')
    await expect(act(bo, 'Grapple', [ann])).rejects.toThrow('Ann is inside a shield')
    await expect(attack({})).rejects.toThrow('Ann is inside a shield')
  })
})

describe('a group against cover', () => {
  async function withGunmen() {
    const scene = await annAndBo('', { side: 'party' })
    const sheet = { level: 3, weapons: luckyStars.actions.readWeapons('Gun DEX') }
    const gunmen = []
    for (const n of [1, 2, 3, 4]) gunmen.push(await scene.gm.add(`Gunman ${n}`, { side: 'enemy', sheet }))
    return { ...scene, gunmen }
  }

  test('each attack wears a shared shield down, whoever is its target', async () => {
    const { use, rolling, last, stateOf, gunmen, ann, bo } = await withGunmen()
    await use(ann, 'Dome shield', [ann, bo])
    await rolling({ damage: [2, 2, 2, 2] }, 'groupAttack', { attackers: gunmen, weapon: 'Gun', who: [ann, bo] })
    expect(stateOf(bo).effects).toMatchObject([{ shield: { points: 22 } }])
    expect(JSON.stringify(last(groupAttacked).harm)).toContain('Shield 26 → 22')
  })

  test('one in full cover is left out, and does not stop the rest', async () => {
    const { gm, act, gunmen } = await withGunmen()
    await act(gunmen[0], 'Take full cover')
    const { able, ready } = attackersAmong(gm.world, gunmen, 'Gun')
    expect(able.slice(0, ready)).toEqual(gunmen.slice(1))
  })
})

describe('items', () => {
  test('a shield that outlasts the fight rolls no cooldown', async () => {
    const { gm, use, titles, ann, bo } = await annAndBo('', { side: 'party' })
    await use(ann, 'Dome shield', [ann, bo])
    await gm.send('endEncounter')
    expect([titles(ann), titles(bo)]).toEqual([[], []])
    expect(JSON.stringify(gm.records.feed)).not.toContain('cooldown')
  })

  test('the players do not read what a hidden attacker’s blast is', async () => {
    const { gm, use, rolling, ann } = await annAndBo()
    const sheet = { weapons: luckyStars.actions.readWeapons('Mortar DEX blast') }
    const cy = await gm.add('Cy', { side: 'enemy', concealed: true, sheet })
    await gm.send('joinEncounter', { who: [cy] })
    await rolling({ damage: [1] }, 'attack', { attacker: cy, weapon: 0, who: [ann] })
    await use(cy, 'Burning oil', [ann], { amount: [1] })
    const known = gm.records.feed.map((line) => gm.known(line)).join()
    expect(known).toContain('AGI check')
    expect(known).not.toMatch(/Mortar|oil/)
  })

  test('a painkiller is not wasted on a machine', async () => {
    const { use, stateOf, ann, bo } = await annAndBo('', { bo: { body: 'machine' } })
    await expect(use(ann, 'Painkiller', [bo])).rejects.toThrow(/machine/)
    expect(stateOf(ann).items).toMatchObject([{ uses: 1 }])
  })

  test('example 5: a shield takes 9, stops all of the 12 that breaks it, and cools down', async () => {
    const { use, rolling, stateOf, bo } = await annAndBo()
    await use(bo, 'Body shield', [], { supply: [2, 7] })
    expect(stateOf(bo)).toMatchObject({ ap: 3, supplies: [{ die: 10 }], items: [{ uses: 1 }] })
    await rolling({}, 'damage', { who: [bo], amount: 9 })
    expect(stateOf(bo).effects).toMatchObject([{ shield: { points: 1 } }])
    await rolling({ rounds: [1, 3] }, 'damage', { who: [bo], amount: 12 })
    expect(stateOf(bo)).toMatchObject({
      vit: 3,
      def: 5,
      effects: [{ title: 'Body shield cooldown', timer: { rounds: 4 } }],
    })
    await expect(use(bo, 'Body shield')).rejects.toThrow('cooling down')
  })

  test('an attack hits a shield unrolled, none goes out of it, and it lasts 3 rounds', async () => {
    const { use, attack, round, stateOf, titles, ann, bo } = await annAndBo('Pistol inflicts Prone')
    await use(bo, 'Body shield')
    await attack({ ...MISS, damage: [3] })
    expect(stateOf(bo)).toMatchObject({ conditions: [], effects: [{ shield: { points: 5 } }] })
    await expect(attack(MISS, { attacker: bo, who: [ann] })).rejects.toThrow('Bo is inside a shield')
    for (let n = 0; n < 2; n++) await round()
    expect(titles(bo)).toEqual(['Body shield'])
    await round()
    expect(titles(bo)).toEqual(['Body shield cooldown'])
  })

  test('those under one dome share its 30 points, for two supply rolls in all', async () => {
    const { gm, use, stateOf, titles, ann, bo } = await annAndBo()
    await use(ann, 'Dome shield', [ann, bo], { supply: [1, 1, 1, 1] })
    expect(stateOf(ann).supplies.map(({ die }) => die)).toEqual([8, 12])
    await gm.send('damage', { who: [ann, bo], amount: 20 })
    expect(stateOf(bo).effects[0].shield.points).toBe(10)
    await gm.send('damage', { who: [ann, bo], amount: 10 })
    expect([titles(ann), titles(bo), stateOf(ann).vit, stateOf(bo).vit]).toEqual([['Dome shield cooldown'], [], 5, 3])
  })

  test('a healing shot wakes someone at 0 VIT, is refused for the Dying, and else mends an attribute', async () => {
    const { gm, use, befall, stateOf, ann, bo } = await annAndBo()
    const edit = (state) => gm.send('editCharacter', { who: bo, change: { state } })
    await edit({ vit: 0, conditions: [{ kind: 'dying' }] })
    await expect(use(ann, 'Healing shot', [bo])).rejects.toThrow('Bo is Dying')
    await edit({ conditions: [] })
    await use(ann, 'Healing shot', [bo])
    expect([stateOf(bo).vit, stateOf(ann).ap, stateOf(ann).items[0].uses]).toEqual([1, 2, 0])
    await befall(ann, 'STR damage', 2)
    await befall(ann, 'STR damage', 1)
    await use(bo, 'Healing shot', [ann])
    expect(attribute(gm.character(ann), 'str')).toBe(2 - 3 + 1)
  })

  test('a tonic works after its rounds, and a worn injector on the next loss of VIT', async () => {
    const { gm, use, round, stateOf, titles, ann, bo } = await annAndBo()
    await gm.send('damage', { who: [bo], amount: 5 })
    await use(ann, 'Slow tonic', [bo], { amount: [2] })
    await round()
    expect(stateOf(bo).vit).toBe(2)
    await round()
    expect(stateOf(bo).vit).toBe(3)
    await use(ann, 'Worn injector', [bo])
    await gm.send('damage', { who: [bo], amount: 5 })
    expect([stateOf(bo).vit, titles(bo)]).toEqual([3, []])
  })

  test('a patch dresses with no check, a bandage without Medic Training, and a painkiller pauses Crippled', async () => {
    const { gm, use, stateOf, ann, bo } = await annAndBo('', AT_REST)
    await gm.send('editCharacter', { who: ann, change: { sheet: { medicTraining: true } } })
    for (const wound of [{ type: 'sprain' }, { type: 'puncture', severity: 'major' }])
      await gm.send('addWound', { who: [bo], wound })
    await use(ann, 'Wound patch', [bo], { heal: [1] })
    await use(ann, 'Small bandage', [bo], { medicine: [3, 4] })
    expect(stateOf(bo).wounds).toMatchObject([{ dressed: false }, { dressed: true, healDays: 3 }])
    await use(ann, 'Large bandage', [bo], { medicine: [4, 4] })
    expect([stateOf(bo).wounds[0].dressed, speed(gm.character(bo))]).toEqual([true, 15])
    await use(ann, 'Painkiller', [bo])
    expect(speed(gm.character(bo))).toBe(25)
  })

  test('a rigged medium battery doubles one roll of 2d12, and AGI 8 halves it', async () => {
    const { use, stateOf, ann, bo } = await annAndBo('', { bo: { armor: { def: 38 } } })
    await use(ann, 'Rigged medium battery (15 ft)', [bo], { amount: [3, 4], test: [4, 3] })
    expect(stateOf(bo).def).toBe(40 - 7)
  })
})

describe('hazards', () => {
  test('example 6: harsh cold gives Fatigued, a minor burn, and then takes VIT', async () => {
    const { gm, befall, rolling, stateOf, kinds, bo } = await annAndBo('', AT_REST)
    const tenMinutes = (test) => rolling({ test }, 'moveClock', { minutes: 10 })
    await befall(bo, 'Harsh cold')
    await tenMinutes([2, 3])
    expect(kinds(bo)).toEqual(['fatigued'])
    await tenMinutes([4, 3])
    expect(stateOf(bo).wounds).toEqual([])
    await tenMinutes([1, 4])
    expect(stateOf(bo)).toMatchObject({ vit: 3, wounds: [{ type: 'burn', severity: 'minor', subject: 'Harsh cold' }] })
    expect(stressTotal(gm.character(bo))).toBe(1)
    await tenMinutes([2, 2])
    expect(stateOf(bo).vit).toBe(2)
  })

  test('no rest heals what hunger does, until it ends', async () => {
    const { gm, befall, use, rolling, stateOf, kinds, ann, bo } = await annAndBo('', AT_REST)
    const days = (days) => rolling({ test: Array(20).fill(1) }, 'advanceDays', { days })
    await befall(bo, 'Starving')
    await days(2)
    await use(ann, 'Wound patch', [bo], { heal: [1] })
    await days(2)
    expect([stateOf(bo).vit, kinds(bo), stateOf(bo).wounds.length]).toEqual([1, ['fatigued'], 1])
    await gm.send('endEffect', { who: [bo], title: 'Starving' })
    await days(1)
    expect([stateOf(bo).vit, kinds(bo), stateOf(bo).wounds.length]).toEqual([2, [], 0])
  })

  test('fire stops the clock until it is dealt with, and a day’s rest heals a point of attribute damage', async () => {
    const { gm, befall, bo } = await annAndBo('', AT_REST)
    await befall(bo, 'On fire')
    await befall(bo, 'AGI damage', 2)
    await expect(gm.send('moveClock', { minutes: 10 })).rejects.toThrow('Bo is On fire')
    await gm.send('dealWithDanger', { who: [bo] })
    await gm.send('advanceDays', { days: 1 })
    expect(attribute(gm.character(bo), 'agi')).toBe(0)
  })

  test('example 8: extreme radiation takes 1 VIT a round, and only the last wounds', async () => {
    const { befall, round, stateOf, kinds, bo } = await annAndBo()
    await befall(bo, 'Extreme radiation')
    expect(kinds(bo)).toEqual(['sick', 'fatigued'])
    for (const vit of [2, 1]) {
      await round()
      expect(stateOf(bo)).toMatchObject({ vit, wounds: [] })
    }
    await round({ dying: [1, 1] })
    expect(stateOf(bo)).toMatchObject({
      vit: 0,
      dead: null,
      wounds: [{ type: 'burn', severity: 'major', subject: 'Extreme radiation' }],
    })
    expect(kinds(bo)).toContain('dying')
  })

  test('a purge ends radiation, with its wound and conditions', async () => {
    const { gm, befall, use, stateOf, ann, bo } = await annAndBo()
    await befall(bo, 'Extreme radiation')
    await gm.send('damage', { who: [bo], amount: 8, type: 'radiation' })
    expect(stateOf(bo).wounds).toHaveLength(1)
    await use(ann, 'Radiation purge', [bo])
    expect(stateOf(bo)).toMatchObject({ wounds: [], conditions: [], effects: [] })
  })

  test('fire burns as the turn ends, is a danger, and is doused for 2 AP', async () => {
    const { gm, act, befall, round, stateOf, titles, ann, bo } = await annAndBo()
    await befall(bo, 'On fire')
    await round({ amount: [4] })
    expect([stateOf(bo).def, luckyStars.danger(gm.character(bo))]).toEqual([1, 'On fire'])
    await gm.send('editCharacter', { who: bo, change: { state: { vit: 0, conditions: [{ kind: 'dying' }] } } })
    expect(chanceToHoldOn(gm.character(bo))).toBe(0)
    await act(ann, 'Douse', [bo])
    expect([titles(bo), stateOf(ann).ap]).toEqual([[], 2])
  })

  test('a fall is 1d6 for each 10 ft, and Prone', async () => {
    const { befall, stateOf, kinds, bo } = await annAndBo()
    await befall(bo, 'Fall', 25, { amount: [1, 2, 6] })
    expect([stateOf(bo).def, kinds(bo)]).toEqual([2, ['prone']])
  })

  test('severe cold strikes every third round, skips Fatigued for the Fatigued, and a weakness rolls one die', async () => {
    const { gm, befall, round, stateOf, bo } = await annAndBo('', { bo: { weak: ['cold'] } })
    await befall(bo, 'Severe cold')
    await gm.send('addCondition', { who: [bo], kind: 'fatigued' })
    for (let n = 0; n < 2; n++) await round()
    expect(stateOf(bo).wounds).toEqual([])
    await round({ test: [5, 5] })
    expect(stateOf(bo).wounds).toMatchObject([{ type: 'burn', severity: 'minor', subject: 'Severe cold' }])
  })

  test('exposure ignores partial resistance, and full resistance is immune', async () => {
    const { befall, round, stateOf, titles, bo } = await annAndBo('', { bo: { partial: ['burn'], full: ['cold'] } })
    await befall(bo, 'Extreme cold')
    await befall(bo, 'Extreme heat')
    await round()
    expect([titles(bo), stateOf(bo).vit]).toEqual([['Extreme heat'], 2])
  })

  test('Sick lasts 1d4 rounds after foul air, and decompression costs 1 VIT and a minor wound', async () => {
    const { befall, rolling, stateOf, bo } = await annAndBo()
    await befall(bo, 'Foul air')
    await rolling({ rounds: [3] }, 'endEffect', { who: [bo], title: 'Foul air' })
    await befall(bo, 'Decompression', 0, { test: [4, 4] })
    expect(stateOf(bo)).toMatchObject({
      vit: 2,
      conditions: [{ kind: 'sick', timer: { rounds: 3 } }],
      wounds: [{ severity: 'minor' }],
    })
  })

  test('nothing that the players read names a secret effect', async () => {
    const { gm, round, stateOf, bo } = await annAndBo('', { side: 'party' })
    const steps = [
      { kind: 'special', special: 'minorBurn' },
      { kind: 'damage', amount: { plus: 1 }, type: 'toxin', skipsArmor: true },
    ]
    const timing = { every: 'round', check: { stat: 'fort', against: 99 }, steps }
    await gm.send('addEffect', { who: [bo], effect: { title: 'Parasite', timing } })
    await round()
    expect(stateOf(bo)).toMatchObject({ vit: 2, wounds: [{ subject: 'Parasite' }] })
    const known = () =>
      JSON.stringify([withoutSecrets(gm.world, gm.character(bo)), gm.records.feed.map((line) => gm.known(line))])
    expect(known()).not.toContain('Parasite')
    await gm.send('endEffect', { who: [bo], title: 'Parasite' })
    await gm.send('healWound', { who: bo, wound: stateOf(bo).wounds[0].id })
    expect(known()).not.toContain('Parasite')
  })
})

describe('files', () => {
  test('the printed sheet has the ammo, the items and what an effect does', async () => {
    const { gm, use, befall, ann } = await annAndBo('Rifle ammo 2d12 Loud')
    await use(ann, 'Body shield', [ann])
    await befall(ann, 'On fire')
    const text = JSON.stringify(await printed(gm, { who: [ann] }))
    for (const words of ['Rifle, 1 spare', 'Loud', 'What it does', '1d8 burn damage each round'])
      expect(text).toContain(words)
  })

  test('a format 1 campaign keeps its Gear text, own conditions and supplies, and its weapons fire', async () => {
    const gm = await newCampaign()
    const file = path.join(gm.folder, 'old.sqlite')
    fs.copyFileSync(path.join(FORMATS_FOLDER, '1-these-lucky-stars.tourniquet'), file)
    const attributes = { str: 0, agi: 0, dex: -1, fort: 0, kno: 0, ins: 0, cha: 0, will: 0 }
    const prone = {
      id: 7,
      title: 'Prone',
      note: 'Flat',
      timer: null,
      attributes,
      rolls: 0,
      ap: 0,
      def: 0,
      speed: -5,
      exposes: true,
    }
    const old = new Database(file)
    old
      .prepare(
        `UPDATE characters SET data = json_set(data, '$.gear', ?, '$.state.effects', json(?)) WHERE name = 'Marisol'`,
      )
      .run('Bandage x2; rope', JSON.stringify([prone]))
    old.close()

    await gm.call('openCampaignCopy', { name: 'Old', base64: fs.readFileSync(file, 'base64') })
    const { id, gear, state } = gm.named('Marisol')
    expect([gear, state.effects, state.items, state.supplies]).toEqual([
      'Bandage x2; rope',
      [prone],
      [],
      [{ name: 'Flares', die: 8 }],
    ])
    await gm.send('editCharacter', { who: id, change: { state: { vit: 1, ap: 4, dead: null, conditions: [] } } })
    await gm.send('attack', { attacker: id, weapon: 0, who: [gm.named('Raider 1').id] })
    expect(gm.character(id).state.ap).toBe(2)
  })

  test('an official sheet’s medicines and shields become items that work under their own names', async () => {
    const gm = await newCampaign('these-lucky-stars')
    const inventoryItems = ['Vitaboost x3', '2 Large Bandages', 'Personal Shield', 'ARA-5', 'Rope'].map((name) => ({
      name,
    }))
    await importFiles(gm, { file: savedSheet('Nia', { level: 4, inventoryItems }) })
    const { id, gear, state } = gm.named('Nia')
    expect(state.items.map(({ name, uses }) => `${uses} ${name}`)).toEqual([
      '3 Vitaboost',
      '2 Large Bandages',
      '1 Personal Shield',
      '1 ARA-5',
    ])
    expect(gear).toContain('Rope')
    await gm.send('useItem', { actor: id, item: state.items[2].id })
    expect(gm.character(id).state.effects).toMatchObject([{ title: 'Personal Shield', shield: { points: 10 } }])
  })

  test('a spreadsheet carries all of a weapon, and our JSON its ammo, the items and the effects too', async () => {
    const line = 'Rifle DEX 2d6+4 ammo 2d12 range 50 long reload single shot Loud inflicts On fire'
    const { gm, attack, use, befall, ann } = await annAndBo(line)
    await attack(MISS)
    await use(ann, 'Painkiller', [ann])
    await befall(ann, 'Starving')
    const { sheet, state } = gm.character(ann)
    const through = async (format) => {
      const other = await newCampaign('these-lucky-stars')
      await importFiles(other, { file: await exported(gm, format) })
      return everyone(other).find(({ name }) => name === 'Ann')
    }
    expect((await through('csv')).sheet.weapons).toEqual(sheet.weapons)
    const withoutIds = (list) => list.map(({ id: _, ...rest }) => rest)
    expect(await through('json')).toMatchObject({
      sheet,
      state: { fired: [{ sizes: 1 }], items: withoutIds(state.items), effects: withoutIds(state.effects) },
    })
  })
})

test('a contest between equals comes to an end on a preview’s fixed dice', async () => {
  const { gm, act, ann, bo } = await annAndBo()
  const { sheet } = gm.character(ann)
  await gm.send('editCharacter', { who: bo, change: { sheet: { attributes: sheet.attributes } } })
  await act(ann, 'Grapple', [bo], ANN_WINS)
  const trial = afterSteps(gm.world, ann, bo, { name: 'Nothing', steps: [] })
  expect(contest(trial, { who: bo, trait: 'grapple' }, { who: ann, trait: 'grapple' })).toBe(ann)
})
