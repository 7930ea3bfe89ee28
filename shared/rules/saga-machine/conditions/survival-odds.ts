import { seededTable } from '../../../engine/dice/seeded-table'
import type { Rolled, Table } from '../../../engine/dice/table'
import { World, type Source } from '../../../engine/world'
import { turns } from '../combat/rounds'
import { CARD_IDS, isJoker, JOKERS } from '../deck/cards'
import { cardsLeft, pileOf } from '../deck/deck'
import { judge, type Result } from '../dice/dice'
import { falls } from '../dice/odds'
import { poolFor } from '../dice/pool'
import type { Saga, SagaCharacter, SagaWorld } from '../game'
import { sagaMachine } from '../rule-set'
import { countOf, dyingTn, suffers } from '../sheet/scores'
import { faceDangers } from './dangers'

interface Branch {
  rolled: Rolled
  chance: number
}

/** A collapse test bears on nobody's survival, so it is always passed. */
const PASSED: Rolled = { total: Infinity, ticks: [] }

/** A Mortal Wound's Joker is reckoned apart, so this table never draws one. */
const tableThatRolls = (dying: Rolled): Table => ({
  ...seededTable({ die: () => 1, card: () => 'A♠' }),
  roll: (_key, { purpose }) => (purpose === 'dying' ? dying : PASSED),
})

/** One roll for each result that the Dying test can have, with the chance of that result. */
function branches(character: SagaCharacter): Branch[] {
  if (!countOf(character, 'dying')) return [{ rolled: PASSED, chance: 1 }]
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

/** The character after `act`, in a world that holds nobody else. */
function after(source: Source<Saga>, character: SagaCharacter, rolled: Rolled, act: (world: SagaWorld) => void) {
  const world = new World(sagaMachine, { ...source, characters: () => character }, tableThatRolls(rolled), 0)
  act(world)
  return world.character(character.id)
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
 * result of every Dying test through the real upkeep, so Bleeding raises the TN and a card's bane runs out on time.
 */
export function chanceToLive(source: Source<Saga>, character: SagaCharacter, rounds: number): number {
  const { id } = character
  const now = new World(sagaMachine, source, tableThatRolls(PASSED), 0)
  const fight = now.isFighting(id) ? now.encounter : null

  const playTurn = (patient: SagaCharacter, begun: boolean) =>
    after(source, patient, PASSED, (world) => {
      if (!begun) turns.startTurn(world, id)
      turns.endTurn(world, id)
    })

  function live(patient: SagaCharacter, left: number): number {
    if (patient.state.dead || patient.state.doomed) return 0
    if (!left) return 1
    return branches(patient).reduce((total, { rolled, chance }) => {
      const next = after(source, patient, rolled, (world) => faceDangers(world, id))
      return total + chance * live(fight && left > 1 ? playTurn(next, false) : next, left - 1)
    }, 0)
  }

  const start = fight && !fight.acted.includes(id) ? playTurn(character, fight.begun.includes(id)) : character
  return live(start, rounds) * (suffers(character, 'mortal') ? noJokerIn(now, rounds) : 1)
}
