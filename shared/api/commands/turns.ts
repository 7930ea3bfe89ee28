import { z } from 'zod'
import { namesOf } from '../../engine/characters'
import { idField, text } from '../../engine/fields'
import type { Id } from '../../engine/records'
import { refuse } from '../../engine/refusal'
import { changeEncounter, combatant, endTurn, giveTurn, isInTheFight, running } from '../../engine/turns'
import type { World } from '../../engine/world'
import { command } from '../command'

function holder(world: World): Id {
  const { turn, order } = running(world)
  if (turn !== null) return turn
  return refuse(
    order.length
      ? 'Nobody is left to act. Add someone, or end the fight.'
      : 'Nobody is in this fight yet. Add someone.',
  )
}

const bandOf = (world: World, id: Id) => world.rules.turns.band(world.character(id))

export const nextTurn = command('nextTurn', {
  input: z.object({}),
  fresh: true,
  run(world) {
    const id = holder(world)
    endTurn(world, id)
    return `End ${world.character(id).name}’s turn`
  },
})

/** Ends this turn and, one by one, those of everyone else in the same band who has yet to act. */
export const endBand = command('endBand', {
  input: z.object({}),
  fresh: true,
  run(world) {
    const first = holder(world)
    const band = bandOf(world, first)
    const { order, acted } = running(world)
    const rest = order.filter((id) => id !== first && !acted.includes(id) && bandOf(world, id) === band)
    const ending = [first, ...rest].filter((id) => isInTheFight(world, id))
    for (const id of ending) {
      if (isInTheFight(world, id)) giveTurn(world, id)
      if (isInTheFight(world, id)) endTurn(world, id)
    }
    return `End the turns of ${namesOf(world, ending)}`
  },
})

export const handTurn = command('handTurn', {
  input: z.object({ who: idField }),
  run(world, { who }) {
    const { name } = combatant(world, who)
    if (running(world).turn === who) refuse(`${name} already has the turn.`)
    if (running(world).acted.includes(who)) refuse(`${name} has already acted this round.`)
    if (!isInTheFight(world, who)) refuse(`${name} is out of the fight.`)
    giveTurn(world, who)
    return `Hand the turn to ${name}`
  },
})

/** Puts her ahead of `before`, or last in the band. */
export const moveCombatant = command('moveCombatant', {
  input: z.object({ who: idField, band: text('A band').optional(), before: idField.nullable() }),
  run(world, { who, band: wanted, before }) {
    const { name } = combatant(world, who)
    const { turns } = world.rules
    const band = wanted ?? bandOf(world, who)
    if (band !== bandOf(world, who)) turns.changeBand(world, who, band)

    const others = running(world).order.filter((id) => id !== who)
    const placeOf = (id: string) => turns.bands.findIndex((other) => other.id === id)
    const follows = (id: Id) =>
      (id === before && bandOf(world, id) === band) || placeOf(bandOf(world, id)) > placeOf(band)
    const place = others.findIndex(follows)
    changeEncounter(world, { order: others.toSpliced(place < 0 ? others.length : place, 0, who) })
    return `Move ${name}`
  },
})
