import type { Step } from '../../../engine/actions/schema'
import { eachRound, expireAll } from '../../../engine/actions/timed-effects'
import type { Id } from '../../../engine/records'
import { immunitiesOf } from '../bodies/vehicles'
import type { SagaCharacter, SagaWorld } from '../game'
import type { Injury, State } from '../sheet/state'
import { effectEnded } from './condition-outcomes'
import { isLeftByWound, type Effect } from './effects'

/** The effects that could kill the character round by round. */
export function roundDangers(character: SagaCharacter): Effect[] {
  const harms = (step: Step) =>
    step.kind === 'damage'
      ? !immunitiesOf(character.sheet).some((type) => type === step.type)
      : step.kind === 'condition' && (step.condition === 'bleeding' || step.condition === 'dying')
  const recurring = eachRound(character)
  return character.state.effects.filter((effect) => recurring.includes(effect) && effect.timing?.steps.some(harms))
}

export const isSecret = (effect: Effect) => !effect.seen && !isLeftByWound(effect)

/** An effect's injury follows its name and its secrecy, and can heal once the effect is gone. */
export function injuriesAfter(before: Effect[], { injuries, effects }: Pick<State, 'injuries' | 'effects'>): Injury[] {
  return injuries.map((injury) => {
    const { cause, ...rest } = injury
    if (cause === undefined) return injury
    const was = before.find(({ title }) => title === cause)
    const now = effects.find(({ title }) => title === cause) ?? effects.find(({ id }) => id === was?.id)
    if (!now) return { ...rest, ongoing: false }
    return {
      ...rest,
      cause: now.title,
      subject: rest.subject === cause ? now.title : rest.subject,
      secret: isSecret(now),
    }
  })
}

export function endEffects(world: SagaWorld, who: Id, ends: (effect: Effect) => boolean): void {
  const { injuries, effects: before } = world.character(who).state
  if (!before.some(ends)) return
  const effects = before.filter((effect) => !ends(effect))
  world.changeState(who, { effects })
  if (injuries.some(({ cause }) => cause))
    world.changeState(who, { injuries: injuriesAfter(before, { injuries, effects }) })
  // What wears off a corpse is no news.
  if (world.character(who).state.dead) return
  for (const effect of before.filter(ends))
    world.report(effectEnded, { who, title: effect.title, own: isSecret(effect) })
}

export const expireEffects = (world: SagaWorld, who: Id, isDue: (effect: Effect) => boolean) =>
  expireAll(world, who, world.character(who).state.effects.filter(isDue))
