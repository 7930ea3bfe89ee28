import { usualSteps, type Hazard } from '../../../engine/actions/rules'
import type { Step, Timing } from '../../../engine/actions/schema'
import { DAY } from '../../../engine/clock'
import type { DamageType } from '../names'

export const harm = (plus: number, type: DamageType): Step & { kind: 'damage' } => ({
  kind: 'damage',
  amount: { dice: 0, sides: 6, plus },
  type,
})

/** The number that is typed with it is its damage. An End test against `avoidedBy` avoids one interval's. */
function lasting(
  name: string,
  words: string[],
  [usual, type]: [number, DamageType],
  every: Timing['every'],
  avoidedBy?: number,
): Hazard {
  const check = avoidedBy === undefined ? {} : { check: { stat: 'end', against: avoidedBy } }
  return {
    name,
    words,
    number: { unit: 'damage', usual },
    ofTheLiving: type === 'fat' || type === 'tox',
    steps: (damage) => [
      { kind: 'effect', effect: { title: name, seen: true, timing: { every, ...check, steps: [harm(damage, type)] } } },
    ],
  }
}

export const HAZARDS: Hazard[] = [
  lasting('On fire', ['ablaze', 'catches fire'], [2, 'burn'], 'round'),
  lasting('Suffocating', ['no air', 'drowning', 'choking'], [2, 'fat'], 'round'),
  lasting('In vacuum', ['vacuum'], [3, 'fat'], 'round'),
  lasting('Starving', ['starves', 'starvation'], [2, 'fat'], DAY),
  lasting('Poisoned', ['poison'], [1, 'tox'], 'round', 12),
  lasting('Diseased', ['disease', 'sick'], [2, 'tox'], DAY, 10),
  {
    name: 'Fall',
    words: ['falls', 'fell'],
    number: { unit: 'yards', usual: 3 },
    steps: (yards) => [{ ...harm(yards, 'sm'), skipsArmor: true }],
  },
]

/** What the hazard of this name does at its usual strength. */
export const hazardSteps = (name: string): Step[] =>
  HAZARDS.filter((hazard) => hazard.name === name).flatMap(usualSteps)
