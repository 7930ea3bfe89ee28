import { z } from 'zod'
import { namesOf } from '../../engine/characters'
import { command } from '../../engine/command'
import {
  changeEncounter,
  combatant,
  endTurn,
  giveTurn,
  isInTheFight,
  markTurnUsed,
  running,
} from '../../engine/fight/turns'
import type { Id } from '../../engine/records'
import { idField, text, parseOrRefuse, whoField } from '../../engine/records/fields'
import { refuse } from '../../engine/refusal'
import type { World } from '../../engine/world'

const sectionOf = (world: World, id: Id) => world.rules.turns.section(world.character(id))

/** The holder of the turn, and those after who would be ended along with it. */
function holderAnd(world: World, alongWith: (holder: Id, other: Id) => boolean): Id[] {
  const { turn, order, acted } = running(world)
  if (turn === null) return []
  const waiting = (id: Id) => id !== turn && !acted.includes(id) && isInTheFight(world, id)
  return [turn, ...order.filter((id) => alongWith(turn, id) && waiting(id))]
}

/** Played again after an amendment, it ends the turns that it first ended, whoever holds the turn now. */
function endTurns(world: World, alongWith: (holder: Id, other: Id) => boolean): Id[] {
  const { id, order } = running(world)
  const ending = parseOrRefuse(whoField, world.table.recall(world.table.key(id, 'ending'), holderAnd(world, alongWith)))
  if (!order.length && !ending.length) refuse('Nobody is in this fight yet. Add someone.')
  if (!ending.length) refuse('Nobody is left to act. Add someone, or end the fight.')
  for (const who of ending) endTurn(world, who)
  return ending
}

export const nextTurn = command('nextTurn', {
  input: z.object({}),
  fresh: true,
  run(world) {
    const ended = endTurns(world, () => false)
    return `End ${namesOf(world, ended)}’s turn`
  },
})

/** Ends this turn and, one by one, those of everyone else in the same section who has yet to act. */
export const endSection = command('endSection', {
  input: z.object({}),
  fresh: true,
  run(world) {
    const ended = endTurns(world, (holder, other) => sectionOf(world, other) === sectionOf(world, holder))
    return `End the turns of ${namesOf(world, ended)}`
  },
})

/**
 * Does only what every command ends with: see `settleTurn`. In an amendment it stands in for a command that is struck
 * out or refused, and it comes last, in case the holder of the turn is now dead.
 */
export const passTurn = command('passTurn', { input: z.object({}), run: () => 'Pass the turn on' })

export const handTurn = command('handTurn', {
  input: z.object({ who: idField }),
  run(world, { who }) {
    const { name } = combatant(world, who)
    if (running(world).turn === who) refuse(`${name} already has the turn.`)
    if (running(world).acted.includes(who)) refuse(`${name} has already acted this round.`)
    if (!isInTheFight(world, who)) refuse(`${name} is out of the fight.`)
    giveTurn(world, who)
    markTurnUsed(world, who)
    return `Hand the turn to ${name}`
  },
})

/** Puts the combatant ahead of `before`, or last in the section. */
export const moveCombatant = command('moveCombatant', {
  input: z.object({ who: idField, section: text('A section').optional(), before: idField.nullable() }),
  run(world, { who, section: wanted, before }) {
    const { name } = combatant(world, who)
    const { turns } = world.rules
    const section = wanted ?? sectionOf(world, who)
    if (section !== sectionOf(world, who)) turns.changeSection(world, who, section)

    const others = running(world).order.filter((id) => id !== who)
    const placeOf = (id: string) => turns.sections.findIndex((other) => other.id === id)
    const follows = (id: Id) =>
      (id === before && sectionOf(world, id) === section) || placeOf(sectionOf(world, id)) > placeOf(section)
    const place = others.findIndex(follows)
    changeEncounter(world, { order: others.toSpliced(place < 0 ? others.length : place, 0, who) })
    return `Move ${name}`
  },
})
