import type { Id } from '@shared/engine/records'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import { armorAt, type ArmorValue } from '@shared/rules/saga-machine/sheet/scores'
import { editStateIn } from '../campaign/state-edits'
import { recordsOf } from '../campaign/store'
import { edit } from '../campaign/writes'

export const useSaga = () => recordsOf(sagaMachine)

export const editState = editStateIn(sagaMachine)

export const editDefenseTn = (who: Id, tn: 'defense' | 'willpower', value: number) =>
  editState(who, tn === 'defense' ? 'Defense TN' : 'Willpower TN', ({ defenseRoll }) => ({
    defenseRoll: defenseRoll && { ...defenseRoll, [tn]: value },
  }))

export const editArmor = (character: SagaCharacter, which: ArmorValue, left: number) =>
  edit(character.id, 'armor', armorAt(character, which, left))
