import { z } from 'zod'
import { told } from '../journal'
import { outcome } from '../outcome'
import type { Encounter, Id } from '../records'
import { idField } from '../records/fields'
import { refuse } from '../refusal'
import { say } from '../text/phrase'
import type { World } from '../world'

export const roundBegan = outcome<{ round: number }>('roundBegan', ({ round }) => ({
  kind: 'turn',
  text: [`Round ${round} begins`],
  seen: `Round ${round}`,
}))

const turnBegan = outcome<{ who: Id }>('turnBegan', ({ who }, people) => ({
  kind: 'turn',
  text: say`${people.name(who)}’s turn`,
  quiet: true,
}))

export const running = (world: World): Encounter => world.encounter ?? refuse('No fight is running.')

export const changeEncounter = (world: World, change: Partial<Encounter>) =>
  world.encounters.update(running(world).id, change)

export function combatant(world: World, id: Id) {
  const character = world.character(id)
  return running(world).order.includes(id) ? character : refuse(`${character.name} is not in this fight.`)
}

/** Whether this combatant still gets turns. */
export const isInTheFight = (world: World, id: Id) =>
  !running(world).withdrawn[id] && world.rules.turns.getsTurns(world.character(id))

/** The first in order who has not had a turn this round. */
export function firstToAct(world: World): Id | undefined {
  const { order, acted } = running(world)
  const done = new Set(acted)
  return order.find((id) => !done.has(id) && isInTheFight(world, id))
}

/** The start of a turn is played only the first time that the combatant holds it in a round. */
export function giveTurn(world: World, id: Id): void {
  const { begun, openTurn } = running(world)
  const resumed = begun.includes(id)
  changeEncounter(world, {
    turn: id,
    openTurn: world.character(id).concealed ? openTurn : id,
    begun: resumed ? begun : [...begun, id],
  })
  if (resumed) return
  world.report(turnBegan, { who: id })
  world.rules.turns.startTurn(world, id)
}

export function startRound(world: World): void {
  const round = running(world).round + 1
  changeEncounter(world, { round, turn: null, begun: [], acted: [], used: [], attacked: [], leftWith: {} })
  world.report(roundBegan, { round })
  world.rules.turns.startRound(world)
}

/** After an amendment, someone who once took a turn may be dead, or may never have joined. */
function offerTurn(world: World, id: Id): boolean {
  const able = () => world.isFighting(id) && isInTheFight(world, id)
  if (able() && running(world).turn !== id) giveTurn(world, id)
  return able()
}

export function endTurn(world: World, id: Id): void {
  if (offerTurn(world, id)) world.rules.turns.endTurn(world, id)
  changeEncounter(world, { turn: null, acted: [...running(world).acted, id] })
}

export function markTurnUsed(world: World, id: Id): void {
  const { used = [] } = running(world)
  if (!used.includes(id)) changeEncounter(world, { used: [...used, id] })
}

/** Any harm dealt during a turn is taken to be its holder's doing, as is whatever the journal says of the holder. */
export function noticeTurnUsed(world: World): void {
  const { turn = null, used } = world.encounter ?? {}
  if (turn === null || used?.includes(turn) || world.encounters.original(running(world).id)?.turn !== turn) return
  const usesTurn = world.reports.some((report) => {
    const { words, who } = told(world, report)
    return words.kind === 'harm' || who.has(turn)
  })
  if (usesTurn) markTurnUsed(world, turn)
}

/** One step in the passing of the turn: a round's end, a round's start, or the turn coming to someone. */
const stepSchema = z.union([z.enum(['endRound', 'startRound']), idField])
type Step = z.infer<typeof stepSchema>
const stepsSchema = z.array(stepSchema)

function takeStep(world: World, step: Step): void {
  if (step === 'endRound') world.rules.turns.endRound(world)
  else if (step === 'startRound') startRound(world)
  else offerTurn(world, step)
}

/** Passes the turn on until it rests with someone who can act, and gives the steps, which end with its holder. */
function findHolder(world: World): Step[] {
  const steps: Step[] = []
  for (;;) {
    const { turn, order } = running(world)
    if (turn !== null && isInTheFight(world, turn)) return steps.length ? steps : [turn]
    if (turn !== null) changeEncounter(world, { turn: null })
    if (!order.some((id) => isInTheFight(world, id))) return steps

    const step = firstToAct(world) ?? (steps.at(-1) === 'endRound' ? 'startRound' : 'endRound')
    steps.push(step)
    takeStep(world, step)
  }
}

/**
 * Every command ends with this. One that is played again after an amendment passes the turn just as it first did,
 * whoever now lives or dies, so changing the past moves nobody's turn. `passTurn` then ends the amendment.
 */
export function settleTurn(world: World): void {
  if (!world.encounter) return
  const key = world.table.key(running(world).id, 'turn')
  const first = world.table.override(key, stepsSchema)
  if (first) for (const step of first) takeStep(world, step)
  else world.table.recall(key, findHolder(world))
}

/** Puts a combatant where the game ranks them, after those who rank the same. */
export function seat(world: World, id: Id): void {
  const rankOf = (other: Id) => world.rules.turns.rank(world.character(other))
  const rank = rankOf(id)
  const others = running(world).order.filter((other) => other !== id)
  const place = others.findIndex((other) => rankOf(other) > rank)
  changeEncounter(world, { order: others.toSpliced(place < 0 ? others.length : place, 0, id) })
}
