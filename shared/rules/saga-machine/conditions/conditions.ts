import { isVehicle } from '../../../engine/bodies'
import { deathNow, died } from '../../../engine/death'
import type { Id } from '../../../engine/records'
import { changeAndCapAp } from '../combat/ap'
import type { SagaCharacter, SagaWorld } from '../game'
import { countOf, suffers } from '../sheet/scores'
import type { Condition } from '../sheet/state'
import { conditionChanged } from './condition-outcomes'
import { heldRules, isEndedBy } from './condition-rules'
import { dropsAtHealth } from '../bodies/vehicles'

export const DEATH = 3

export type ConditionName = Pick<Condition, 'kind'> & Partial<Pick<Condition, 'subject' | 'type'>>

/** The conditions with `change` more of one, or fewer. Without a subject or type, any of the kind can be taken. */
export function withCondition(conditions: Condition[], name: ConditionName, change: number): Condition[] {
  const fresh: Condition = { ...name, count: change, subject: name.subject ?? '', type: name.type ?? 'fat' }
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

export const afterStaunching = (conditions: Condition[]) => conditions.filter(({ kind }) => !isEndedBy(kind, 'staunch'))

export function die(world: SagaWorld, who: Id): void {
  changeAndCapAp(world, who, { dead: deathNow(world), doomed: false, panics: [] })
  world.report(died, { who })
}

/** Gains or loses a condition, with all that follows at once. */
export function changeCondition(world: SagaWorld, who: Id, name: ConditionName, change: number): void {
  const before = world.character(who)
  const dying = name.kind === 'dying'
  if (!change || (change > 0 && before.state.dead) || (change > 0 && dying && dropsAtHealth(before))) return

  const gained = dying ? Math.min(change, DEATH - countOf(before, 'dying')) : change
  const after = changeAndCapAp(world, who, { conditions: withCondition(before.state.conditions, name, gained) })
  world.report(conditionChanged, { who, ...name, change: gained, count: countOf(after, name.kind) })
  if (dying && countOf(after, 'dying') >= DEATH) die(world, who)
}

/** What leaves a conscious character no action but Focus. The app warns of it, and the GM decides. */
export function whyOnlyFocus(character: SagaCharacter): string | null {
  const cause = heldRules(character.state).find(({ onlyFocus, count }) => onlyFocus && count >= onlyFocus.from)
  return cause?.onlyFocus?.called ?? null
}

/** Why the character cannot Dodge, Parry or Resist, or null if they can. */
export function whyNoReaction(character: SagaCharacter): string | null {
  if (character.state.dead) return 'dead'
  if (isVehicle(character)) return 'a vehicle'
  if (character.state.unconscious) return 'unconscious'
  return whyOnlyFocus(character) ?? (suffers(character, 'noReactions') ? 'too distracted to react' : null)
}
