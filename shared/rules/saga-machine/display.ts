import { isOutcome } from '../../engine/outcome'
import type { DisplayRules } from '../../players/rules'
import { heldBy } from './combat/grapple'
import { CONDITION_RULES } from './conditions/condition-rules'
import { DEATH, withCondition } from './conditions/conditions'
import { isLeftByWound } from './conditions/effects'
import { isSecret } from './conditions/lasting-harm'
import { faceOf } from './deck/card-face'
import { cardDealt } from './deck/card-outcomes'
import type { Saga } from './game'
import { countOf, health, standing, woundTotal } from './sheet/scores'
import type { Condition } from './sheet/state'

export const display: DisplayRules<Saga> = {
  // What someone fears or desires is free text, which may name anyone.
  withoutSecrets: ({ sheet, state: { holding: _, ...state } }) => ({
    sheet,
    state: {
      ...state,
      conditions: state.conditions.reduce<Condition[]>(
        (merged, { kind, type, count }) => withCondition(merged, { kind, type }, count),
        [],
      ),
      effects: state.effects.filter((effect) => !isSecret(effect)),
      injuries: state.injuries.map(({ cause: _, secret, ...injury }) => (secret ? { ...injury, subject: '' } : injury)),
    },
  }),

  healthWord(character) {
    const state = standing(character)
    if (state !== 'up') return { dead: 'Dead', out: 'Down', unconscious: 'Unconscious' }[state]
    const share = woundTotal(character) / health(character)
    if (share >= 1 || countOf(character, 'dying')) return 'Barely standing'
    return share >= 0.5 ? 'Badly hurt' : share > 0 ? 'Hurt' : 'Unhurt'
  },

  openState(character) {
    const { injuries, conditions, effects, stress } = character.state
    const full = health(character)
    const dying = countOf(character, 'dying')
    return {
      score: `${woundTotal(character)}/${full}`,
      bar: {
        span: Math.max(3 * full, woundTotal(character)),
        marks: [full, 2 * full],
        parts: injuries.map(({ kind, value }) => ({ kind, value })),
      },
      dying: dying ? `Dying ${dying} of ${DEATH}` : null,
      injuries: effects.filter(isLeftByWound).map(({ title }) => title),
      conditions: [
        ...conditions
          .filter(({ kind }) => kind !== 'dying')
          .map(({ kind, count }) => `${CONDITION_RULES[kind].name}${count > 1 ? ` ${count}` : ''}`),
        ...effects.filter((effect) => !isLeftByWound(effect)).map(({ title }) => title),
        ...(stress ? [`Stress ${stress}`] : []),
      ],
    }
  },

  heldBy,

  card: (outcome) => (isOutcome(cardDealt, outcome) ? { who: outcome.data.who, face: faceOf(outcome.data) } : null),
}
