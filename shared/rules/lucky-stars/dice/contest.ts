import type { Id } from '../../../engine/records'
import type { StarsWorld } from '../game'
import { traitName, type Trait } from '../names'
import { checkOf } from './pool'
import { contested, type Roll } from './roll-outcomes'
import { rollDecision, type RollOverride } from './rolls'

export interface Contender {
  who: Id
  trait: Trait
  modifier?: number
  override?: RollOverride
}

/** Makes two rolls, so that players who hold the dice are asked for both at once. */
export function rollBoth(world: StarsWorld, first: () => Roll, second: () => Roll): [Roll, Roll] {
  const rolls: Roll[] = []
  world.table.together([first, second], (roll) => rolls.push(roll()))
  const [one, other] = rolls
  if (!one || !other) throw new Error('A roll was neither made nor asked for.')
  return [one, other]
}

const withoutLuck = (one: Contender): Contender => ({ ...one, override: { ...one.override, luck: false } })

/** Real dice never tie this often. The fixed dice of a preview would tie for ever. */
const MOST_TIES = 20

/** The higher total wins, and a tie is rolled again. Luck is spent on the first roll alone. */
export function contest(world: StarsWorld, challenger: Contender, defender: Contender, ties = 0): Id {
  const roll = ({ who, trait, modifier = 0, override }: Contender, other: Id) => {
    const check = checkOf(world.character(who), trait, undefined, [{ source: 'Modifier', value: modifier }])
    return rollDecision(world, who, 'test', check, { title: `Contested ${traitName(trait)}`, other, override })
  }
  const rolls = rollBoth(
    world,
    () => roll(challenger, defender.who),
    () => roll(defender, challenger.who),
  )
  world.report(contested, { rolls })
  if (rolls[0].total === rolls[1].total && ties < MOST_TIES)
    return contest(world, withoutLuck(challenger), withoutLuck(defender), ties + 1)
  return rolls[0].total > rolls[1].total ? challenger.who : defender.who
}
