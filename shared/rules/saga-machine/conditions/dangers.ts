import { sufferRound } from '../../../engine/actions/timed-effects'
import { sum } from '../../../engine/dice/table'
import type { Id } from '../../../engine/records'
import { listed } from '../../../engine/text/phrase'
import { dangerWords } from '../../../engine/text/sentences'
import { bleed } from '../combat/damage'
import { mortalDrawn } from '../deck/card-outcomes'
import { isJoker } from '../deck/cards'
import { drawForLife } from '../deck/deck'
import type { Result } from '../dice/dice'
import { rollTest } from '../dice/tests'
import type { SagaCharacter, SagaWorld } from '../game'
import { countOf, dyingTn, isDown, suffers } from '../sheet/scores'
import { heldRules } from './condition-rules'
import { afterStaunching, changeCondition } from './conditions'
import { hasTrait } from './effects'
import { endEffects, roundDangers } from './lasting-harm'

const DYING_BY_RESULT: Record<Result, number> = {
  'critical success': -1,
  success: 0,
  failure: 1,
  'critical failure': 2,
}

export function danger(character: SagaCharacter): string | null {
  if (isDown(character)) return null
  const dangers = heldRules(character.state).flatMap(({ name, danger }) => (danger ? name : []))
  if (suffers(character, 'mortal')) dangers.push('mortally wounded')
  dangers.push(...new Set(roundDangers(character).map(({ title }) => dangerWords(title))))
  return dangers.length ? listed(dangers) : null
}

/** The Dying test, then Bleeding. */
export function faceDyingAndBleeding(world: SagaWorld, who: Id): void {
  const character = world.character(who)
  const stillGoing = () => !isDown(world.character(who))
  if (countOf(character, 'dying')) {
    const { result } = rollTest(world, who, 'dying', { stat: 'end', tn: dyingTn(character) })
    changeCondition(world, who, { kind: 'dying' }, DYING_BY_RESULT[result])
  }
  const bleedings = character.state.conditions.filter(({ kind }) => kind === 'bleeding')
  for (const [type, ofType] of Map.groupBy(bleedings, ({ type }) => type)) {
    if (stillGoing()) bleed(world, who, type, sum(ofType.map(({ count }) => count)))
  }
}

/** What the start of a round does to someone in danger: Dying, Bleeding, effects such as fire, then a Mortal Wound's draw. */
export function faceDangers(world: SagaWorld, who: Id): void {
  const mortal = suffers(world.character(who), 'mortal')
  faceDyingAndBleeding(world, who)
  sufferRound(world, who)
  if (mortal && !isDown(world.character(who))) {
    const card = drawForLife(world, who)
    world.report(mortalDrawn, { who, card })
    if (isJoker(card)) world.changeState(who, { doomed: true })
  }
}

export function dealWithDanger(world: SagaWorld, who: Id): void {
  const harmful = roundDangers(world.character(who))
  endEffects(world, who, (effect) => harmful.includes(effect))
  const { conditions, effects } = world.character(who).state
  world.changeState(who, {
    conditions: afterStaunching(conditions),
    effects: effects.filter((effect) => !hasTrait(effect, 'mortal')),
    doomed: false,
  })
}
