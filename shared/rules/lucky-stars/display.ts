import { isOutcome } from '../../engine/outcome'
import type { DisplayRules } from '../../players/rules'
import { wounded } from './combat/damage-outcomes'
import { heldInGrapple } from './combat/grapple'
import { conditionsOf } from './conditions/afflictions'
import { conditionName } from './conditions/condition-rules'
import { standing } from './conditions/standing'
import { stressTotal } from './conditions/stress'
import type { Stars } from './game'
import { maxVit } from './sheet/scores'
import { asPlayersKnow, woundName } from './wounds/wound-types'

export const display: DisplayRules<Stars> = {
  withoutSecrets: ({ sheet, state }) => ({
    sheet,
    state: {
      ...state,
      effects: state.effects.filter(({ seen }) => seen),
      wounds: state.wounds.map((wound) => asPlayersKnow(wound, state)),
    },
  }),

  healthWord(character) {
    const state = standing(character)
    if (state !== 'up') return { dead: 'Dead', out: 'Down', unconscious: 'Unconscious' }[state]
    const { vit, wounds } = character.state
    const share = vit / maxVit(character)
    return share <= 0.5 ? 'Badly hurt' : share < 1 || wounds.length ? 'Hurt' : 'Unhurt'
  },

  openState(character) {
    const { def, vit, wounds, effects } = character.state
    const full = maxVit(character)
    const stress = stressTotal(character)
    const conditions = conditionsOf(character)
    const alike = Map.groupBy(wounds, (wound) => `${woundName(wound)}${wound.dressed ? ', dressed' : ''}`)
    return {
      score: `DEF ${def} · VIT ${vit}/${full}`,
      bar: {
        span: full,
        marks: [],
        parts: Array.from({ length: full }, (_, i) => ({ kind: i < vit ? 'whole' : 'wound', value: 1 })),
      },
      dying: conditions.includes('dying') ? conditionName('dying') : null,
      injuries: [...alike].map(([name, { length }]) => (length > 1 ? `${name} ×${length}` : name)),
      conditions: [
        ...conditions.filter((kind) => kind !== 'dying').map((kind) => conditionName(kind)),
        ...effects.map(({ title }) => title),
        ...(stress ? [`Stress ${stress}`] : []),
      ],
    }
  },

  heldBy: (world, holder) => [heldInGrapple(world, holder) ?? []].flat(),

  card(outcome) {
    if (!isOutcome(wounded, outcome) || !outcome.data.wound) return null
    const { type, severity, limb, conditions, body } = outcome.data.wound
    return { who: outcome.data.who, face: { type, severity, limb, conditions, body } }
  },
}
