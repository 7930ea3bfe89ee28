import { capitalised } from '../../../engine/text/phrase'
import { attackForm, damageForm, type HitRules } from '../../../journal/hits'
import { conditionsOf } from '../conditions/afflictions'
import { conditionName } from '../conditions/condition-rules'
import { isDown, standing } from '../conditions/standing'
import { stressTotal } from '../conditions/stress'
import type { Stars } from '../game'
import { DAMAGE_TYPES } from '../names'
import { woundName } from '../wounds/wound-types'
import { attack, damage } from './damage-commands'

const TYPES = DAMAGE_TYPES.map((value) => ({ value, label: capitalised(value) }))

export const hits: HitRules<Stars> = {
  form({ name, input }, target) {
    if (name === attack.name) return attackForm(attack.input.parse(input), [])
    if (name !== damage.name) return null
    const hit = damage.input.parse(input)
    return damageForm(hit, target, [
      { id: 'type', label: 'Type', kind: 'choice', value: hit.type, options: TYPES },
      { id: 'extreme', label: 'Extreme', kind: 'tick', value: hit.extreme },
      { id: 'nonLethal', label: 'Non-lethal', kind: 'tick', value: hit.nonLethal },
    ])
  },

  armor: ({ sheet }) => sheet.armor.def,

  // Had it been on all along, the DEF that was left would have differed by as much.
  wearing: ({ sheet, state }, def) => ({
    sheet: { armor: { ...sheet.armor, def } },
    state: { def: Math.max(1, state.def + def - sheet.armor.def) },
  }),

  facts(character) {
    const { sheet, state } = character
    return [
      ...(isDown(character) ? [capitalised(standing(character))] : []),
      `VIT ${state.vit}`,
      `DEF ${state.def}`,
      `Armor ${sheet.armor.def}`,
      ...state.wounds.map(woundName),
      ...conditionsOf(character).map((kind) => conditionName(kind)),
      ...state.effects.map(({ title }) => title),
      `Stress ${stressTotal(character)}`,
      `Luck ${state.luck}`,
    ]
  },
}
