import { isMechanical } from '@shared/engine/bodies'
import { counted } from '@shared/engine/text/phrase'
import { effectsOf } from '@shared/rules/lucky-stars/combat/damage-outcomes'
import { chanceToHoldOn } from '@shared/rules/lucky-stars/conditions/dangers'
import { bleedings, harmfulEachRound, suffers } from '@shared/rules/lucky-stars/conditions/standing'
import { stressTerms, stressTotal } from '@shared/rules/lucky-stars/conditions/stress'
import { exactPercent } from '@shared/rules/lucky-stars/dice/odds'
import { figure, sumOf } from '@shared/rules/lucky-stars/dice/roll-outcomes'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { addUp, score, scoreTerms, type Score, type Scored } from '@shared/rules/lucky-stars/sheet/scores'
import type { State, Wound } from '@shared/rules/lucky-stars/sheet/state'
import {
  canReopen,
  daysLeft,
  daysTender,
  dressingFor,
  effectBehind,
  hasReopened,
  woundName,
} from '@shared/rules/lucky-stars/wounds/wound-types'

// How each derived number comes about, for its note.

export const SCORE_NAMES: Record<Score, string> = {
  def: 'Max DEF',
  vit: 'Max VIT',
  threshold: 'Threshold',
  initiative: 'Initiative',
  ap: 'AP',
  speed: 'Speed',
  luck: 'Luck',
  grapple: 'Grapple',
}

export function explainScore(character: Scored, name: Score): string {
  const terms = scoreTerms(character, name)
  const value = score(character, name)
  return `${SCORE_NAMES[name]} ${figure(value)} = ${sumOf(terms)}${value > addUp(terms) ? `, and at least ${value}` : ''}`
}

export const explainStress = (character: StarsCharacter) =>
  [
    `Stress ${stressTotal(character)}${stressTotal(character) ? ` = ${sumOf(stressTerms(character))}` : ''}`,
    explainScore(character, 'threshold'),
  ].join('\n')

/** For someone Dying. `risks` names what can kill them besides the Dying check. */
export function holdingOn(character: StarsCharacter) {
  const bleeds = bleedings(character).some(({ pressed }) => !pressed)
  const others = [
    bleeds && 'the bleeding',
    suffers(character, 'asphyxiating') && 'the lack of air',
    ...harmfulEachRound(character).map(({ title }) => title),
  ]
  const risks = suffers(character, 'dying') ? others.filter(Boolean).join(' and ') : ''
  return {
    risks,
    words: `${exactPercent(chanceToHoldOn(character))} to live another round${risks && `, with ${risks}`}.`,
  }
}

/** With its bearer's `state`, it says so if an effect keeps it from healing. */
export function woundProgress(wound: Wound, state?: State): string {
  if (wound.dressed && state && effectBehind(wound, state)) return 'Not healing yet'
  if (isMechanical(wound.body)) return 'Needs repair'
  if (!wound.dressed) return hasReopened(wound) ? 'Reopened' : 'Undressed'
  return `${counted(daysLeft(wound) ?? 0, 'day')} to heal`
}

export function explainWound(wound: Wound): string {
  const { ap, target } = dressingFor(wound)
  return [
    `${woundName(wound)}${wound.subject && `: ${wound.subject}`}`,
    effectsOf(wound).join(', '),
    wound.dressed || isMechanical(wound.body)
      ? woundProgress(wound)
      : `${woundProgress(wound)}: it takes ${ap} AP and KNO against ${target}`,
    canReopen(wound) && `For ${counted(daysTender(wound), 'more day')}, a third AP in a round reopens it`,
  ]
    .filter(Boolean)
    .join('\n')
}
