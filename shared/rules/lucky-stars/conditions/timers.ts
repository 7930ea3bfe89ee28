import type { Id } from '../../../engine/records'
import type { StarsWorld } from '../game'
import { alter } from '../sheet/reconcile'
import type { Timer } from '../sheet/state'
import { conditionEnded } from './condition-outcomes'
import { conditionName } from './condition-rules'
import { suffers } from './standing'

const turnsToCome = ({ rounds, counting }: Timer) => rounds - Number(counting)

export const longerOf = (a: Timer, b: Timer) => (turnsToCome(b) > turnsToCome(a) ? b : a)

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
    effects: changed(effects),
  })

  if (after.state.dead) return
  for (const { kind, part } of conditions.filter(runsOut)) {
    if (part || !suffers(after, kind)) world.report(conditionEnded, { who, name: conditionName(kind, part), kind })
  }
  for (const { title } of effects.filter(runsOut)) world.report(conditionEnded, { who, name: title, kind: null })
}

export const startTimers = (world: StarsWorld, who: Id) =>
  changeTimers(world, who, (timer) => ({ ...timer, counting: true }))

export const countDown = (world: StarsWorld, who: Id) =>
  changeTimers(world, who, (timer) => (turnsToCome(timer) ? { rounds: turnsToCome(timer), counting: false } : null))

export const endTimers = (world: StarsWorld, who: Id) => changeTimers(world, who, () => null)
