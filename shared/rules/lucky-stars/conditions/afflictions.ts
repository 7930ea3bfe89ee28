import type { StarsCharacter } from '../game'
import { CONDITION_KINDS, MENTAL, PHYSICAL, type Attribute, type ConditionKind } from '../names'
import { attribute } from '../sheet/scores'
import { CONDITION_RULES, conditionName } from './condition-rules'
import { isDown, suffers } from './standing'
import { isStressed } from './stress'

/** Every condition that the character has, from whatever cause, in alphabetical order. */
export const conditionsOf = (
  character: StarsCharacter,
  among: readonly ConditionKind[] = CONDITION_KINDS,
): ConditionKind[] =>
  character.state.dead
    ? []
    : among.filter((kind) => (kind === 'stressed' ? isStressed(character) : suffers(character, kind)))

const EXPOSING = CONDITION_KINDS.filter((kind) => CONDITION_RULES[kind].exposes)

/** The names of the character’s conditions that are marked Δ. */
export const exposedBy = (character: StarsCharacter): string[] => [
  ...conditionsOf(character, EXPOSING).map((kind) => conditionName(kind)),
  ...character.state.effects.filter(({ exposes }) => exposes).map(({ title }) => title),
]

/** What two negative attributes of a kind call for, where the character does not have it yet. The GM applies it. */
export function calledFor(character: StarsCharacter): { kind: 'crippled' | 'unconscious'; by: Attribute[] }[] {
  if (isDown(character)) return []
  const negative = (names: readonly Attribute[]) => names.filter((name) => attribute(character, name) < 0)
  return [
    { kind: 'crippled' as const, by: negative(PHYSICAL) },
    { kind: 'unconscious' as const, by: negative(MENTAL) },
  ].filter(({ kind, by }) => by.length >= 2 && !suffers(character, kind))
}
