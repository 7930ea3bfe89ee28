import type { Id } from '@shared/engine/records'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { luckyStars } from '@shared/rules/lucky-stars/rule-set'
import { modifiersMaking, score } from '@shared/rules/lucky-stars/scores'
import { stressMaking } from '@shared/rules/lucky-stars/stress'
import { editStateIn } from '../campaign/state-edits'
import { recordsOf } from '../campaign/store'
import { edit } from '../campaign/writes'

export const useStars = () => recordsOf(luckyStars)

export const editState = editStateIn(luckyStars)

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
