import { attackOdds } from '@shared/rules/saga-machine/combat/attack-odds'
import { oddsOf } from '@shared/rules/saga-machine/dice/odds'
import { chanceToLive } from '@shared/rules/saga-machine/conditions/survival-odds'
import { tableFor } from '../fixtures/saga-table'
import { spread } from './support/statistics'

const RUNS = 200
const TARGET = 5

function timed(name, work) {
  const samples = Array.from({ length: RUNS }, () => {
    const start = performance.now()
    work()
    return performance.now() - start
  })
  return { name, ...spread(samples), target: TARGET }
}

export async function measure() {
  const { source, add } = tableFor()
  const gunner = add({ sheet: { weapons: [{ name: 'Carbine', damage: 7, type: 'pi', auto: true }] } })
  const dying = add({
    sheet: { armor: { armor: 3 } },
    state: { injuries: [{ kind: 'grave', value: 17 }], conditions: [{ kind: 'dying' }, { kind: 'bleeding' }] },
  })
  const attack = { weapon: gunner.sheet.weapons[0], override: { boons: 18 } }
  return [
    timed('Odds of a test with twenty dice, boons', () => oddsOf({ bonus: 8, net: 19, failsBy: null }, 14)),
    timed('Odds of a test with twenty dice, banes', () => oddsOf({ bonus: 8, net: -19, failsBy: null }, 14)),
    timed('Odds of an Auto attack with twenty dice, TN unrolled', () => attackOdds(source, gunner, dying, attack)),
    timed('Odds of living three rounds, Dying and Bleeding', () => chanceToLive(source, dying, 3)),
  ]
}
