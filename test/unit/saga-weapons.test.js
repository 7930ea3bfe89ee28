import { describe, expect, test } from 'vitest'
import { sourceOf } from '@shared/api/page-records'
import { plain } from '@shared/engine/text/phrase'
import { shotsLeft } from '@shared/rules/saga-machine/combat/ammunition'
import { attackOdds } from '@shared/rules/saga-machine/combat/attack-odds'
import { poolFor } from '@shared/rules/saga-machine/dice/pool'
import { armorLeft } from '@shared/rules/saga-machine/sheet/scores'
import { readWeapons } from '@shared/rules/saga-machine/sheet/typed-weapons'
import { armed, target } from '../fixtures/armed'

const WASP = 'Wasp Light Pistol 5 pi Close, Hands 1, Range Per × 2, Reload 2, Shots 6'
const RIFLE = 'Rifle 7 pi Hands 2, Auto 10, Shots 30'
const GRENADE = 'Grenade 6 sm Str 3 Blast'

const shots = ({ gm, ada }, place = 0) => shotsLeft(gm.character(ada), gm.character(ada).sheet.weapons[place])
const tests = ({ gm }) => gm.records.feed.filter(({ type }) => type === 'tested')
const modifiers = (fight) =>
  tests(fight)
    .at(-1)
    .data.pool.modifiers.map(({ source, count }) => `${source} ${count}`)

describe('worked examples', () => {
  test('low Str is a bane, a shot is counted, and reloading costs its AP', async () => {
    const fight = await armed(WASP, [target({ armor: 3 })])
    const { gm, ada, bo, shoot, wounds, state } = fight
    await shoot([8, 3])
    expect(tests(fight).at(-1).data.total).toBe(11)
    expect([wounds(), armorLeft(gm.character(bo)), shots(fight), state(ada).ap]).toEqual([['wound 3'], 2, 5, 2])
    await gm.send('reload', { who: ada, weapon: 0 })
    expect([shots(fight), state(ada).ap]).toEqual([6, 0])
  })

  test('Auto 10 from two hands takes only the boon, hits twice and uses ten shots', async () => {
    const fight = await armed(RIFLE, [target({ armor: 6, health: 14 })])
    await fight.shoot([9, 4])
    expect(modifiers(fight)).toEqual(['Auto 1'])
    expect([fight.wounds(), armorLeft(fight.gm.character(fight.bo)), shots(fight)]).toEqual([
      ['wound 8', 'wound 4'],
      4,
      20,
    ])
  })

  test('a Parry adds to the TN, and a poor Dodge takes it back', async () => {
    const parrier = { sheet: { weapons: readWeapons('Baton 4 sm Close, Parry 3') } }
    const { gm, bo, state, shoot, wounds } = await armed('Pistol 5 pi', [parrier], 4)
    expect(state(bo).defenseRoll.defense).toBe(9)
    await gm.send('react', { who: bo, reaction: 'parry' })
    await shoot([3])
    expect([state(bo).defenseRoll.defense, wounds()]).toEqual([12, []])
    gm.dice.rolls.reaction = [2]
    await gm.send('react', { who: bo, reaction: 'dodge' })
    expect(state(bo).defenseRoll.defense).toBe(9)
  })

  test('a Blast is one roll against each TN, at the cost of one attack', async () => {
    const fight = await armed(
      `${GRENADE} 2 shots`,
      [6, 13, 14].map((tn) => target({ tn })),
    )
    await fight.shoot([5, 1, 1], { who: fight.targets })
    expect(fight.targets.map((id) => fight.wounds(id))).toEqual([['grave 13'], ['wound 6'], []])
    expect([fight.gm.dice.rolls.attack, fight.state(fight.ada).ap, shots(fight)]).toEqual([[1, 1], 2, 1])
  })
})

describe('AP', () => {
  test('each target of a plain weapon costs an attack, and too little AP stops nothing', async () => {
    const fight = await armed(
      WASP,
      [1, 2, 3, 4].map(() => target()),
    )
    await fight.shoot(Array(8).fill(5), { who: fight.targets })
    expect([fight.state(fight.ada).ap, shots(fight), fight.wounds(fight.targets[3])]).toEqual([0, 2, ['wound 8']])
    expect(plain(tests(fight)[0].detail)).toContain('1 AP · Shots 6 → 5')
    expect(plain(tests(fight)[3].detail)).toContain('1 AP, and has none')
  })

  test('Focus, standing and Staunch Bleeding cost an action, and a reaction costs nothing', async () => {
    const { gm, ada, state } = await armed(WASP)
    for (const kind of ['dazed', 'prone', 'bleeding']) await gm.send('addCondition', { who: [ada], kind })
    const left = []
    for (const [name, input] of [['react', { reaction: 'dodge' }], ['focus'], ['stand'], ['staunch', { medic: ada }]]) {
      await gm.send(name, { who: ada, ...input })
      left.push(state(ada).ap)
    }
    expect(left).toEqual([3, 2, 1, 0])
  })

  test('an attack costs what the campaign says, unless its weapon says otherwise', async () => {
    const { gm, ada, state, shoot } = await armed('Pistol 5 pi, Derringer 2 pi AP 0')
    await gm.send('changeSettings', { settings: { attackAp: 2 } })
    await shoot([5], { weapon: 1 })
    expect(state(ada).ap).toBe(3)
    await shoot([5])
    expect(state(ada).ap).toBe(1)
  })
})

describe('shots', () => {
  test('a single shot has no Auto, plain Auto uses three, and an empty weapon still fires', async () => {
    const fight = await armed('Rifle 1 pi Auto 5 shots', [target({ health: 99 })])
    await fight.shoot([10], { single: true })
    expect([modifiers(fight), fight.wounds(), shots(fight)]).toEqual([[], ['wound 9'], 4])
    await fight.shoot([1, 1])
    expect(shots(fight)).toBe(1)
    await fight.shoot([2, 3])
    expect([shots(fight), fight.wounds()]).toEqual([0, ['wound 9', 'wound 1', 'wound 2']])
    expect(plain(tests(fight).at(-1).detail)).toContain('3 shots, and has only 1')
  })

  test('the count follows its weapon through a reordering and a renaming, and twins are counted apart', async () => {
    const fight = await armed('Pistol 5 pi 6 shots, Pistol 5 pi 6 shots')
    const carry = (line) =>
      fight.gm.send('editCharacter', { who: fight.ada, change: { sheet: { weapons: readWeapons(line) } } })
    await fight.shoot([5])
    expect([shots(fight, 0), shots(fight, 1)]).toEqual([5, 6])
    await carry('Bow 3 pi 6 shots, Pistol 5 pi 6 shots')
    expect([shots(fight, 0), shots(fight, 1)]).toEqual([6, 5])
    await carry('Bow 3 pi 6 shots, Old Faithful 5 pi 6 shots')
    expect([shots(fight, 0), shots(fight, 1)]).toEqual([6, 5])
  })

  test('a full weapon is not reloaded, and Edge on an attack pays for it only once', async () => {
    const fight = await armed(WASP)
    await expect(fight.gm.send('reload', { who: fight.ada, weapon: 0 })).rejects.toThrow('fully loaded')
    await fight.shoot([5, 5])
    const { commandId, data } = tests(fight).at(-1)
    await fight.gm.call('amend', { commandId, overrides: { [`${data.key}:ruling`]: { edge: 1 } } })
    expect([shots(fight), fight.state(fight.ada).ap, fight.state(fight.ada).edge]).toEqual([5, 2, 4])
  })
})

describe('properties', () => {
  test.each([
    ['Pistol 9 pi', []],
    ['Pistol 4 pi Hands 1', []],
    ['Rifle 8 pi Hands 2', []],
    ['Rifle 9 pi Hands 2', ['Low Str -1']],
    ['Rifle 9 pi Hands 1 Str 4', []],
    ['Pistol 1 pi Str 5', ['Low Str -1']],
    ['Bow Str+6 pi Hands 1', []],
  ])('Str 4 with %s', async (line, expected) => {
    const fight = await armed(line)
    await fight.shoot([5, 5])
    expect(modifiers(fight)).toEqual(expected)
  })

  test('Powered armor gives two boons on Str tests alone', async () => {
    const { gm, bo } = await armed(WASP, [{ sheet: { armor: { powered: true } } }])
    expect(['str', 'dex'].map((stat) => poolFor(gm.character(bo), { stat, tn: 10 }).net)).toEqual([2, 0])
  })

  test('a power meets Willpower, in its odds too, and can do no damage', async () => {
    const { gm, ada, bo, shoot, wounds, conditions } = await armed(
      'Glare no damage Dex/Projectiles Willpower adds 2 Dazed adds Prone to self on a miss',
      [{ sheet: { overrides: { willpower: 10 } } }],
    )
    const [weapon] = gm.character(ada).sheet.weapons
    expect(attackOdds(sourceOf(gm.records), gm.character(ada), gm.character(bo), { weapon }).hit).toBeCloseTo(0.4)
    await shoot([6])
    expect([conditions(ada), conditions(bo)]).toEqual([['prone 1'], []])
    await shoot([7])
    expect([wounds(), conditions(bo)]).toEqual([[], ['dazed 2']])
  })

  test('Poison needs a wound, but a consequence lands even if armor stops the damage', async () => {
    const { shoot, targets, state } = await armed('Dart 2 pi Poison 2 adds Dazed', [target({ armor: 9 }), target()])
    await shoot([5, 5], { who: targets })
    expect(state(targets[0]).conditions).toMatchObject([{ kind: 'dazed' }])
    expect(state(targets[1]).conditions).toMatchObject([{ kind: 'bleeding', type: 'tox', count: 2 }, { kind: 'dazed' }])
  })

  test('each damage adds the margin, and Auto repeats only the first', async () => {
    const { shoot, wounds } = await armed('Rifle 3 pi Auto adds 1 burn', [target({ health: 99 })])
    await shoot([9, 1])
    expect(wounds()).toEqual(['wound 10', 'wound 5', 'wound 8'])
  })

  test('one target of a Blast can Dodge afterwards, and the others stay hit', async () => {
    const fight = await armed(GRENADE, [target(), target()])
    await fight.shoot([4], { who: fight.targets })
    const { commandId, data } = tests(fight).at(-1)
    fight.gm.dice.rolls.reaction = [10]
    await fight.gm.call('amend', { commandId, overrides: { [`${data.met.key}:reaction`]: 'dodge' } })
    expect(fight.targets.map((id) => fight.wounds(id))).toEqual([['wound 8'], []])
  })

  test('a Blast fails critically only if it does so against everyone', async () => {
    const { shoot, targets, state, ada } = await armed(GRENADE, [target({ tn: 30 }), target({ tn: 30 }), target()])
    await shoot([5], { who: targets })
    expect(state(ada).stress).toBe(0)
    await shoot([5], { who: targets.slice(0, 2) })
    expect(state(ada).stress).toBe(1)
  })

  test('size and range are as ticked, and only the best cover counts', async () => {
    const fight = await armed('Pistol 5 pi')
    await fight.shoot([5], { override: { target: ['cover', 'heavyCover', 'largeTarget', 'beyondRange'] } })
    expect(modifiers(fight)).toEqual(['Heavy cover -2', 'Large target 1', 'Beyond range -1'])
  })
})
