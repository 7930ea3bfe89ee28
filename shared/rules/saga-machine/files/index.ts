import type { FileRules } from '../../../files/rules'
import type { Saga } from '../game'
import { armorLeft, defense, health, woundTotal } from '../sheet/scores'
import { columns } from './columns'
import { foundry } from './foundry'

export const files: FileRules<Saga> = {
  columns,
  tool: foundry,
  summary: (character) =>
    [
      `Health ${health(character)}`,
      `Defense ${defense(character)}`,
      `Armor ${armorLeft(character)}`,
      ...(woundTotal(character) ? [`Wound Total ${woundTotal(character)}`] : []),
    ].join(' · '),
  transplant({ injuries, effects, items, unconscious }, moved) {
    return {
      injuries: injuries.map((injury) => ({
        ...injury,
        id: 0,
        minute: moved(injury.minute),
        recoversAt: moved(injury.recoversAt),
      })),
      effects: effects.map((effect) => ({ ...effect, id: 0 })),
      unconscious: unconscious && { until: moved(unconscious.until) },
      items: items.map((item) => ({ ...item, id: 0 })),
      panics: [],
      ap: 0,
      apOwed: 0,
      defenseRoll: null,
    }
  },
}
