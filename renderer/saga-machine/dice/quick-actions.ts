import type { Component } from 'vue'
import { ArrowUpFromLine, Crosshair, Dices, Shield } from '@lucide/vue'
import { isMechanical, isVehicle } from '@shared/engine/bodies'
import { LIMITS } from '@shared/engine/records/limits'
import { react } from '@shared/rules/saga-machine/combat/attack-commands'
import { chanceToBeat, reactionsOf, tnRaisedBy } from '@shared/rules/saga-machine/combat/defense'
import { REACTION_NAMES, reactionWords } from '@shared/rules/saga-machine/combat/round-outcomes'
import { CONDITION_RULES } from '@shared/rules/saga-machine/conditions/condition-rules'
import { whyNoReaction } from '@shared/rules/saga-machine/conditions/conditions'
import { focusable, whyNoStanding } from '@shared/rules/saga-machine/conditions/recovery'
import { focus, stand } from '@shared/rules/saga-machine/conditions/recovery-commands'
import { notationOf } from '@shared/rules/saga-machine/dice/notation'
import { oddsOf, passing } from '@shared/rules/saga-machine/dice/odds'
import { panicSpec } from '@shared/rules/saga-machine/dice/panic'
import { facePanic, waivePanic } from '@shared/rules/saga-machine/dice/panic-commands'
import { poolFor, type TestSpec } from '@shared/rules/saga-machine/dice/pool'
import { test } from '@shared/rules/saga-machine/dice/test-commands'
import { boonMarks, modifierWords } from '@shared/rules/saga-machine/dice/test-outcomes'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import type { Stat } from '@shared/rules/saga-machine/names'
import { countOf } from '@shared/rules/saga-machine/sheet/scores'
import type { Action } from '../../actions/actions'
import { send } from '../../campaign/writes'
import { apTerms } from '../combat/ap-terms'
import { reloadsOf } from '../combat/reloads'
import { sagaKeys } from '../keys'
import { useSaga } from '../records'
import { amendmentsOf, type TestLine } from './amendments'
import { oddsWords } from './odds-words'
import { shownPanic } from './shown-panic'

/** A line under "Quick tests". */
export interface QuickAction extends Omit<Action, 'group'> {
  icon: Component
  terms?: string
  odds?: number
  /** Waves an offer away. */
  waive?(): unknown
}

/** It as an action, and for an offer a second that waves it away. */
export function withWaiver({ waive, ...action }: QuickAction): Action[] {
  const take = { ...action, group: 'Tests' }
  if (!waive) return [take]
  const keys = action.keys && sagaKeys('panic.skip')
  return [take, { id: `${action.id}.waive`, label: `Skip the ${action.label}`, group: 'Tests', keys, run: waive }]
}

/** A test's terms and odds, for the character as they are now. */
export function termsOf(character: SagaCharacter, spec: TestSpec) {
  const pool = poolFor(character, spec)
  const odds = oddsOf(pool, spec.tn)
  return {
    icon: Dices,
    terms: `${notationOf(spec)} ${boonMarks(pool.net)}`.trim(),
    odds: passing(odds),
    explain: [...oddsWords(odds), ...pool.modifiers.map(modifierWords)].join('\n'),
  }
}

export function panicsOf(character: SagaCharacter): QuickAction[] {
  const { id: who, state } = character
  if (isMechanical(character.sheet.body)) return []
  const shown = state.panics.length ? shownPanic() : undefined
  return state.panics.map((panic, i) => ({
    id: `panic.${i}`,
    keys: shown?.who === who && shown.place === i ? sagaKeys('panic') : undefined,
    run: () => send(facePanic, { who, offer: panic.id }),
    waive: () => send(waivePanic, { who, offer: panic.id }),
    ...(panic.failed
      ? { label: 'Panic table', icon: Dices, terms: `d10 + Stress ${state.stress}` }
      : { label: 'Panic test', ...termsOf(character, panicSpec(panic)) }),
  }))
}

function recoveries(character: SagaCharacter): QuickAction[] {
  const who = character.id
  const terms = apTerms(character, useSaga().campaign.settings.actionAp)
  const focuses = focusable(character).map(({ kind, subject }, i) => ({
    id: `focus.${i}`,
    label: `Focus: ${CONDITION_RULES[kind].name}${subject && ` (${subject})`}`,
    icon: Crosshair,
    terms,
    keys: i ? undefined : sagaKeys('focus'),
    explain: `Clears one ${CONDITION_RULES[kind].name}.`,
    run: () => send(focus, { who, kind, subject }),
  }))
  if (!countOf(character, 'prone')) return focuses
  const unable = whyNoStanding(character)
  const rise = {
    id: 'stand',
    label: 'Stand',
    icon: ArrowUpFromLine,
    terms,
    keys: sagaKeys('stand'),
    run: () => send(stand, { who }),
  }
  return [...focuses, { ...rise, disabled: unable !== null, explain: unable ?? 'Clears one Prone.' }]
}

function quickTest(character: SagaCharacter, name: string, stat: Stat, boons = 0): QuickAction {
  const spec = { stat, tn: 10, extra: boons ? [{ source: 'Situation', count: boons }] : [] }
  const typed = `${notationOf(spec)} ${'⊖'.repeat(Math.min(-boons, LIMITS.dice))}`
  return {
    id: `quick.${stat}`,
    label: name,
    ...termsOf(character, spec),
    run: () => send(test, { who: [character.id], test: typed, name }),
  }
}

/** What the character's state calls for. */
export function quickActions(character: SagaCharacter): QuickAction[] {
  if (isVehicle(character)) return recoveries(character)
  const desires = countOf(character, 'desire')
  return [
    ...panicsOf(character),
    ...(desires ? [quickTest(character, 'Resist Desire', 'det', 1 - desires)] : []),
    ...recoveries(character),
    ...reloadsOf(character),
  ]
}

/** The tests that come up most. */
export const usualTests = (character: SagaCharacter): QuickAction[] => [
  quickTest(character, 'Notice', 'per'),
  quickTest(character, 'Lift or shove', 'str'),
  quickTest(character, 'Endure', 'end'),
]

/** The character's reactions in a fight. Straight after being hit, a reaction answers that hit. */
export function quickReactions(character: SagaCharacter, news: TestLine[]): QuickAction[] {
  const { id: who, name, state } = character
  const { defenseRoll } = state
  if (!defenseRoll || isVehicle(character)) return []
  const unable = whyNoReaction(character)
  const late = news.filter(({ data }) => data.other === who && !data.met?.taken).flatMap((line) => amendmentsOf(line))
  return reactionsOf(character, defenseRoll).map((option) => {
    const { reaction, fixed } = option
    const tn = defenseRoll[tnRaisedBy(reaction)]
    const answer = late.find(({ id }) => id === reaction)
    return {
      id: `react.${reaction}`,
      label: REACTION_NAMES[reaction],
      icon: Shield,
      keys: sagaKeys(`react.${reaction}`),
      odds: answer || unable || fixed ? undefined : chanceToBeat(tn, option),
      terms: answer?.figure ?? (fixed && !answer && !unable ? `TN ${fixed}` : undefined),
      disabled: answer ? answer.disabled : unable !== null,
      explain: answer?.explain ?? (unable ? `${name} is ${unable}.` : reactionWords(option, tn)),
      run: answer?.run ?? (() => send(react, { who, reaction })),
    }
  })
}
