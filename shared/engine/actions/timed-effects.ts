import type { Character, Id } from '../records'
import type { World } from '../world'
import { takeSteps } from './perform'
import type { Step, TimedEffect, Timing } from './schema'

const effectsOf = (world: World, who: Id) => world.character(who).state.effects

export function changeTiming(world: World, who: Id, id: Id, change: Partial<Timing>): void {
  const effects = effectsOf(world, who).map((effect) =>
    effect.id === id && effect.timing ? { ...effect, timing: { ...effect.timing, ...change } } : effect,
  )
  world.changeState(who, { effects })
}

/** What an effect will do at its next interval. */
export const nextSteps = ({ steps, worsens, suffered = 0 }: Timing): Step[] =>
  worsens ? steps.slice(0, suffered + 1).slice(-1) : steps

/** One interval: the bearer's check, and then the steps unless it was passed. An earlier effect may have ended this one. */
function recur(world: World, who: Id, id: Id): void {
  const effect = effectsOf(world, who).find((one) => one.id === id)
  if (!effect?.timing || !world.rules.turns.getsTurns(world.character(who))) return
  const { check, worsens, suffered = 0 } = effect.timing
  if (check && world.rules.actions.check(world, who, check, null, effect.title).success) {
    if (check.ends) world.rules.actions.endEffect(world, who, id)
    return
  }
  if (worsens) changeTiming(world, who, id, { suffered: suffered + 1 })
  takeSteps(world, who, nextSteps(effect.timing), { cause: { name: effect.title, actor: null, effect } })
}

/** The effects that do something to their bearer every round. Each is a danger, as Bleeding is. */
export const eachRound = ({ state }: Character): TimedEffect[] =>
  state.effects.filter(({ timing }) => timing?.every === 'round')

/** A game calls this at the point of its round where such effects strike. */
export function sufferRound(world: World, who: Id, effects = eachRound(world.character(who))): void {
  for (const { id, timing } of effects) {
    const elapsed = ((timing?.elapsed ?? 0) + 1) % (timing?.rounds ?? 1)
    if (timing?.rounds) changeTiming(world, who, id, { elapsed })
    if (!elapsed) recur(world, who, id)
  }
}

/** For an effect whose time has run out, by the clock or by the game's own count of rounds. */
export function expire(world: World, who: Id, effect: TimedEffect): void {
  world.rules.actions.endEffect(world, who, effect.id)
  takeSteps(world, who, effect.timing?.atTheEnd ?? [], { cause: { name: effect.title, actor: null } })
}

/** What one effect does as it ends may end the next. */
export function expireAll(world: World, who: Id, effects: readonly TimedEffect[]): void {
  for (const effect of effects) if (effectsOf(world, who).some(({ id }) => id === effect.id)) expire(world, who, effect)
}

/** Minutes until one of the character's effects next strikes or ends, or Infinity. */
export function minutesToNextEffect({ state }: Character): number {
  let soonest = Infinity
  for (const { timing } of state.effects) {
    if (!timing) continue
    if (typeof timing.every === 'number') soonest = Math.min(soonest, timing.every - (timing.elapsed ?? 0))
    soonest = Math.min(soonest, timing.minutesLeft ?? Infinity)
  }
  return Math.max(1, soonest)
}

/** How many times the character's effects would strike in so many minutes, at most. */
export const intervalsIn = ({ state }: Character, minutes: number): number =>
  state.effects.reduce((total, { timing }) => {
    if (typeof timing?.every !== 'number') return total
    return total + Math.min(minutes, timing.minutesLeft ?? Infinity) / timing.every
  }, 0)

export const harms = ({ kind }: Step) =>
  kind === 'damage' || kind === 'condition' || kind === 'effect' || kind === 'special'

/** Whether the effect can do harm as the clock moves. Nobody is fit with one. */
export const isAffliction = ({ timing }: TimedEffect): boolean =>
  timing !== undefined &&
  ((typeof timing.every === 'number' && timing.steps.some(harms)) ||
    (timing.minutesLeft !== undefined && (timing.atTheEnd ?? []).some(harms)))

/** Counts down the character's effects. `minutes` is at most `minutesToNextEffect`. */
export function ageEffects(world: World, who: Id, minutes: number): void {
  for (const effect of effectsOf(world, who)) {
    const { every, elapsed = 0, minutesLeft } = effect.timing ?? {}
    if (typeof every === 'number') {
      const strikes = elapsed + minutes >= every
      const next = strikes ? 0 : elapsed + minutes
      if (next !== elapsed && every < Infinity) changeTiming(world, who, effect.id, { elapsed: next })
      if (strikes) recur(world, who, effect.id)
    }
    if (minutesLeft === undefined || !effectsOf(world, who).some(({ id }) => id === effect.id)) continue
    if (minutesLeft > minutes) changeTiming(world, who, effect.id, { minutesLeft: minutesLeft - minutes })
    else expire(world, who, effect)
  }
}
