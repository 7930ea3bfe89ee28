import { conditionName } from '@shared/rules/lucky-stars/conditions/condition-rules'
import { suffers } from '@shared/rules/lucky-stars/conditions/standing'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { maxDef, maxVit } from '@shared/rules/lucky-stars/sheet/scores'
import type { Glance } from '../../game-view'
import { chipsOf, CONDITION_ICONS } from '../conditions/chips'

/** Worn DEF shows as a part of the next VIT, which is lost when DEF breaks. */
export function glance(character: StarsCharacter): Glance {
  const { def, vit } = character.state
  const [fullDef, fullVit] = [maxDef(character), maxVit(character)]
  const dangers = (['dying', 'bleeding'] as const)
    .filter((kind) => suffers(character, kind))
    .map((kind) => ({ text: conditionName(kind), icon: CONDITION_ICONS[kind] }))
  return {
    score: `DEF ${def} · VIT ${vit}/${fullVit}`,
    harm: [
      { kind: 'wound', share: 1 - vit / fullVit },
      { kind: 'armor', share: vit ? (1 - def / fullDef) / fullVit : 0 },
    ],
    chips: [...dangers, ...chipsOf(character, false)],
  }
}
