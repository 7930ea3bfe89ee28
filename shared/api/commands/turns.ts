import { z } from 'zod'
import { namesOf } from '../../engine/characters'
import { command } from '../../engine/command'
import { actingTogether, groupKey, groupName } from '../../engine/fight/groups'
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
import { idField, listOf, text, parseOrRefuse, whoField } from '../../engine/records/fields'
import { refuse } from '../../engine/refusal'
import type { World } from '../../engine/world'

const sectionOf = (world: World, id: Id) => world.rules.turns.section(world.character(id))

/** The holder of the turn, and everyone in the same section who has yet to act. */
function restOfSection(world: World): Id[] {
  const { turn, order, acted } = running(world)
  if (turn === null) return []
  const waiting = (id: Id) => id !== turn && !acted.includes(id) && isInTheFight(world, id)
  return [turn, ...order.filter((id) => sectionOf(world, id) === sectionOf(world, turn) && waiting(id))]
}

/** Played again after an amendment, it ends the turns that it first ended, whoever holds the turn now. */
function endTurns(world: World, wanted: Id[]): Id[] {
  const { id, order } = running(world)
  const first = world.table.recall(world.table.key(id, 'ending'), wanted)
  const ending = first === wanted ? wanted : parseOrRefuse(whoField, first)
  if (!order.length && !ending.length) refuse('Nobody is in this fight yet. Add someone.')
  if (!ending.length) refuse('Nobody is left to act. Add someone, or end the fight.')
  for (const who of ending) endTurn(world, who)
  return ending
}

export const nextTurn = command('nextTurn', {
  /** `withGroup` ends the turn of the holder's whole group, unless its key is among the `unfolded`. */
  input: z.object({ withGroup: z.boolean().default(false), unfolded: listOf('groups', z.string()).default([]) }),
  fresh: true,
  run(world, { withGroup, unfolded }) {
    const { turn } = running(world)
    const alone = turn !== null && (!withGroup || unfolded.includes(groupKey(world.character(turn)) ?? ''))
    const ended = endTurns(world, alone ? [turn] : actingTogether(world))
    return ended.length > 1 ? `End the turn of ${groupName(world, ended)}` : `End ${namesOf(world, ended)}’s turn`
  },
})

/** Ends this turn and, one by one, those of everyone else in the same section who has yet to act. */
export const endSection = command('endSection', {
  input: z.object({}),
  fresh: true,
  run(world) {
    const ended = endTurns(world, restOfSection(world))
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

/** Puts the combatant, and behind them any who go `along`, ahead of `before` or last in the section. */
export const moveCombatant = command('moveCombatant', {
  input: z.object({
    who: idField,
    along: whoField.default([]),
    section: text('A section').optional(),
    before: idField.nullable(),
  }),
  run(world, { who, along, section: wanted, before }) {
    const moving = [...new Set([who, ...along])].map((id) => combatant(world, id).id)
    const { turns } = world.rules
    const section = wanted ?? sectionOf(world, who)
    for (const id of moving) if (section !== sectionOf(world, id)) turns.changeSection(world, id, section)

    const others = running(world).order.filter((id) => !moving.includes(id))
    const placeOf = (id: string) => turns.sections.findIndex((other) => other.id === id)
    const follows = (id: Id) =>
      (id === before && sectionOf(world, id) === section) || placeOf(sectionOf(world, id)) > placeOf(section)
    const place = others.findIndex(follows)
    changeEncounter(world, { order: others.toSpliced(place < 0 ? others.length : place, 0, ...moving) })
    return `Move ${namesOf(world, moving)}`
  },
})
