import type { Id } from '@shared/engine/records'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { luckyStars } from '@shared/rules/lucky-stars/rule-set'
import { modifiersMaking, score } from '@shared/rules/lucky-stars/scores'
import type { State } from '@shared/rules/lucky-stars/state'
import { stressMaking } from '@shared/rules/lucky-stars/stress'
import { recordsOf } from '../campaign/store'
import { edit } from '../campaign/writes'

export const useStars = () => recordsOf(luckyStars)

/** Edits her state as it is when the command goes out, so that two quick edits both count. */
export function editState(who: Id, what: string, change: (state: State, her: StarsCharacter) => Partial<State>) {
  const { characters } = useStars()
  return edit(who, what, () => {
    const her = characters.get(who)
    return her ? { state: change(her.state, her) } : {}
  })
}

/** The list with one entry changed, or with null gone. */
export const changedIn = <T extends { id: Id }>(list: T[], id: Id, to: Partial<T> | null): T[] =>
  list.flatMap((entry) => (entry.id !== id ? entry : to ? { ...entry, ...to } : []))

export const editStress = (who: Id, total: number) =>
  editState(who, 'Stress', (_, her) => ({ stress: stressMaking(her, total) }))

/** AP that is given back counts as not spent. */
export const editAp = (who: Id, to: number) =>
  editState(who, 'AP', ({ ap, spent }) => ({ ap: to, spent: Math.max(0, spent - Math.max(0, to - ap)) }))

/** Sets her current DEF or VIT. More than her maximum raises that too. */
export const editCurrent = (her: StarsCharacter, name: 'def' | 'vit', value: number) =>
  edit(her.id, name.toUpperCase(), {
    state: { [name]: value },
    ...(value > score(her, name) && { sheet: modifiersMaking(her, name, value) }),
  })
