import { describe, expect, test } from 'vitest'
import { skirmish } from '../fixtures/skirmish'

const has = (...kinds) => ({ state: { conditions: kinds.map((kind) => ({ kind })) } })
const armor = (values) => ({ sheet: { armor: values } })
const staff = { sheet: { weapons: [1, 2].map((parry) => ({ name: 'Staff', damage: 1, type: 'sm', parry })) } }

describe('weapons', () => {
  test.each([
    ['damage is the weapon’s plus the margin', {}, [5], ['wound 7']],
    ['a miss does nothing', {}, [1], []],
    ['a stat adds to the damage', { gun: { damageStat: 'str', damage: -1 } }, [5], ['wound 7']],
    ['Pierce comes off the armor', { gun: { pierce: 2 }, bo: armor({ armor: 5 }) }, [5], ['wound 4']],
    ['Ignores passes it by', { gun: { ignoresArmor: true }, bo: armor({ armor: 9 }) }, [5], ['wound 7']],
    ['a bullet meets Ballistic', { gun: { shot: 'bullet' }, bo: armor({ armor: 1, ballistic: 6 }) }, [5], ['wound 1']],
    ['a laser meets Reflect', { gun: { shot: 'laser' }, bo: armor({ ballistic: 6, reflect: 4 }) }, [5], ['wound 3']],
    ['Feeble halves damage and margin together', { gun: { feeble: true } }, [5], ['wound 3']],
    ['Auto rolls a boon, and margin 5 leaves none over', { gun: { auto: true } }, [2, 7], ['wound 9']],
    [
      'Auto hits again for each 5, never critically',
      { gun: { auto: true }, bo: { sheet: { overrides: { health: 99 } } } },
      [8, 8],
      ['grave 18', 'wound 13', 'wound 8'],
    ],
    ['a Prone target is a bane from afar', { bo: has('prone') }, [9, 3], ['wound 5']],
    ['and a boon in melee', { gun: { skill: 'Melee' }, bo: has('prone') }, [9, 3], ['wound 11']],
    ['being Prone is a bane in melee', { gun: { skill: 'Melee' }, ada: has('prone') }, [9, 3], ['wound 5']],
  ])('%s', async (_name, scene, faces, expected) => {
    const { gm, shoot, wounds } = await skirmish(scene)
    gm.dice.cards = ['2♠']
    await shoot(faces)
    expect(wounds()).toEqual(expected)
    expect(gm.dice.rolls.attack).toEqual([])
  })

  test('point-blank makes a Prone target a boon', async () => {
    const { shoot, wounds } = await skirmish({ bo: has('prone') })
    await shoot([9, 3], { pointBlank: true })
    expect(wounds()).toEqual(['wound 11'])
  })

  test('Stun adds Stunned on a hit, even one that armor stops, and not on a miss', async () => {
    const { bo, shoot, conditions } = await skirmish({ gun: { stun: true }, bo: armor({ armor: 20 }) })
    await shoot([1])
    expect(conditions(bo)).toEqual([])
    await shoot([5])
    expect(conditions(bo)).toEqual(['stunned 1'])
  })

  test('a called total gives the margin and the critical, and its double 1s count only with a bane', async () => {
    const { gm, ada, shoot, wounds, state } = await skirmish()
    gm.dice.cards = ['2♠']
    await shoot([], { total: 20, ticks: ['doubleOnes'] })
    await shoot([], { total: 12, ticks: ['doubleOnes'], override: { boons: -1 } })
    expect(wounds()).toEqual(['grave 14'])
    expect(state(ada)).toMatchObject({ stress: 1, edge: 6 })
  })

  test('of two targets, one Bolstered helps against the first', async () => {
    const { gm, ada, bo, shoot, wounds, conditions } = await skirmish({ ada: has('bolstered'), fight: false })
    const cy = await gm.add('Cy')
    await shoot([2, 6, 3], { who: [bo, cy], override: { bolstered: true } })
    expect([wounds(bo), wounds(cy), conditions(ada)]).toEqual([['wound 8'], ['wound 5'], []])
  })
})

describe('reactions', () => {
  test('a Dodge raises the TN for the round, and a worse one leaves it', async () => {
    const { gm, bo, state } = await skirmish()
    gm.dice.load({ reaction: [8, 2, 7] })
    await gm.send('react', { who: bo, reaction: 'dodge' })
    await gm.send('react', { who: bo, reaction: 'dodge' })
    await gm.send('react', { who: bo, reaction: 'resist' })
    expect(state(bo).defenseRoll).toMatchObject({ defense: 13, willpower: 12 })
  })

  test('a late Dodge takes from the margin, and a Parry in its place adds the best weapon to the TN', async () => {
    const { gm, ada, bo, shoot, amend, wounds, state } = await skirmish({ bo: staff })
    await shoot([6])
    await gm.send('spendAp', { who: ada, ap: 1 })
    gm.dice.load({ reaction: [8, 1], attack: [1] })
    await amend({ [`${ada}:attack:0:reaction`]: 'dodge' })
    expect([wounds(), state(bo).defenseRoll.defense]).toEqual([['wound 5'], 13])
    await amend({ [`${ada}:attack:0:reaction`]: 'parry' })
    expect([wounds(), state(bo).defenseRoll.defense, state(ada).ap]).toEqual([['wound 6'], 12, 1])
    await amend({ [`${ada}:attack:0:reaction`]: null })
    expect([wounds(), state(bo).defenseRoll.defense]).toEqual([['wound 8'], 10])
  })

  test('a Parry rolls nothing and counts once, and it and a Dodge take each other back', async () => {
    const { gm, bo, state } = await skirmish({ bo: staff })
    gm.dice.load({ reaction: [9, 2, 6] })
    const tns = []
    for (const reaction of ['parry', 'parry', 'dodge', 'parry', 'dodge', 'dodge', 'parry']) {
      await gm.send('react', { who: bo, reaction })
      tns.push(state(bo).defenseRoll.defense)
    }
    expect(tns).toEqual([12, 12, 14, 12, 10, 11, 12])
  })

  test('a called Dodge is not used for a Parry, or for someone else’s Dodge', async () => {
    const { gm, ada, bo, shoot, amend, state, last } = await skirmish({ bo: staff })
    const cy = await gm.add('Cy')
    await gm.send('joinEncounter', { who: [cy] })
    await gm.send('changeSettings', { dice: { mode: 'players' } })
    await shoot([], { total: 13 })
    const say = (reaction) => amend({ [`${ada}:attack:0:reaction`]: reaction })
    await say('dodge')
    await gm.answer({ [gm.records.question.asks[0].key]: { total: 15 } })
    await say('parry')
    expect([gm.records.question, state(bo).defenseRoll.defense, last('reacted').dice]).toEqual([null, 12, undefined])
    await say('dodge')
    expect([gm.records.question, state(bo).defenseRoll.defense]).toEqual([null, 15])
    await gm.call('amend', { commandId: Math.floor(last('tested').id / 1e6), input: { who: [cy] } })
    expect(gm.records.question.asks).toMatchObject([{ who: cy, purpose: 'reaction' }])
  })

  test('outside a fight it answers that attack alone', async () => {
    const { gm, ada, bo, shoot, amend, wounds, state } = await skirmish({ fight: false })
    await shoot([6])
    gm.dice.load({ reaction: [10] })
    await amend({ [`${ada}:attack:0:reaction`]: 'dodge' })
    expect([wounds(), state(bo).defenseRoll]).toEqual([[], null])
    await expect(gm.send('react', { who: bo, reaction: 'dodge' })).rejects.toThrow('outside a fight')
  })

  test.each([
    [{ bo: has('stunned') }, 'dodge', 'Bo is Stunned.'],
    [{ ada: has('hidden') }, 'dodge', 'Ada is Hidden, so Bo cannot react.'],
    [{}, 'parry', 'Bo has no weapon with Parry.'],
    [{}, 'resist', 'A Resist is no answer to that.'],
  ])('%j: %s is refused', async (scene, reaction, reason) => {
    const { gm, ada, shoot, amend } = await skirmish(scene)
    await shoot([6, 6])
    const before = gm.rows()
    await expect(amend({ [`${ada}:attack:0:reaction`]: reaction })).rejects.toThrow(reason)
    expect(gm.rows()).toEqual(before)
  })
})

describe('amending', () => {
  test('a boon keeps the die and adds one, and taking it back and giving it again rolls nothing', async () => {
    const { gm, ada, shoot, amend, last } = await skirmish()
    await shoot([4])
    gm.dice.load({ attack: [7, 1, 1] })
    const faces = []
    for (const boons of [1, 0, -1]) {
      await amend({ [`${ada}:attack:0:ruling`]: { boons } })
      faces.push([last('tested').data.faces, last('tested').data.total])
    }
    expect(faces).toEqual([
      [[4, 7], 15],
      [[4], 12],
      [[4, 7], 12],
    ])
  })

  test('Edge replaces a critical failure, with the Stress and Edge that it gave', async () => {
    const { gm, ada, shoot, amend, state, wounds } = await skirmish({ ada: { state: { edge: 1, stress: 2 } } })
    await shoot([1, 1], { override: { boons: -1 } })
    expect(state(ada)).toMatchObject({ edge: 5, stress: 3 })
    gm.dice.load({ attack: [6] })
    await amend({ [`${ada}:attack:0:ruling`]: { edge: 1 } })
    expect([state(ada).edge, state(ada).stress, wounds()]).toEqual([0, 2, ['wound 8']])
    await expect(amend({ [`${ada}:attack:0:ruling`]: { edge: 2 } })).rejects.toThrow('Ada has no Edge left.')
  })

  test.each([
    ['a Dodge that undoes a Grave Wound', 'reaction', 'dodge'],
    ['a Parry', 'reaction', 'parry'],
    ['Edge', 'ruling', { edge: 1 }],
    ['two banes', 'ruling', { boons: -2 }],
    ['a boon', 'ruling', { boons: 1 }],
  ])('%s leaves exactly what it would have left if said at first', async (_name, part, said) => {
    const scene = { bo: { sheet: { ...staff.sheet, overrides: { health: 10 }, armor: { armor: 1 } } } }
    const play = async (late) => {
      const { gm, ada, shoot, amend } = await skirmish(scene)
      const overrides = { [`${ada}:attack:0:${part}`]: said }
      const inputLog = { [`${ada}:attack:0`]: { faces: [9, 9, 3] }, [`${ada}:attack:0:edge 1`]: { faces: [2, 10] } }
      gm.dice.load({ reaction: [9] }, ['8♠'])
      await shoot([], {}, { ...inputLog, ...(!late && overrides) })
      await gm.send('spendAp', { who: ada, ap: 1 })
      if (late) await amend(overrides)
      const { campaign, ...rows } = gm.rows()
      return { ...rows, props: JSON.parse(campaign[0]).props }
    }
    expect(await play(true)).toEqual(await play(false))
  })
})
