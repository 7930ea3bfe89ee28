import { z } from 'zod'
import { isOfUse } from '../actions/outlook'
import { perform } from '../actions/perform'
import type { Action } from '../actions/schema'
import { namesOf } from '../characters'
import { outcome, type Outcome } from '../outcome'
import type { Character, GameTypes, Id } from '../records'
import { text, whoField } from '../records/fields'
import { refuse } from '../refusal'
import { joined, say, toned, type Phrase } from '../text/phrase'
import type { World } from '../world'
import { actingTogether, noteGroupAttack } from './groups'
import { giveTurn, isInTheFight } from './turns'

/** What a group attack needs to know of a game. */
export interface GroupAttackRules<out G extends GameTypes> {
  /** In the order in which the game's `attack` command counts them. */
  weapons(character: Character<G>): { name: string }[]
  canAttack(character: Character<G>): boolean
  /** Whether there is AP, ammunition and a way out of cover for it. Those who lack them attack only if nobody else is left to. */
  canAfford(world: World<G>, character: Character<G>, weapon: number): boolean
  /** Runs the game's `attack` command. `terms` are its other fields, as the GM set them for the whole group. */
  attack(world: World<G>, attack: { attacker: Id; weapon: number; who: Id[] }, terms: object): void
  canReload(character: Character<G>, weapon: number): boolean
  /** Runs the game's `reload` command. */
  reload(world: World<G>, input: { who: Id; weapon: number }): void
  /** "Dying", "Unconscious", "Dead", or null for someone who is not down. Attacks stop when it changes. */
  downAs(character: Character<G>): string | null
  /** Whether what one attack reported was a hit. */
  isHit(reports: readonly Outcome[]): boolean
  /** What some attacks did to their target, each part in a few words. */
  harm(target: Id, reports: readonly Outcome[]): Phrase[]
}

export const groupAttackSchema = z.object({
  attackers: whoField,
  /** By name, since one copy's sheet may have been edited. */
  weapon: text('A weapon'),
  who: whoField,
  terms: z.record(z.string(), z.unknown()).default({}),
})
export type GroupAttack = z.infer<typeof groupAttackSchema>

/** What a group did to one target. */
export interface GroupAttacked {
  target: Id
  attacks: number
  hits: number
  /** How the attacks left the target, if they brought the target down. */
  down: string | null
  /** Those whose attack was not needed. They still have it. */
  heldBack: number
  harm: Phrase[]
}

// The players are told of each attack by its own line, so that a hidden attacker is never counted.
export const groupAttacked = outcome<GroupAttacked>('groupAttacked', (data, people) => {
  const { target, attacks, hits, down, heldBack, harm } = data
  const result = joined([hits ? `${hits} hit` : 'no hits', ...harm, down && toned('wound', down)], ', ')
  const opening = `${attacks} attack ${attacks > 1 ? '' : 'on '}${people.name(target)}`
  const rest = heldBack > 0 && toned('quiet', `${heldBack} ${heldBack > 1 ? 'hold' : 'holds'} back`)
  return {
    kind: 'roll',
    text: joined([say`${opening}: ${result}`, rest]),
  }
})

const placeOf = (world: World, character: Character, weapon: string) =>
  world.rules.groupAttack.weapons(character).findIndex(({ name }) => name === weapon)

function isAble(world: World, id: Id, weapon: string): boolean {
  const character = world.characters.find(id)
  if (!character || !world.rules.groupAttack.canAttack(character)) return false
  return placeOf(world, character, weapon) >= 0 && (!world.isFighting(id) || isInTheFight(world, id))
}

/**
 * Those of `candidates` who can attack with a weapon, the readiest first, and how many of them are readiest. One who has
 * had a turn, or has attacked with the group this round, comes after those who have not.
 */
export function attackersAmong(world: World, candidates: Id[], weapon: string): { able: Id[]; ready: number } {
  const { acted = [], attacked = [] } = world.encounter ?? {}
  function weariness(id: Id): number {
    const character = world.character(id)
    const isShort = !world.rules.groupAttack.canAfford(world, character, placeOf(world, character, weapon))
    return 4 * Number(acted.includes(id)) + 2 * Number(isShort) + Number(attacked.includes(id))
  }
  const tiers = Map.groupBy(
    candidates.filter((id) => isAble(world, id, weapon)),
    weariness,
  )
  const sorted = [...tiers].sort(([a], [b]) => a - b).map(([, ids]) => ids)
  return { able: sorted.flat(), ready: sorted[0]?.length ?? 0 }
}

/** Each target's attackers. Where they do not divide evenly, the first targets get one more. */
export function sharedOut({ attackers, who }: Pick<GroupAttack, 'attackers' | 'who'>): Map<Id, Id[]> {
  const [each, over] = [Math.floor(attackers.length / who.length), attackers.length % who.length]
  const startOf = (place: number) => place * each + Math.min(place, over)
  return new Map(who.map((target, place) => [target, attackers.slice(startOf(place), startOf(place + 1))]))
}

/** Refuses an attack that could come to nothing. */
function check(world: World, { attackers, weapon, who }: GroupAttack): void {
  const attacking = who.filter((id) => attackers.includes(id))
  const fallen = who.filter((id) => !world.rules.turns.getsTurns(world.character(id)))
  if (!who.length) refuse('Choose a target first.')
  if (!attackers.some((id) => isAble(world, id, weapon))) refuse(`None of them can attack with ${weapon}.`)
  if (attacking.length)
    refuse(`${namesOf(world, attacking)} cannot both attack and be attacked. Choose another target.`)
  if (fallen.length === who.length) refuse(`${namesOf(world, who)} ${who.length > 1 ? 'are' : 'is'} out of the fight.`)
}

/** Each copy acts on a turn of its own, whose start may give it AP or be the death of it. The holder then has the turn back. */
function sharedTurn(world: World) {
  const holder = world.encounter?.turn ?? null
  const acting = new Set(holder === null ? [] : actingTogether(world))
  return {
    startTurnOf: (id: Id) => void (acting.has(id) && giveTurn(world, id)),
    returnTurn: () => void (holder !== null && giveTurn(world, holder)),
  }
}

export const reloadersAmong = (world: World, candidates: Id[], weapon: string): Id[] =>
  candidates.filter((id) => {
    const character = world.character(id)
    return isAble(world, id, weapon) && world.rules.groupAttack.canReload(character, placeOf(world, character, weapon))
  })

/** Each who needs to, and can, reloads. Gives those who did. */
export function reloadTogether(world: World, who: Id[], weapon: string): Id[] {
  const { startTurnOf, returnTurn } = sharedTurn(world)
  const reloaded = reloadersAmong(world, who, weapon).flatMap((id) => {
    startTurnOf(id)
    if (!reloadersAmong(world, [id], weapon).length) return []
    world.rules.groupAttack.reload(world, { who: id, weapon: placeOf(world, world.character(id), weapon) })
    return id
  })
  returnTurn()
  return reloaded
}

/** Each who can act takes an action that has no target, if it is of use to them. Gives those who did. */
export function actTogether(world: World, who: Id[], action: Action): Id[] {
  const { startTurnOf, returnTurn } = sharedTurn(world)
  const canAct = (id: Id) =>
    world.rules.groupAttack.canAttack(world.character(id)) &&
    (!world.isFighting(id) || isInTheFight(world, id)) &&
    isOfUse(world, id, action)
  const acted = who.filter(canAct).flatMap((id) => {
    startTurnOf(id)
    if (!canAct(id)) return []
    perform(world, id, action, [])
    return id
  })
  returnTurn()
  return acted
}

/** Each who can attacks, in order, until their target is down. Gives what happened to each target. */
export function attackTogether(world: World, attack: GroupAttack): GroupAttacked[] {
  check(world, attack)
  const { weapon, terms } = attack
  const rules = world.rules.groupAttack
  const { startTurnOf, returnTurn } = sharedTurn(world)
  const results: GroupAttacked[] = []
  const attacked: Id[] = []

  world.table.together([...sharedOut(attack)], ([target, attackers]) => {
    const downAs = () => rules.downAs(world.character(target))
    const [before, start] = [downAs(), world.reports.length]
    const isOver = () => downAs() !== before || !world.rules.turns.getsTurns(world.character(target))
    const count = { attacks: 0, hits: 0, heldBack: 0 }
    for (const attacker of attackers.filter((id) => isAble(world, id, weapon))) {
      if (isOver()) {
        count.heldBack++
        continue
      }
      startTurnOf(attacker)
      if (!isAble(world, attacker, weapon)) continue
      const from = world.reports.length
      rules.attack(world, { attacker, weapon: placeOf(world, world.character(attacker), weapon), who: [target] }, terms)
      attacked.push(attacker)
      count.attacks++
      count.hits += Number(rules.isHit(world.reports.slice(from)))
    }
    const harm = rules.harm(target, world.reports.slice(start))
    if (count.attacks) results.push({ target, ...count, harm, down: downAs() === before ? null : downAs() })
  })

  returnTurn()
  if (world.encounter) noteGroupAttack(world, attacked)
  if (attack.attackers.length > 1) for (const result of results) world.report(groupAttacked, result)
  return results
}
