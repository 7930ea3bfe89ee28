import { ATTRIBUTES } from '@shared/rules/lucky-stars/names'
import { checkKeys } from '../compare'

export function draftOf(member) {
  const { npc, minion, enemy, level, size, armor, partial, full, weak, medicTraining, ...rest } = member
  const { vit, stress, kit, ...attributes } = rest
  checkKeys(attributes, ATTRIBUTES, 'the cast')
  return {
    side: enemy ? 'enemy' : npc || minion ? 'ally' : 'party',
    minion,
    sheet: { level, size, attributes, armor: { def: armor }, partial, full, weak, medicTraining },
    state: { vit, kit, stress: stress ? [{ amount: stress }] : [] },
  }
}
