import { outcomesOf } from '@shared/engine/outcome'
import { isImpairment } from '@shared/rules/saga-machine/conditions/effects'
import { STATS } from '@shared/rules/saga-machine/names'
import { tested } from '@shared/rules/saga-machine/dice/test-outcomes'
import { banesOn } from '@shared/rules/saga-machine/dice/pool'
import { armorLeft, countOf, health, move, standing, woundTotal } from '@shared/rules/saga-machine/sheet/scores'

const CONDITIONS = ['bleeding', 'dying', 'stunned', 'dazed', 'prone', 'hindered', 'disabled', 'hidden', 'bolstered']

const counts = (names, count) => Object.fromEntries(names.map((name) => [name, count(name)]).filter(([, n]) => n))

export function seenOf(character) {
  const { injuries, effects, stress, edge, ap, defenseRoll } = character.state
  return {
    injuries: injuries.map(({ kind, value, ongoing }) => `${kind} ${value}${ongoing ? ' ongoing' : ''}`),
    total: woundTotal(character),
    health: health(character),
    armor: armorLeft(character),
    ballistic: armorLeft(character, 'ballistic'),
    reflect: armorLeft(character, 'reflect'),
    state: standing(character),
    conditions: counts(CONDITIONS, (kind) => countOf(character, kind)),
    impairments: effects.filter(isImpairment).map(({ card }) => card),
    banes: counts(STATS, (stat) => banesOn(character, stat)),
    stress,
    edge,
    ap,
    move: move(character),
    defenseTn: defenseRoll?.defense ?? null,
    willpowerTn: defenseRoll?.willpower ?? null,
  }
}

export function resultOf(lines) {
  const [test] = outcomesOf(tested, lines)
  return test && { total: test.total, outcome: test.result, margin: test.margin, mentalBreak: test.mentalBreak }
}
