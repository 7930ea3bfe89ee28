import { expireAll } from '../../../engine/actions/timed-effects'
import type { Id } from '../../../engine/records'
import type { StarsWorld } from '../game'
import { alter, alterEffect } from '../sheet/alter'
import type { Effect, Timer } from '../sheet/state'
import { conditionEnded } from './condition-outcomes'
import { conditionName, turnsToCome } from './condition-rules'
import { endCondition } from './conditions'
import { isDown, standing, suffers } from './standing'

/** Changes each of the character’s timers, and ends whatever `change` gives no time. */
function changeTimers(world: StarsWorld, who: Id, change: (timer: Timer) => Timer | null): void {
  const before = world.character(who)
  const { conditions, effects } = before.state
  if (!conditions.some(({ timer, retching }) => timer ?? retching) && !effects.some(({ timer }) => timer)) return

  const runsOut = ({ timer }: { timer: Timer | null }) => timer !== null && change(timer) === null
  const changed = <T extends { timer: Timer | null }>(all: T[]) =>
    all.filter((one) => !runsOut(one)).map((one) => ({ ...one, timer: one.timer && change(one.timer) }))
  const after = alter(world, who, {
    conditions: changed(conditions).map((one) => ({ ...one, retching: one.retching && change(one.retching) })),
    effects: effects.map((one) => (runsOut(one) ? one : { ...one, timer: one.timer && change(one.timer) })),
  })

  if (after.state.dead) return void alter(world, who, { effects: changed(effects) })
  for (const { kind, part } of conditions.filter(runsOut)) {
    if (!isDown(after) && (part || !suffers(after, kind)))
      world.report(conditionEnded, { who, name: conditionName(kind, part), kind })
  }
  expireAll(world, who, effects.filter(runsOut))
}

export const expireOn = (world: StarsWorld, who: Id, event: Effect['until']) =>
  expireAll(
    world,
    who,
    world.character(who).state.effects.filter(({ until }) => until === event),
  )

/** A round outside a fight counts only for the effects that it sets off. */
export function countDownEachRound(world: StarsWorld, who: Id): void {
  const timed = world.character(who).state.effects.filter(({ timer, timing }) => timer && timing?.every === 'round')
  for (const { id, timer } of timed) {
    if (timer && timer.rounds > 1) alterEffect(world, who, id, { timer: { ...timer, rounds: timer.rounds - 1 } })
  }
  expireAll(
    world,
    who,
    timed.filter(({ timer }) => timer?.rounds === 1),
  )
}

export const startTimers = (world: StarsWorld, who: Id) =>
  changeTimers(world, who, (timer) => ({ ...timer, counting: true }))

export const countDown = (world: StarsWorld, who: Id) =>
  changeTimers(world, who, (timer) => (turnsToCome(timer) ? { rounds: turnsToCome(timer), counting: false } : null))

/** Ends all that belongs to a fight: what is timed in rounds, cover and the like, and lying Prone. */
export function endTimers(world: StarsWorld, who: Id): void {
  const { conditions, effects } = world.character(who).state
  const hasAnyToEnd =
    conditions.some(({ kind, timer, retching }) => timer || retching || kind === 'prone') ||
    effects.some(({ timer, until, shield }) => timer || until || shield)
  if (!hasAnyToEnd) return
  // A cooldown would end as soon as it was rolled, so a shield that outlasts the fight has none.
  for (const { id, shield } of effects)
    if (shield?.raisedBy) alterEffect(world, who, id, { shield: { points: shield.points } })
  expireOn(world, who, 'turn')
  expireOn(world, who, 'fight')
  // An effect that ends may leave another timer, as fumes leave Sick.
  for (let pass = 0; pass < 2; pass++) changeTimers(world, who, () => null)
  if (standing(world.character(who)) === 'up') endCondition(world, who, 'prone')
}
