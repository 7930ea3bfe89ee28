import type { Id } from '../../../engine/records'
import { PARALYSIS } from '../conditions/condition-rules'
import type { Saga, SagaCharacter, SagaWorld } from '../game'
import { countOf } from '../sheet/scores'
import type { State } from '../sheet/state'
import type { Cost } from './costs'

// A round's AP is counted for both paces at once, so a change of pace only swaps the two counts.

export const PACES = ['fast', 'slow'] as const

export const otherPace = (pace: State['pace']) => (pace === 'fast' ? 'slow' : 'fast')

/** What a pace gives. */
export const paceWords = (pace: State['pace'], { fastAp, slowAp }: Saga['settings']) =>
  pace === 'fast' ? `Before the NPCs, with ${fastAp} AP` : `After the NPCs, with ${slowAp} AP`

export const sectionOf = (character: SagaCharacter): State['pace'] | 'npc' =>
  character.side === 'party' ? character.state.pace : 'npc'

/** The AP for a round in which nothing is wrong with the character. */
export function fullAp(character: SagaCharacter, settings: Saga['settings'], section = sectionOf(character)): number {
  const bySection = { fast: settings.fastAp, npc: settings.npcAp, slow: settings.slowAp }
  return Math.max(0, bySection[section] + character.sheet.apAdjustment)
}

/** The most AP that the character can hold as they are. */
export function apCap(character: SagaCharacter): number {
  if (character.state.dead || character.state.unconscious || countOf(character, 'disabled') >= PARALYSIS) return 0
  return countOf(character, 'dying') ? 1 : Infinity
}

type Ap = Pick<State, 'ap' | 'apShift'>

const atOtherPace = ({ ap, apShift = 0 }: Ap) => Math.max(0, ap + apShift)

function bounded(own: number, other: number, cap = Infinity): Ap {
  const bound = (ap: number) => Math.min(Math.max(0, ap), cap)
  return { ap: bound(own), apShift: bound(other) - bound(own) }
}

export const NO_AP = { ap: 0, apShift: 0, apOwed: 0, apBeforeCap: null }

export function setAp(world: SagaWorld, who: Id): void {
  const character = world.character(who)
  const { settings } = world.campaign
  const taken = countOf(character, 'disabled') + character.state.apOwed
  const own = fullAp(character, settings) - taken
  const other = fullAp(character, settings, otherPace(character.state.pace)) - taken
  world.changeState(who, { ...NO_AP, ...bounded(own, other, apCap(character)) })
}

const afterSpending = (state: State, ap: number) => bounded(state.ap - ap, atOtherPace(state) - ap)

/** AP is counted only in a fight. Too little stops nothing, and leaves none. */
export function payAp(world: SagaWorld, who: Id, ap: number): Cost {
  const { state } = world.character(who)
  const cost = { ap: world.isFighting(who) ? ap : 0, hadAp: state.ap }
  if (cost.ap) world.changeState(who, afterSpending(state, ap))
  return cost
}

export const afterChangeOfPace = (state: State) => ({ ...bounded(atOtherPace(state), state.ap), apBeforeCap: null })

/**
 * AP that the GM set by hand stands, and only a new cause caps it. Taking that cause back returns what the cap took,
 * unless AP has been spent meanwhile.
 */
export function withApCapped(before: SagaCharacter, after: SagaCharacter): SagaCharacter {
  if (apCap(before) === apCap(after)) return after
  const { ap, apShift, apBeforeCap } = after.state
  const stillCapped = apBeforeCap && apCap(before) < Infinity && ap === Math.min(apBeforeCap.ap, apCap(before))
  if (!stillCapped && apCap(after) > apCap(before)) return after

  const whole = stillCapped ? apBeforeCap : { ap, apShift: apShift ?? 0 }
  const capped = bounded(whole.ap, atOtherPace(whole), apCap(after))
  const tookAny = capped.ap < whole.ap || atOtherPace(capped) < atOtherPace(whole)
  return { ...after, state: { ...after.state, ...(tookAny ? capped : whole), apBeforeCap: tookAny ? whole : null } }
}

/** For any change of state that can cap AP or lift a cap. */
export const changeAndCapAp = (world: SagaWorld, who: Id, change: Partial<State>) =>
  world.characters.save(withApCapped(world.character(who), world.changeState(who, change)))
