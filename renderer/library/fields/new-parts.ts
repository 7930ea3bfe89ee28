import { libraryEffects } from '@shared/engine/actions/library'
import { effectsOfHazard, type ActionRules } from '@shared/engine/actions/rules'
import type { Check, Step } from '@shared/engine/actions/schema'
import type { GameTypes } from '@shared/engine/records'
import type { World } from '@shared/engine/world'

// What a form starts each new part with.

type Rules = ActionRules<GameTypes>

export const newCheck = ({ vocabulary }: Rules): Check => ({ stat: vocabulary.stats[0]?.id ?? '', against: 10 })

/** An effect's test starts as the one that the game's hazards call for. */
export const newEndurance = (rules: Rules): Check => ({
  ...(rules.hazards
    .flatMap(effectsOfHazard)
    .map((effect) => rules.effect.parse(effect).timing?.check)
    .find(Boolean) ?? newCheck(rules)),
})

const amount = (plus: number) => ({ dice: 0, sides: 6, plus })

export const newDamage = ({ vocabulary }: Rules) =>
  ({ kind: 'damage', amount: amount(2), type: vocabulary.damageTypes[0]?.id ?? '' }) satisfies Step

/** The effects that a step can give or end: the library's, and those of the game's hazards. */
export const knownEffects = (world: World) => [
  ...new Map(
    [...world.rules.actions.hazards.flatMap(effectsOfHazard), ...libraryEffects(world)].map((one) => [one.title, one]),
  ).values(),
]

export const STEP_LABELS: Record<Step['kind'], string> = {
  damage: 'Deals',
  heal: 'Heals',
  condition: 'Gives',
  clear: 'Ends',
  effect: 'Gives',
  endEffect: 'Ends',
  special: 'Also',
  note: 'Note',
}

/** Each kind of step that can be added, under the name that the menu gives it. */
export function newSteps(world: World): [label: string, step: Step][] {
  const { actions } = world.rules
  const condition = actions.vocabulary.conditions[0]?.id ?? ''
  const [effect] = knownEffects(world)
  const [special] = actions.vocabulary.specials
  const all: [string, Step | undefined][] = [
    ['Deal damage', newDamage(actions)],
    ['Heal', { kind: 'heal', amount: amount(2) }],
    ['Give a condition', { kind: 'condition', condition }],
    ['End a condition', { kind: 'clear', condition }],
    ['Give an effect', effect && { kind: 'effect', effect }],
    ['End an effect', effect && { kind: 'endEffect', title: effect.title }],
    ['Apply a rule of the game', special && { kind: 'special', special: special.id }],
    ['Write a note in the journal', { kind: 'note', text: '' }],
  ]
  return all.flatMap(([label, step]) => (step ? [[label, step]] : []))
}
