import type { Hazard } from '../../../engine/actions/rules'
import type { Timing } from '../../../engine/actions/schema'
import { DAY, HOUR } from '../../../engine/clock'
import { LIMITS } from '../../../engine/records/limits'
import { ATTRIBUTES, ROUNDS_IN_A_MINUTE, type DamageType, type GivenCondition } from '../names'
import { condition, damage, dice, gives, ONE, special, type EffectDraft } from './steps'

export const ON_FIRE = 'On fire'

const ROUNDS = { unit: 'rounds apart', usual: 1 }

type Interval = Pick<Timing, 'every' | 'rounds'>

const everyRounds = (rounds: number): Interval =>
  rounds % ROUNDS_IN_A_MINUTE === 0
    ? { every: rounds / ROUNDS_IN_A_MINUTE }
    : { every: 'round', rounds: rounds > 1 ? rounds : undefined }

const lasting = (
  name: string,
  words: string[],
  effect: (number: number) => Partial<EffectDraft>,
  number?: Hazard['number'],
): Hazard => ({
  name,
  words,
  number,
  steps: (given) => [gives({ ...effect(given), title: name })],
})

const oneVit = (type: DamageType, nonLethal?: true) => damage(ONE, type, { skipsArmor: true, nonLethal })

/** Each failed FORT check is the next of: Fatigued, a minor burn, and then 1 VIT. */
const ladder = (interval: Interval, against: number, type: DamageType): Timing => ({
  ...interval,
  check: { stat: 'fort', against },
  worsens: true,
  steps: [special('fatigue'), special('minorBurn'), oneVit(type, true)],
})

const extreme = (exposure: DamageType, conditions: GivenCondition[]) => (rounds: number) => ({
  exposure,
  conditions,
  timing: { ...everyRounds(rounds), steps: [oneVit(exposure)] },
})

const weather = (kind: string, exposure: DamageType, words: string[]): Hazard[] => [
  lasting(`Mild ${kind}`, [], () => ({ exposure, timing: ladder({ every: HOUR }, 6, exposure) })),
  lasting(`Harsh ${kind}`, words, () => ({ exposure, timing: ladder({ every: 10 }, 8, exposure) })),
  lasting(`Severe ${kind}`, [], (target) => ({ exposure, timing: ladder(everyRounds(3), target, exposure) }), {
    unit: 'to pass',
    usual: 10,
  }),
  lasting(`Extreme ${kind}`, [], extreme(exposure, ['shaken']), ROUNDS),
]

const ofTheLiving = (hazard: Hazard): Hazard => ({ ...hazard, ofTheLiving: true })

const daily = (name: string, words: string[]) =>
  ofTheLiving(lasting(name, words, () => ({ timing: ladder({ every: DAY }, 8, 'physical') })))

export const HAZARDS: Hazard[] = [
  lasting(ON_FIRE, ['ablaze', 'catches fire'], () => ({
    timing: { every: 'round', steps: [damage(dice(1, 8), 'burn')] },
  })),
  {
    name: 'Fall',
    words: ['falls', 'fell'],
    number: { unit: 'feet', usual: 10 },
    steps: (feet) => [
      ...(feet < 10 ? [] : [damage(dice(Math.min(LIMITS.dice, Math.floor(feet / 10)), 6), 'physical')]),
      condition('prone'),
    ],
  },
  ...weather('heat', 'burn', ['overheating']),
  ...weather('cold', 'cold', ['freezing']),
  lasting('Extreme radiation', ['irradiated'], extreme('radiation', ['sick', 'fatigued']), ROUNDS),
  ofTheLiving(
    lasting('Foul air', ['fumes'], () => ({
      exposure: 'toxin',
      conditions: ['sick'],
      timing: { every: HOUR, worsens: true, steps: [special('fatigue'), oneVit('toxin', true)] },
    })),
  ),
  ofTheLiving(lasting('Unbreathable air', ['suffocating', 'drowning'], () => ({ conditions: ['asphyxiating'] }))),
  lasting('Vacuum', ['in vacuum', 'spaced'], extreme('cold', ['asphyxiating', 'shaken']), ROUNDS),
  { name: 'Decompression', words: ['decompresses'], steps: () => [special('decompression')] },
  daily('Starving', ['starves', 'starvation', 'hungry']),
  daily('Parched', ['thirsty', 'dehydrated']),
  daily('Sleepless', ['no sleep']),
  ...ATTRIBUTES.map((name) =>
    lasting(
      `${name.toUpperCase()} damage`,
      [],
      (points) => ({ attributeDamage: true, attributes: { [name]: -points } }),
      {
        unit: 'points',
        usual: 1,
      },
    ),
  ),
]
