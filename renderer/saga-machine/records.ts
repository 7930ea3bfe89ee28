import type { Id } from '@shared/engine/records'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import { armorAt, type ArmorValue } from '@shared/rules/saga-machine/scores'
import type { State } from '@shared/rules/saga-machine/state'
import { recordsOf } from '../campaign/store'
import { edit } from '../campaign/writes'

export const useSaga = () => recordsOf(sagaMachine)

/** Edits her state as it is when the command goes out, so that two quick edits both count. */
export function editState(who: Id, what: string, change: (state: State) => Partial<State>) {
  const { characters } = useSaga()
  return edit(who, what, () => {
    const state = characters.get(who)?.state
    return state ? { state: change(state) } : {}
  })
}

export const editGuard = (who: Id, tn: 'defense' | 'willpower', value: number) =>
  editState(who, tn === 'defense' ? 'Defense TN' : 'Willpower TN', ({ guard }) => ({
    guard: guard && { ...guard, [tn]: value },
  }))

export const editArmor = (character: SagaCharacter, which: ArmorValue, left: number) =>
  edit(character.id, 'armor', armorAt(character, which, left))
