import type { FileRules } from '../../../files/rules'
import type { Stars } from '../game'
import { maxDef, maxVit } from '../sheet/scores'
import { columns, stateColumns } from './columns'
import { officialSheet } from './official-sheet'

export const files: FileRules<Stars> = {
  columns,
  stateColumns,
  tool: officialSheet,
  summary: (character) =>
    `Level ${character.sheet.level} · DEF ${character.state.def}/${maxDef(character)} · VIT ${character.state.vit}/${maxVit(character)}`,
  transplant({ wounds, scars, conditions, effects, items }, moved) {
    return {
      wounds: wounds.map((wound) => ({ ...wound, id: 0, minute: moved(wound.minute), pressed: false })),
      scars: scars.map((scar) => ({ ...scar, minute: moved(scar.minute), healedAt: moved(scar.healedAt) })),
      conditions: conditions.map((condition) => ({ ...condition, id: 0, pressed: false, holder: undefined })),
      effects: effects.map((effect) => ({
        ...effect,
        id: 0,
        shield: effect.shield && { points: effect.shield.points },
      })),
      items: items.map((item) => ({ ...item, id: 0 })),
      initiative: null,
      ambusher: false,
      hadTurn: false,
      ap: 0,
      spent: 0,
      dressing: null,
      holding: undefined,
    }
  },
}
