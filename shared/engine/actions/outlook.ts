import { chanceFrom, seededTable } from '../dice/seeded-table'
import type { Character, GameTypes, Id } from '../records'
import { orRefusal, Refusal } from '../refusal'
import { sameText } from '../text/typed-text'
import type { World } from '../world'
import { takeSteps } from './perform'
import type { Action, Step } from './schema'

// What an action would come to, asked before it is taken.

/** The chance that all of an action's rolls succeed against a target. Null if it has none. */
export const oddsOfAction = (world: World, who: Id, { rolls }: Action, target: Id): number | null =>
  rolls.length ? rolls.reduce((odds, check) => odds * world.rules.actions.odds(world, who, check, target), 1) : null

const MIDDLING_DICE = seededTable(chanceFrom((bound) => Math.floor(bound / 2)))

/** The world once some steps have been taken on middling dice, or null if they are refused. Nothing is kept. */
export function afterSteps<G extends GameTypes>(
  world: World<G>,
  actor: Id,
  target: Id,
  { name, steps }: Pick<Action, 'name' | 'steps'>,
): World<G> | null {
  const trial = world.fork(MIDDLING_DICE)
  const result = orRefusal(() => takeSteps(trial, target, steps, { cause: { name, actor } }))
  return result instanceof Refusal ? null : trial
}

export const hasChanged = (before: World, after: World, who: Id): boolean =>
  JSON.stringify(after.character(who).state) !== JSON.stringify(before.character(who).state)

export function doesAnything(world: World, actor: Id, target: Id, action: Action): boolean {
  const after = afterSteps(world, actor, target, action)
  return after !== null && hasChanged(world, after, target)
}

export const endsSomething = ({ kind }: Step) => kind === 'clear' || kind === 'endEffect'

export const onlyEnds = ({ steps }: Action) => steps.length > 0 && steps.every(endsSomething)

/** A warning if an action only heals or ends things, and its target has none of them. */
export function whyWasted(world: World, actor: Id, target: Id, action: Action): string | null {
  const { steps } = action
  const isRemedy =
    steps.length > 0 && steps.every((step) => !step.self && (step.kind === 'heal' || endsSomething(step)))
  return isRemedy && !doesAnything(world, actor, target, action) ? 'Would change nothing' : null
}

/** Whether the game lets the action be taken against this target. */
export const isFor = (world: World, actor: Id, action: Action, target: Id) =>
  !world.rules.actions.whyNotFor?.(world, world.character(actor), action, world.character(target))

/** The one combatant whom an action that ends something can be for, as an Escape is for the grappler. */
export function onlyTargetOf(world: World, actor: Id, action: Action): Id | undefined {
  if (action.targets !== 'one' || !onlyEnds(action)) return undefined
  const [only, another] = world.encounter?.order.filter((id) => isFor(world, actor, action, id)) ?? []
  return another === undefined ? only : undefined
}

/** False for an action in a fight that would be refused, or has nothing to end, as Stand has for one who is standing. */
export function isOfUse(world: World, who: Id, action: Action): boolean {
  if (action.targets === 'self') {
    const after = afterSteps(world, who, who, action)
    return after !== null && (!onlyEnds(action) || hasChanged(world, after, who))
  }
  const hasWhatEnds = (step: Step, { state }: Character) =>
    step.kind === 'endEffect'
      ? state.effects.some(({ title }) => sameText(title, step.title))
      : step.kind === 'clear' &&
        (!step.subject ||
          state.conditions.some(({ kind, subject }) => kind === step.condition && subject === step.subject))
  const bearers = ({ self }: Step) => (self ? [who] : (world.encounter?.order ?? []))
  const endsOn = (step: Step, id: Id) =>
    hasWhatEnds(step, world.character(id)) && (step.self || isFor(world, who, action, id))
  return !onlyEnds(action) || action.steps.some((step) => bearers(step).some((id) => endsOn(step, id)))
}
