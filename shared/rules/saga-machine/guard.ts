import type { Id } from '../../engine/records'
import { keepDice } from './dice'
import type { SagaWorld } from './game'
import { guardRolled } from './outcomes/rounds'
import { diceFor, netOf, type Modifier } from './pool'
import { countOf, defense, willpower } from './scores'
import type { State } from './state'

export type Guard = NonNullable<State['guard']>

/** The Defense roll: one die, with boons and banes but never critical, sets both of her TNs. */
export function rollGuard(world: SagaWorld, who: Id): Guard {
  const character = world.character(who)
  const modifiers: Modifier[] = []
  if (countOf(character, 'dazed')) modifiers.push({ source: 'Dazed', count: -1 })
  if (countOf(character, 'hidden')) modifiers.push({ source: 'Hidden', count: 1 })
  const net = netOf(modifiers)

  const brief = () => ({
    title: 'Defense roll',
    detail: [net ? `The ${net > 0 ? 'best die or pair' : 'lowest die'}, with nothing added` : 'The die alone'],
    total: { least: 1, most: net > 0 ? 20 : 10 },
  })
  const rolled = world.table.roll(world.table.key(who, 'defense'), {
    who,
    purpose: 'defense',
    dice: diceFor(net),
    sides: 10,
    brief,
  })
  const faces = 'faces' in rolled ? rolled.faces : []
  const { die, kept } = 'faces' in rolled ? keepDice(faces, net) : { die: rolled.total, kept: [] }
  const guard = { die, defense: die + defense(character), willpower: die + willpower(character) }
  world.report(guardRolled, { who, faces, kept, modifiers, ...guard })
  return guard
}
