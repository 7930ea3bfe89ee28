import {
  ArrowDownToLine,
  Ban,
  Bandage,
  BatteryLow,
  Biohazard,
  Brain,
  BrickWall,
  Droplet,
  Flame,
  Footprints,
  Ghost,
  HandGrab,
  Link,
  Moon,
  Orbit,
  Pin,
  ShieldHalf,
  Skull,
  Tag,
  TriangleAlert,
  Vibrate,
  Wind,
} from '@lucide/vue'
import type { Component } from 'vue'
import { harms } from '@shared/engine/actions/timed-effects'
import { effectWords, intervalWords } from '@shared/engine/actions/words'
import { spanText } from '@shared/engine/clock'
import { sum } from '@shared/engine/dice/table'
import { capitalised, counted, signed } from '@shared/engine/text/phrase'
import { reopeningWarning } from '@shared/rules/lucky-stars/combat/ap'
import { conditionsOf } from '@shared/rules/lucky-stars/conditions/afflictions'
import { CONDITION_RULES, conditionName, usualDuration } from '@shared/rules/lucky-stars/conditions/condition-rules'
import { conditionOf, isDown, restrainedParts } from '@shared/rules/lucky-stars/conditions/standing'
import { stressOver } from '@shared/rules/lucky-stars/conditions/stress'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import type { ConditionKind } from '@shared/rules/lucky-stars/names'
import { luckyStars } from '@shared/rules/lucky-stars/rule-set'
import type { Effect, Timer } from '@shared/rules/lucky-stars/sheet/state'
import { STRAIN_AP } from '@shared/rules/lucky-stars/wounds/wound-types'
import type { Chip } from '../../encounter/tracker/ConditionChips.vue'
import { dressingOf, heldBy, holderFor } from '../records'

export const CONDITION_ICONS: Record<ConditionKind, Component> = {
  asphyxiating: Wind,
  bleeding: Droplet,
  confused: Orbit,
  crippled: Footprints,
  dying: Skull,
  fatigued: BatteryLow,
  frightened: Ghost,
  immobilized: Ban,
  pinned: Pin,
  prone: ArrowDownToLine,
  restrained: Link,
  shaken: Vibrate,
  sick: Biohazard,
  stressed: Brain,
  unconscious: Moon,
}

const EXPOSES = 'Δ Attackers are offered an advantage.'

export const marked = (name: string, exposes = false) => (exposes ? `${name} Δ` : name)

export function explainCondition(kind: ConditionKind): string {
  const { line, stress, exposes } = CONDITION_RULES[kind]
  const lasts = usualDuration(kind)
  return [line, stress && `It comes with ${stress} Stress.`, lasts && `It usually lasts ${lasts}.`, exposes && EXPOSES]
    .filter(Boolean)
    .join('\n')
}

export const explainEffect = (effect: Effect): string =>
  effectWords(luckyStars.actions, effect).map(capitalised).join('\n')

export const timeLeft = (timer?: Timer | null) => (timer ? counted(timer.rounds, 'round') : '')

export function effectIcon({ shield, cover, timing }: Effect): Component {
  if (shield) return ShieldHalf
  if (cover) return BrickWall
  if (timing?.steps.some((step) => step.kind === 'damage' && step.type === 'burn')) return Flame
  return timing?.steps.some(harms) ? TriangleAlert : Tag
}

/** What is shown of an effect's time when no rounds are counted: how long it lasts, or else how often it strikes. */
export function effectTime({ timing, until, attributeDamage, attributes }: Effect): string {
  if (attributeDamage) return signed(sum(Object.values(attributes)))
  if (timing?.minutesLeft) return spanText(timing.minutesLeft)
  if (timing?.every) return timing.rounds ? `every ${timing.rounds} rounds` : intervalWords(timing.every)
  return until === 'turn' ? 'until their turn' : ''
}

function aside(character: StarsCharacter, kind: ConditionKind): string {
  if (kind === 'stressed') return stressOver(character) ? `−${stressOver(character)}` : 'no Luck'
  if (kind === 'restrained') return restrainedParts(character).filter(Boolean).join(', ')
  const holder = kind === 'pinned' && holderFor(character)
  if (holder) return `by ${holder.name}`
  const own = conditionOf(character, kind)
  return own?.retching ? 'retching' : kind === 'asphyxiating' ? `target ${own?.target}` : timeLeft(own?.timer)
}

function warnings(character: StarsCharacter, fighting: boolean): Chip[] {
  const { spent } = character.state
  const dressing = dressingOf(character)
  const reopening = fighting && reopeningWarning(character, STRAIN_AP)
  const chips: Chip[] = []
  if (reopening) {
    const text = spent === STRAIN_AP - 1 ? 'Next AP reopens' : `Reopens at ${STRAIN_AP} AP`
    chips.push({ text, left: '', icon: TriangleAlert, explain: reopening })
  }
  if (dressing) {
    const explain = 'It needs AP on each of the medic’s turns, or it is lost.'
    chips.push({ text: `Dressing ${dressing.ap}/${dressing.needed}`, left: 'AP', icon: Bandage, explain })
  }
  const held = heldBy(character)
  if (held) {
    const explain = `Holds ${held.name} Pinned in a grapple.`
    chips.push({ text: 'Holding', left: held.name, icon: HandGrab, explain })
  }
  return chips
}

/** Bleeding and Dying have a column of their own. */
export function chipsOf(character: StarsCharacter, fighting: boolean): Chip[] {
  if (isDown(character)) return []
  return [
    ...warnings(character, fighting),
    ...conditionsOf(character)
      .filter((kind) => kind !== 'bleeding' && kind !== 'dying')
      .map((kind) => ({
        text: marked(conditionName(kind), CONDITION_RULES[kind].exposes),
        left: aside(character, kind),
        icon: CONDITION_ICONS[kind],
        explain: `${conditionName(kind)}\n${explainCondition(kind)}`,
      })),
    ...character.state.effects.map((effect) => ({
      text: marked(effect.title, effect.exposes),
      left: effect.shield ? `${effect.shield.points} left` : timeLeft(effect.timer) || effectTime(effect),
      icon: effectIcon(effect),
      explain: `${effect.title}\n${explainEffect(effect)}`.trim(),
    })),
  ]
}
