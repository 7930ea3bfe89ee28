import { outcome } from './outcome'
import { say } from './phrase'
import type { Encounter, Id } from './records'
import { refuse } from './refusal'
import type { World } from './world'

export const roundBegan = outcome<{ round: number }>('roundBegan', ({ round }) => ({
  kind: 'turn',
  text: [`Round ${round} begins`],
  seen: `Round ${round}`,
}))

const turnBegan = outcome<{ who: Id }>('turnBegan', ({ who }, cast) => ({
  kind: 'turn',
  text: say`${cast.name(who)}’s turn`,
  quiet: true,
}))

export const running = (world: World): Encounter => world.encounter ?? refuse('No fight is running.')

export const changeEncounter = (world: World, change: Partial<Encounter>) =>
  world.encounters.update(running(world).id, change)

export function combatant(world: World, id: Id) {
  const character = world.character(id)
  return running(world).order.includes(id) ? character : refuse(`${character.name} is not in this fight.`)
}

/** Whether she still gets turns. */
export const isInTheFight = (world: World, id: Id) =>
  !running(world).withdrawn[id] && world.rules.turns.getsTurns(world.character(id))

/** The first in order who has not had her turn this round. */
export function firstToAct(world: World): Id | undefined {
  const { order, acted } = running(world)
  const done = new Set(acted)
  return order.find((id) => !done.has(id) && isInTheFight(world, id))
}

/** Gives her the turn. Its start is played only the first time that she holds it in a round. */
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
  const { round } = changeEncounter(world, { round: running(world).round + 1, turn: null, begun: [], acted: [] })
  world.report(roundBegan, { round })
  world.rules.turns.startRound(world)
}

export function endTurn(world: World, id: Id): void {
  world.rules.turns.endTurn(world, id)
  changeEncounter(world, { turn: null, acted: [...running(world).acted, id] })
}

/** Finds the turn a holder if it has none who can act. Every command ends with this. */
export function settleTurn(world: World): void {
  const anyoneLeft = () => running(world).order.some((id) => isInTheFight(world, id))
  while (world.encounter) {
    const { turn } = world.encounter
    if (turn !== null && isInTheFight(world, turn)) return
    if (turn !== null) changeEncounter(world, { turn: null })

    const next = firstToAct(world)
    if (next !== undefined) {
      giveTurn(world, next)
      continue
    }
    if (!anyoneLeft()) return
    world.rules.turns.endRound(world)
    if (anyoneLeft()) startRound(world)
  }
}

/** Puts her where the game ranks her, after those who rank the same. */
export function seat(world: World, id: Id): void {
  const rankOf = (other: Id) => world.rules.turns.rank(world.character(other))
  const rank = rankOf(id)
  const others = running(world).order.filter((other) => other !== id)
  const place = others.findIndex((other) => rankOf(other) > rank)
  changeEncounter(world, { order: others.toSpliced(place < 0 ? others.length : place, 0, id) })
}
