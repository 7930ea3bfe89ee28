import type { SagaCharacter } from '../game'
import { countOf, standing, suffers } from '../sheet/scores'
import { CONDITION_KINDS, type Condition } from '../sheet/state'
import { isEndedBy } from './condition-rules'

const FOCUS_CLEARS = CONDITION_KINDS.filter((kind) => isEndedBy(kind, 'focus'))

/** What a Focus could take one of, the most pressing first. */
export const focusable = ({ state }: SagaCharacter): Condition[] =>
  FOCUS_CLEARS.flatMap((cleared) => state.conditions.filter(({ kind }) => kind === cleared))

export const whyNoAction = (character: SagaCharacter) =>
  standing(character) === 'up' ? null : `${character.name} is ${standing(character)}.`

export function whyNoStanding(character: SagaCharacter): string | null {
  if (!countOf(character, 'prone')) return `${character.name} is not Prone.`
  return whyNoAction(character) ?? (suffers(character, 'cannotMove') ? `${character.name} cannot stand.` : null)
}

export const feelsTime = ({ state }: SagaCharacter): boolean =>
  state.unconscious !== null ||
  state.stress > 0 ||
  [state.injuries, state.conditions, state.effects, state.panics].some(({ length }) => length > 0)
