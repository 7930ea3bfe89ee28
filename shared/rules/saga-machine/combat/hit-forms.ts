import { LIMITS } from '../../../engine/records/limits'
import { capitalised, counted } from '../../../engine/text/phrase'
import { attackForm, damageForm, type HitField, type HitRules } from '../../../journal/hits'
import { CONDITION_RULES } from '../conditions/condition-rules'
import type { Saga } from '../game'
import { DAMAGE_NAMES, DAMAGE_TYPES } from '../names'
import { ARMOR_VALUES, armorAt, armorLeft, standing } from '../sheet/scores'
import { injuryName } from '../sheet/state'
import { shotsLeft } from './ammunition'
import { attackTest } from './attack'
import { attack } from './attack-commands'
import { bypassesByDefault } from './damage'
import { damage } from './damage-commands'

const TYPES = DAMAGE_TYPES.map((value) => ({ value, label: capitalised(DAMAGE_NAMES[value]) }))

export const hits: HitRules<Saga> = {
  form({ name, input, characters }, target) {
    if (name === attack.name) {
      const made = attack.input.parse(input)
      const weapon = characters.find(({ id }) => id === made.attacker)?.sheet.weapons[made.weapon]
      const tick = (id: 'pointBlank' | 'single', label: string, applies = true): HitField[] =>
        applies || made[id] ? [{ id, label, kind: 'tick', value: made[id] }] : []
      return attackForm(made, [
        ...tick('pointBlank', 'Point-blank', weapon && attackTest(weapon, [], 0).attack === 'ranged'),
        ...tick('single', 'Without Auto', weapon?.auto),
      ])
    }
    if (name !== damage.name) return null
    const hit = damage.input.parse(input)
    return damageForm(hit, target, [
      { id: 'type', label: 'Type', kind: 'choice', value: hit.type, options: TYPES },
      { id: 'pierce', label: 'Pierce', kind: 'number', value: hit.pierce, most: LIMITS.score },
      { id: 'critical', label: 'Critical', kind: 'tick', value: hit.critical },
      { id: 'bypass', label: 'Ignores armor', kind: 'tick', value: hit.bypass ?? bypassesByDefault(hit.type) },
    ])
  },

  armor: (character) => armorLeft(character),

  wearing(character, left) {
    if (left > 0) return armorAt(character, 'armor', left)
    // With no armor on, there is no Ballistic or Reflect either.
    return { state: { wear: Object.fromEntries(ARMOR_VALUES.map((value) => [value, character.sheet.armor[value]])) } }
  },

  facts(character) {
    const { sheet, state } = character
    const worn = ARMOR_VALUES.filter((value) => sheet.armor[value] > 0)
    return [
      ...(standing(character) === 'up' ? [] : [capitalised(standing(character))]),
      ...state.injuries.map(injuryName),
      ...worn.map((value) => `${capitalised(value)} ${armorLeft(character, value)}`),
      ...state.conditions.map(({ kind, count }) => `${CONDITION_RULES[kind].name}${count > 1 ? ` ${count}` : ''}`),
      ...state.effects.map(({ title }) => title),
      ...sheet.weapons.flatMap((weapon) =>
        weapon.shots ? `${weapon.name}: ${counted(shotsLeft(character, weapon) ?? 0, 'shot')}` : [],
      ),
      ...(state.stress ? [`Stress ${state.stress}`] : []),
      `Edge ${state.edge}`,
    ]
  },
}
