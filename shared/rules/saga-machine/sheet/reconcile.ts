import { isVehicle } from '../../../engine/bodies'
import { deathNow } from '../../../engine/death'
import { firedAfterEdit } from '../combat/ammunition'
import { withApCapped } from '../combat/ap'
import { DEATH, withCondition } from '../conditions/conditions'
import { injuriesAfter } from '../conditions/lasting-harm'
import type { SagaCharacter, SagaWorld } from '../game'
import { countOf, defense, suffers, willpower } from './scores'
import type { Condition } from './state'
import { effectOn, injuryOn } from '../bodies/card-titles'
import { withoutUsualNumbers } from '../bodies/vehicles'

const merged = (conditions: Condition[]) =>
  conditions.reduce<Condition[]>(
    (list, condition) => (condition.count ? withCondition(list, condition, condition.count) : list),
    [],
  )

/** Keeps what the GM has typed in step with itself. Three Dying is still death, and raising the dead ends it. */
export function reconcile(world: SagaWorld, character: SagaCharacter, before: SagaCharacter | null): SagaCharacter {
  const { state } = character
  const { body } = character.sheet
  const raised = Boolean(before?.state.dead) && !state.dead
  const dying = countOf(character, 'dying')
  const spared = before !== null && countOf(before, 'dying') >= DEATH && dying < DEATH
  const dies = dying >= DEATH && !raised
  const conditions = merged(state.conditions)
  const tn = (one: SagaCharacter, score: typeof defense) =>
    score(one) + (isVehicle(one) ? 0 : (state.defenseRoll?.die ?? 0))
  const rise = (score: typeof defense) => (before ? tn(character, score) - tn(before, score) : 0)

  const after: SagaCharacter = {
    ...character,
    sheet: withoutUsualNumbers(character.sheet),
    state: {
      ...state,
      injuries: injuriesAfter(before?.state.effects ?? [], state)
        .filter(({ value }) => value > 0)
        .map((injury) => ({
          ...injuryOn(body, before?.sheet.body ?? body, injury),
          id: injury.id || world.newId(),
          minute: injury.minute ?? world.campaign.minute,
        })),
      effects: state.effects.map((effect) => ({ ...effectOn(body, effect), id: effect.id || world.newId() })),
      conditions: raised && dying >= DEATH ? conditions.filter(({ kind }) => kind !== 'dying') : conditions,
      dead: spared ? null : (state.dead ?? (dies ? deathNow(world) : null)),
      ...(before && state.fired && { fired: firedAfterEdit(before, character) }),
      doomed: state.doomed && suffers(character, 'mortal'),
      defenseRoll: state.defenseRoll && {
        ...state.defenseRoll,
        defense: Math.max(0, state.defenseRoll.defense + rise(defense)),
        willpower: Math.max(0, state.defenseRoll.willpower + rise(willpower)),
      },
    },
  }
  return before ? withApCapped(before, after) : after
}
