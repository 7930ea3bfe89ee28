import { describe, expect, test } from 'vitest'
import { outcomesOf } from '@shared/engine/outcome'
import { attack } from '@shared/rules/saga-machine/combat/attack'
import { attackOdds } from '@shared/rules/saga-machine/combat/attack-odds'
import { CARD_IDS } from '@shared/rules/saga-machine/deck/cards'
import { faceDangers } from '@shared/rules/saga-machine/conditions/dangers'
import { RESULTS } from '@shared/rules/saga-machine/dice/dice'
import { readNotation } from '@shared/rules/saga-machine/dice/notation'
import { falls, oddsOf } from '@shared/rules/saga-machine/dice/odds'
import { harmed } from '@shared/rules/saga-machine/combat/damage-outcomes'
import { poolFor } from '@shared/rules/saga-machine/dice/pool'
import { setTn, takeTest } from '@shared/rules/saga-machine/dice/called-tests'
import { isDown } from '@shared/rules/saga-machine/sheet/scores'
import { chanceToLive } from '@shared/rules/saga-machine/conditions/survival-odds'
import { testOdds } from '@shared/rules/saga-machine/dice/test-odds'
import { rollTest } from '@shared/rules/saga-machine/dice/tests'
import { newCampaign } from '../fixtures/campaigns'
import { tableFor } from '../fixtures/saga-table'
import { sourceOf } from '@shared/api/page-records'

function expectOdds(odds, counted, names = RESULTS) {
  for (const name of names) expect(odds[name], name).toBeCloseTo(counted[name] ?? 0, 9)
}

describe('a test’s odds equal every way that the real test can go', () => {
  const nets = [-4, -3, -2, -1, 0, 1, 2, 3, 4]
  const tns = (net) => (Math.abs(net) === 4 ? [net < 0 ? 7 : 12] : [0, 4, 7, 10, 13, 19, 26])

  test.each(nets)('with %i boons', (net) => {
    const { add, everyWay } = tableFor()
    const ada = add({ sheet: { stats: { dex: 4 } } })
    for (const tn of tns(net)) {
      const spec = { stat: 'dex', tn, extra: [{ source: 'GM', count: net }] }
      expectOdds(
        oddsOf(poolFor(ada, spec), tn),
        everyWay((world) => rollTest(world, ada.id, 'test', spec).result),
      )
    }
  })

  test.each(['Awareness vs. Stealth ⊕', 'Str vs. Str ⊖', 'Chr vs. Willpower', 'Dex vs. Defense ⊕'])('%s', (typed) => {
    const { add, everyWay, world } = tableFor()
    const ada = add({ sheet: { skills: [{ name: 'Awareness', rank: 3, stat: 'per' }] } })
    const bo = add({ state: { conditions: [{ kind: 'dazed' }] } })
    const called = { test: readNotation(typed), opponent: bo.id, name: '' }
    expectOdds(
      testOdds(world(), ada.id, called.test, bo.id),
      everyWay((real) => takeTest(real, ada.id, called, setTn(real, called, [ada.id])).result),
    )
  })
})

test('the chances of up to fifty dice add up to 1, and none is below 0', () => {
  for (let net = -49; net <= 49; net++) {
    const chances = falls(net).map(({ chance }) => chance)
    expect(Math.min(...chances)).toBeGreaterThan(-1e-15)
    expect(chances.reduce((total, chance) => total + chance)).toBeCloseTo(1, 12)
  }
})

test('one boon with +5 against 20 needs a pair of 8s or better', () => {
  expect(oddsOf({ bonus: 5, net: 1, failsBy: null }, 20).success).toBeCloseTo(0.03, 12)
})

describe('an attack’s odds equal every way that the real attack can go', () => {
  const defenseRoll = { die: 4, defense: 9, willpower: 9 }
  const hurt = (value) => ({ injuries: [{ kind: 'wound', value }] })
  test.each([
    ['armor and Pierce', { pierce: 1 }, { sheet: { armor: { armor: 4 } }, state: { defenseRoll } }],
    ['Auto, whose later hits kill', { auto: true }, { state: { defenseRoll, ...hurt(4) } }],
    [
      'Feeble, on someone who resists',
      { feeble: true },
      { sheet: { resistant: ['pi'] }, state: { defenseRoll, ...hurt(7) } },
    ],
    ['a target with no TN yet', { damage: 14 }, { state: hurt(9) }],
    ['a Prone minion', {}, { minion: true, state: { defenseRoll, conditions: [{ kind: 'prone' }] } }],
    ['fatigue', { type: 'fat', damage: 24 }, { state: { defenseRoll, ...hurt(9) } }],
  ])('%s', (_name, properties, victim) => {
    const { source, add, everyWay } = tableFor()
    const skills = [{ name: 'Projectiles', rank: 4, stat: 'dex' }]
    const gun = { name: 'Gun', stat: 'dex', skill: 'Projectiles', damage: 6, type: 'pi', ...properties }
    const ada = add({ sheet: { skills, weapons: [gun] } })
    const bo = add(victim)
    const [weapon] = ada.sheet.weapons
    const counted = everyWay(
      (world) => {
        attack(world, { who: ada.id, weapon, target: bo.id })
        const harms = outcomesOf(harmed, world.reports)
        const grave = harms.some(({ kind, value }) => kind === 'grave' && value)
        return [harms.length > 0 && 'hit', grave && 'grave', isDown(world.character(bo.id)) && 'kill']
      },
      { collapse: 10, hours: 1 },
    )
    expect(counted.grave ?? counted.kill).toBeGreaterThan(0)
    expectOdds(attackOdds(source, ada, bo, { weapon }), counted, ['hit', 'grave', 'kill'])
  })
})

describe('the chance to live', () => {
  const dying = (value, ...more) => ({ injuries: [{ kind: 'grave', value }], conditions: [{ kind: 'dying' }, ...more] })

  test.each([
    ['Dying', dying(22), 3],
    ['Dying and Bleeding towards 2 × Health', dying(18, { kind: 'bleeding', type: 'cut' }), 3],
    ['Dying, with fatigue that brings a bane', dying(19, { kind: 'bleeding' }), 2],
  ])('%s: equals every way that the real rounds can go', (_name, state, rounds) => {
    const { source, add, everyWay } = tableFor()
    const ada = add({ state })
    const counted = everyWay(
      (world) => {
        for (let round = 0; round < rounds && !isDown(world.character(ada.id)); round++) faceDangers(world, ada.id)
        return isDown(world.character(ada.id)) ? 'dead' : 'alive'
      },
      { collapse: 10, hours: 1 },
    )
    expect(counted.dead).toBeGreaterThan(0.01)
    expect(chanceToLive(source, ada, rounds)).toBeCloseTo(counted.alive, 9)
  })

  test('a Mortal Wound counts the Jokers that are still in the pile', () => {
    const mortal = { effects: [{ title: 'Mortal Wound', until: 'removed', traits: [{ kind: 'mortal' }] }] }
    const chanceWith = (table) => {
      const { source, add } = tableFor(table)
      return chanceToLive(source, add({ state: mortal }), 3)
    }
    expect(chanceWith({})).toBeCloseTo((52 / 54) * (51 / 53) * (50 / 52), 12)
    expect(chanceWith({ settings: { reshuffleEachFlip: true } })).toBeCloseTo((52 / 54) ** 3, 12)
    expect(chanceWith({ props: { discards: CARD_IDS.filter((card) => card.startsWith('Joker')) } })).toBe(1)
  })

  test('a bane that ends with her next turn weighs only on a test that comes before it', async () => {
    const gm = await newCampaign()
    const shock = { title: 'Shock', until: 'turn', traits: [{ kind: 'bane', stats: ['end'], count: 1 }] }
    const state = { injuries: [{ kind: 'grave', value: 20 }], conditions: [{ kind: 'dying', count: 2 }] }
    const who = [await gm.add('Ada'), await gm.add('Bo'), await gm.add('Cy')]
    await gm.send('startEncounter', { who })
    await gm.send('nextTurn')
    for (const id of who) await gm.send('editCharacter', { who: id, change: { state: { ...state, effects: [shock] } } })
    const chance = (id) => chanceToLive(sourceOf(gm.records), gm.character(id), 1)
    // End 5 against 10 needs a 5: on both dice for Ada, who has acted, and on one for Cy, who has not.
    expect(chance(who[0])).toBeCloseTo(0.36, 12)
    expect(chance(who[2])).toBeCloseTo(0.6, 12)
  })
})
