import { isInTheFight, running } from '../engine/fight/turns'
import type { Id } from '../engine/records'
import type { World } from '../engine/world'

export interface TurnMarker {
  round: number
  up: Id | undefined
  next: Id | undefined
  acted: Id[]
}

/** Whose turn the players believe it is. While someone concealed has it, everything stays as they last saw it. */
export function turnMarker(world: World, inSight: Id[]): TurnMarker {
  const { turn, openTurn, round, begun, acted } = running(world)
  const able = inSight.filter((id) => isInTheFight(world, id))
  const seenThisRound = begun.filter((id) => inSight.includes(id))
  const lastSeen = inSight.find((id) => id === openTurn) ?? seenThisRound.at(-1)

  const secretTurn = turn !== null && !inSight.includes(turn)
  // A round that opens with a concealed turn has not begun, as far as they know.
  const roundIsSecret = secretTurn && !seenThisRound.length && lastSeen !== undefined && round > 1
  const up = secretTurn ? (lastSeen ?? able[0]) : (turn ?? undefined)
  const done = (roundIsSecret ? able : acted).filter((id) => id !== up)
  const others = able.filter((id) => id !== up)
  const next = others.find((id) => !done.includes(id)) ?? (able[0] === up ? undefined : able[0])
  return { round: roundIsSecret ? round - 1 : round, up, next, acted: done }
}
