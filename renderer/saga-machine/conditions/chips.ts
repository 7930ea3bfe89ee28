import {
  ArrowDownToLine,
  BatteryLow,
  BrickWall,
  ChevronsUp,
  Crosshair,
  Droplet,
  EyeOff,
  Ghost,
  Grab,
  Heart,
  Link,
  Orbit,
  Skull,
  Tag,
  Zap,
  ZapOff,
} from '@lucide/vue'
import type { Component } from 'vue'
import { intervalWords, timingWords } from '@shared/engine/actions/words'
import { spanText } from '@shared/engine/clock'
import { capitalised, listed } from '@shared/engine/text/phrase'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import { heldBy, holdersOf, isGrapple } from '@shared/rules/saga-machine/combat/grapple'
import { CONDITION_RULES } from '@shared/rules/saga-machine/conditions/condition-rules'
import { hasTrait, type Effect } from '@shared/rules/saga-machine/conditions/effects'
import { endingWords, timeLeft, traitBrief, traitWords } from '@shared/rules/saga-machine/deck/card-words'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { DAMAGE_NAMES } from '@shared/rules/saga-machine/names'
import { isExhausted } from '@shared/rules/saga-machine/sheet/scores'
import type { Condition, ConditionKind } from '@shared/rules/saga-machine/sheet/state'
import { worldOf } from '../../campaign/store'
import type { Chip } from '../../encounter/tracker/ConditionChips.vue'
import { TRAY_TYPES } from '../combat/damage-types'

export const CONDITION_ICONS: Record<ConditionKind, Component> = {
  bleeding: Droplet,
  dying: Skull,
  stunned: Zap,
  dazed: Orbit,
  prone: ArrowDownToLine,
  hindered: Link,
  disabled: ZapOff,
  hidden: EyeOff,
  bolstered: ChevronsUp,
  fear: Ghost,
  desire: Heart,
  fixation: Crosshair,
}

export const explainCondition = (kind: ConditionKind) =>
  `${CONDITION_RULES[kind].effect}.\nEnds: ${CONDITION_RULES[kind].ends}.`

const namesOf = (people: SagaCharacter[]) => listed(people.map(({ name }) => name))

/** "by Thug 1", or else the condition's own subject. */
export function subjectOf(character: SagaCharacter, condition: Condition): string {
  const holders = isGrapple(condition) ? holdersOf(worldOf(sagaMachine), character) : []
  return holders.length ? `by ${namesOf(holders)}` : condition.subject
}

function holdChips(character: SagaCharacter): Chip[] {
  const held = character.state.holding ? namesOf(heldBy(worldOf(sagaMachine), character)) : ''
  const explain = `Has ${held} in a grapple.\nEnds: with an Escape, or on letting go, falling or leaving.`
  return held ? [{ text: 'Holding', left: held, icon: Grab, explain }] : []
}

function conditionChip(character: SagaCharacter, condition: Condition): Chip {
  const { kind, count, type } = condition
  const { name, brief } = CONDITION_RULES[kind]
  const about = kind === 'bleeding' && type !== 'fat' ? DAMAGE_NAMES[type] : subjectOf(character, condition)
  return {
    text: count > 1 ? `${name} ${count}` : name,
    left: about || brief,
    icon: CONDITION_ICONS[kind],
    explain: `${name}${about && ` (${about})`}\n${explainCondition(kind)}`,
  }
}

/** The time left, or else how often it strikes. */
export function timeBrief(effect: Effect): string {
  const { minutesLeft, every } = effect.timing ?? {}
  return minutesLeft ? spanText(minutesLeft) : timeLeft(effect) || (every ? intervalWords(every) : '')
}

/** A hazard has the icon of the damage that it does. */
export function effectIcon(effect: Effect): Component {
  const harm = effect.timing?.steps.find((step) => step.kind === 'damage')
  return TRAY_TYPES.find(({ id }) => id === harm?.type)?.icon ?? (hasTrait(effect, 'cover') ? BrickWall : Tag)
}

function effectChip(effect: Effect): Chip {
  const { card, title, traits, note, body } = effect
  return {
    text: card && traits.length ? traits.map((trait) => traitBrief(trait, body)).join(', ') : title,
    left: timeBrief(effect),
    icon: effectIcon(effect),
    glyph: card?.slice(-1),
    explain: [
      title,
      ...timingWords(sagaMachine.actions, effect.timing).map(capitalised),
      ...traits.map((trait) => traitWords(trait, body)),
      note,
      !effect.timing?.minutesLeft && endingWords(effect),
    ]
      .filter(Boolean)
      .join('\n'),
  }
}

const EXHAUSTED: Chip = {
  text: 'Exhausted',
  left: '',
  icon: BatteryLow,
  explain: 'Fatigue, with a Wound Total at Health or above: half Move, and ⊖ on physical tests.',
}

const DOOMED: Chip = {
  text: 'Doomed',
  left: 'dies this round',
  icon: Skull,
  explain: 'The Mortal Wound has drawn a Joker, so death comes when this round or the fight ends.',
}

/** Dying has a column of its own. */
export function chipsOf(character: SagaCharacter): Chip[] {
  const { conditions, effects, stress, dead, doomed } = character.state
  if (dead) return []
  return [
    ...(doomed ? [DOOMED] : []),
    ...conditions.filter(({ kind }) => kind !== 'dying').map((condition) => conditionChip(character, condition)),
    ...holdChips(character),
    ...effects.filter((effect) => !(doomed && hasTrait(effect, 'mortal'))).map(effectChip),
    ...(isExhausted(character) ? [EXHAUSTED] : []),
    ...(stress
      ? [
          {
            text: `Stress ${stress}`,
            left: '',
            explain: 'Allows a Stress ⊕ on a test. It ends with a safe day’s rest.',
          },
        ]
      : []),
  ]
}
