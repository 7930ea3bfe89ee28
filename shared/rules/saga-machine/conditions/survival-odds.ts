import { AMOUNT_ROLL } from '../../../engine/actions/perform'
import { eachRound, sufferRound } from '../../../engine/actions/timed-effects'
import { seededTable } from '../../../engine/dice/seeded-table'
import { sum, type Rolled, type RollRequest, type Table } from '../../../engine/dice/table'
import { World, type Source } from '../../../engine/world'
import { countDownRound, turns } from '../combat/rounds'
import { CARD_IDS, isJoker, JOKERS } from '../deck/cards'
import { cardsLeft, pileOf } from '../deck/deck'
import { judge, type Result } from '../dice/dice'
import { falls } from '../dice/odds'
import { poolFor } from '../dice/pool'
import type { Saga, SagaCharacter, SagaWorld } from '../game'
import { sagaMachine } from '../rule-set'
import { dyingTn, fatigueTotal, isDown, suffers, woundTotal } from '../sheet/scores'
import { faceDyingAndBleeding } from './dangers'

interface Branch {
  rolled: Rolled
  chance: number
}

const called = (total: number): Rolled => ({ total, ticks: [] })

/** One roll for each result that the Dying test can have, with the chance of that result. */
function dyingBranches(character: SagaCharacter): Branch[] {
  const tn = dyingTn(character)
  const { net, bonus } = poolFor(character, { stat: 'end', tn })
  const byResult = new Map<Result, Branch>()
  for (const { die, doubleOnes, chance } of falls(net)) {
    const { result } = judge(die + bonus, tn, doubleOnes)
    const rolled = { total: die + bonus, ticks: doubleOnes ? ['doubleOnes'] : [] }
    byResult.set(result, { rolled, chance: chance + (byResult.get(result)?.chance ?? 0) })
  }
  return [...byResult.values()]
}

const MOST_SUMS = 60

/** Each sum of these dice. Too many sums to follow are taken in runs, each at its middle. */
function sumBranches({ dice, sides }: RollRequest): Branch[] {
  let chances = [1]
  for (let die = 0; die < dice; die++) {
    const before = chances
    chances = Array.from(
      { length: before.length + sides - 1 },
      (_, i) => sum(before.slice(Math.max(0, i - sides + 1), i + 1)) / sides,
    )
  }
  const run = Math.ceil(chances.length / MOST_SUMS)
  return Array.from({ length: Math.ceil(chances.length / run) }, (_, i) => ({
    rolled: called(dice + i * run + Math.floor(run / 2)),
    chance: sum(chances.slice(i * run, (i + 1) * run)),
  }))
}

function branchesOf(character: SagaCharacter, request: RollRequest): Branch[] {
  if (request.purpose === 'dying') return dyingBranches(character)
  if (request.purpose === AMOUNT_ROLL) return sumBranches(request)
  // A collapse test bears on nobody's survival, so it is always passed.
  const odds = request.purpose === 'test' ? (request.brief?.().odds ?? 1) : 1
  const ways = [
    { rolled: called(Infinity), chance: odds },
    { rolled: called(-1), chance: 1 - odds },
  ]
  return ways.filter(({ chance }) => chance > 0)
}

/** A Mortal Wound's Joker is reckoned apart, so this table never draws one. */
const plainTable = () => seededTable({ die: () => 1, card: () => 'A♠' })

/** One way that the character may be. */
interface Way {
  character: SagaCharacter
  chance: number
}

/** What bears on survival. Ways that are alike in it are followed as one. */
const likeness = (character: SagaCharacter) =>
  JSON.stringify([
    woundTotal(character),
    fatigueTotal(character),
    character.state.conditions.map(({ kind, type, count }) => [kind, type, count]),
    character.state.effects,
  ])

/** The ways that are still alive after `act`, over every result of every roll that it makes. */
function after(source: Source<Saga>, ways: Way[], act: (world: SagaWorld) => void): Way[] {
  const found = new Map<string, Way>()
  for (const { character, chance: before } of ways) {
    const scripts: Branch[][] = [[]]
    for (let script = scripts.pop(); script; script = scripts.pop()) {
      const taken = script
      let place = 0
      const roll: Table['roll'] = (_key, request) => {
        if (place === taken.length) {
          const [first, ...others] = branchesOf(character, request)
          for (const other of others) scripts.push([...taken, other])
          if (first) taken.push(first)
        }
        return taken[place++]?.rolled ?? called(Infinity)
      }
      const world = new World(sagaMachine, { ...source, characters: () => character }, { ...plainTable(), roll }, 0)
      act(world)
      const now = world.character(character.id)
      if (isDown(now) || now.state.doomed) continue
      const chance = taken.reduce((product, branch) => product * branch.chance, before)
      const key = likeness(now)
      found.set(key, { character: now, chance: chance + (found.get(key)?.chance ?? 0) })
    }
  }
  return [...found.values()]
}

/** The chance that the next `draws` cards are not Jokers, if nobody else draws. */
function noJokerIn({ campaign }: SagaWorld, draws: number): number {
  let chance = 1
  let left = cardsLeft(campaign)
  let jokers = pileOf(campaign).filter(isJoker).length
  for (let drawn = 0; drawn < draws; drawn++, left--) {
    if (campaign.settings.reshuffleEachFlip || !left) [left, jokers] = [CARD_IDS.length, JOKERS.length]
    chance *= Math.max(0, left - jokers) / left
  }
  return chance
}

/**
 * The exact chance that the character is alive when that many more rounds have come and gone without help. It follows every
 * result of every Dying test and effect through the real upkeep, so Bleeding raises the TN and a card's bane runs out on time.
 */
export function chanceToLive(source: Source<Saga>, character: SagaCharacter, rounds: number): number {
  const { id } = character
  const now = new World(sagaMachine, source, plainTable(), 0)
  const fight = now.isFighting(id) ? now.encounter : null
  let ways: Way[] = character.state.dead || character.state.doomed ? [] : [{ character, chance: 1 }]
  const play = (act: (world: SagaWorld) => void) => (ways = after(source, ways, act))
  const playTurn = (begun: boolean) =>
    play((world) => {
      if (!begun) turns.startTurn(world, id)
      turns.endTurn(world, id)
    })

  if (fight && !fight.acted.includes(id)) playTurn(fight.begun.includes(id))
  for (let round = 1; round <= rounds; round++) {
    play((world) => faceDyingAndBleeding(world, id))
    // One effect at a time, so that their dice do not multiply the ways.
    for (const effect of eachRound(character)) {
      play((world) =>
        sufferRound(
          world,
          id,
          eachRound(world.character(id)).filter((one) => one.id === effect.id),
        ),
      )
    }
    if (!fight) play((world) => countDownRound(world, id))
    else if (round < rounds) playTurn(false)
  }
  return sum(ways.map(({ chance }) => chance)) * (suffers(character, 'mortal') ? noJokerIn(now, rounds) : 1)
}
