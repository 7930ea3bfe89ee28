import { sum } from '@shared/engine/dice/table'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { health, woundTotal } from '@shared/rules/saga-machine/sheet/scores'
import type { Glance } from '../../game-view'
import { chipsOf } from '../conditions/chips'

export function glance(character: SagaCharacter): Glance {
  const { injuries } = character.state
  const full = health(character)
  return {
    score: `${woundTotal(character)}/${full}`,
    harm: (['grave', 'wound', 'fatigue'] as const).map((kind) => ({
      kind,
      share: sum(injuries.filter((injury) => injury.kind === kind).map(({ value }) => value)) / full,
    })),
    chips: chipsOf(character),
  }
}
