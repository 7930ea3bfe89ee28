import type { Id } from '../../engine/records'
import type { SagaCharacter, SagaWorld } from './game'
import { conditionChanged, died } from './outcomes/conditions'
import { countOf, suffers } from './scores'
import type { Condition, ConditionKind } from './state'

export const DEATH = 3

export type ConditionName = Pick<Condition, 'kind'> & Partial<Pick<Condition, 'subject' | 'type'>>

/** Her conditions with `change` more of one, or fewer. Without a subject or type, any of the kind can be taken. */
export function withCondition(conditions: Condition[], name: ConditionName, change: number): Condition[] {
  const fresh: Condition = { kind: name.kind, count: change, subject: name.subject ?? '', type: name.type ?? 'fat' }
  const wanted = change > 0 ? fresh : name
  const held = conditions.find(
    ({ kind, subject, type }) =>
      kind === name.kind && subject === (wanted.subject ?? subject) && type === (wanted.type ?? type),
  )
  const changed = held
    ? conditions.map((other) => (other === held ? { ...held, count: held.count + change } : other))
    : [...conditions, fresh]
  return changed.filter(({ count }) => count > 0)
}

export const without = (conditions: Condition[], kinds: readonly ConditionKind[]) =>
  conditions.filter(({ kind }) => !kinds.includes(kind))

/** The most AP that she can hold as she is. */
export function apCap(character: SagaCharacter): number {
  if (character.state.dead || character.state.unconscious || countOf(character, 'disabled') >= 3) return 0
  return countOf(character, 'dying') ? 1 : Infinity
}

function capAp(world: SagaWorld, who: Id): void {
  const character = world.character(who)
  if (character.state.ap > apCap(character)) world.changeState(who, { ap: apCap(character) })
}

export function die(world: SagaWorld, who: Id): void {
  world.changeState(who, {
    dead: { round: world.encounter?.round ?? null },
    doomed: false,
    panics: [],
    ap: 0,
    guard: null,
  })
  world.report(died, { who })
}

/** Gains or loses a condition, with all that follows at once. */
export function changeCondition(world: SagaWorld, who: Id, name: ConditionName, change: number): void {
  const before = world.character(who)
  const dying = name.kind === 'dying'
  if (!change || (change > 0 && before.state.dead) || (change > 0 && dying && before.minion)) return

  const gained = dying ? Math.min(change, DEATH - countOf(before, 'dying')) : change
  const after = world.changeState(who, { conditions: withCondition(before.state.conditions, name, gained) })
  world.report(conditionChanged, { who, ...name, change: gained, count: countOf(after, name.kind) })
  if (dying && countOf(after, 'dying') >= DEATH) die(world, who)
  else capAp(world, who)
}

/** Why she cannot Dodge, Parry or Resist, or null if she can. */
export function whyNoReaction(character: SagaCharacter): string | null {
  if (character.state.dead) return 'dead'
  if (character.state.unconscious) return 'unconscious'
  if (countOf(character, 'stunned')) return 'Stunned'
  if (countOf(character, 'disabled') >= 3) return 'paralysed'
  return suffers(character, 'noReactions') ? 'too distracted to react' : null
}
