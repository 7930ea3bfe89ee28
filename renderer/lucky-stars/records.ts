import type { Id } from '@shared/engine/records'
import { heldInGrapple, holderOf } from '@shared/rules/lucky-stars/combat/grapple'
import { stressMaking } from '@shared/rules/lucky-stars/conditions/stress'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { woundInHand } from '@shared/rules/lucky-stars/healing/dressing'
import { luckyStars } from '@shared/rules/lucky-stars/rule-set'
import { editStateIn } from '../campaign/state-edits'
import { recordsOf, worldOf } from '../campaign/store'

export const useStars = () => recordsOf(luckyStars)

export const editState = editStateIn(luckyStars)

export const editStress = (who: Id, total: number) =>
  editState(who, 'Stress', (_, character) => ({ stress: stressMaking(character, total) }))

export const editAp = (who: Id, ap: number) => editState(who, 'AP', () => ({ ap }))

export const editCurrent = (who: Id, name: 'def' | 'vit', value: number) =>
  editState(who, name.toUpperCase(), () => ({ [name]: value }))

/** The dressing that a medic is at work on, unless the GM has since marked the wound dressed or its bearer dead. */
export const dressingOf = (medic: StarsCharacter) =>
  medic.state.dressing && woundInHand(worldOf(luckyStars), medic) ? medic.state.dressing : null

export const holderFor = (held: StarsCharacter) => holderOf(worldOf(luckyStars), held)

export const heldBy = (holder: StarsCharacter) =>
  holder.state.holding === undefined ? undefined : heldInGrapple(worldOf(luckyStars), holder)
