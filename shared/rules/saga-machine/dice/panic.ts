import { isMechanical } from '../../../engine/bodies'
import { livingParty } from '../../../engine/clock'
import { rollSum } from '../../../engine/dice/table'
import { sameSide, type Id } from '../../../engine/records'
import { refuse } from '../../../engine/refusal'
import { stillThere } from '../combat/presence'
import { changeCondition } from '../conditions/conditions'
import type { SagaCharacter, SagaWorld } from '../game'
import { standing } from '../sheet/scores'
import type { State } from '../sheet/state'
import { panicked } from './panic-outcomes'
import { panicAt } from './panic-table'
import type { TestSpec } from './pool'
import { isSuccess, rollTest } from './tests'

export type PanicOffer = State['panics'][number]

export const panicSpec = ({ banes }: PanicOffer): TestSpec => ({
  stat: 'det',
  tn: 10,
  panic: true,
  extra: banes ? [{ source: 'The wound', count: -banes }] : [],
})

function offer(world: SagaWorld, who: Id, terms: Omit<PanicOffer, 'id'>): void {
  if (isMechanical(world.character(who).sheet.body)) return
  world.changeState(who, { panics: [...world.character(who).state.panics, { id: world.newId(), ...terms }] })
}

export const offerPanicTable = (world: SagaWorld, who: Id) => offer(world, who, { banes: 0, failed: true })

export function takeOffer(world: SagaWorld, who: Id, id: Id): PanicOffer {
  const { name, state } = world.character(who)
  const taken = state.panics.find((panic) => panic.id === id) ?? refuse(`${name} no longer faces that Panic.`)
  world.changeState(who, { panics: state.panics.filter((panic) => panic !== taken) })
  return taken
}

export function testPanic(world: SagaWorld, who: Id, taken: PanicOffer): void {
  if (!isSuccess(rollTest(world, who, 'test', panicSpec(taken)))) offerPanicTable(world, who)
}

function alliesInEarshot(world: SagaWorld, screamer: SagaCharacter): SagaCharacter[] {
  const fight = world.isFighting(screamer.id) ? world.encounter : null
  const present = fight
    ? stillThere(world, fight)
    : livingParty(world).filter(({ id, away }) => away === screamer.away && !world.isFighting(id))
  return present.filter((other) => other.id !== screamer.id && sameSide(other, screamer) && standing(other) === 'up')
}

export function rollPanicTable(world: SagaWorld, who: Id): void {
  const character = world.character(who)
  const { stress } = character.state
  const die = rollSum(world.table, who, 'panic', 1, 10)
  const { conditions, spreads } = panicAt(die + stress)
  world.report(panicked, { who, die, stress })
  for (const kind of ['fear', ...conditions] as const) changeCondition(world, who, { kind }, 1)
  if (spreads) for (const { id } of alliesInEarshot(world, character)) offer(world, id, { banes: 0 })
}
