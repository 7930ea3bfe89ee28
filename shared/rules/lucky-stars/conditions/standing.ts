import { harms } from '../../../engine/actions/timed-effects'
import { isMechanical, type Body } from '../../../engine/bodies'
import { listed } from '../../../engine/text/phrase'
import { dangerWords } from '../../../engine/text/sentences'
import { isSpared } from '../bodies/machines'
import type { StarsCharacter } from '../game'
import { HELD_CONDITIONS, type GivenCondition } from '../names'
import type { Effect, State, Wound } from '../sheet/state'
import { heldBy } from '../wounds/wound-types'
import { conditionName } from './condition-rules'

type Stated = { state: State; sheet?: { body: Body } }

/** A condition that stands by itself, as against one that a wound keeps up. */
export const conditionOf = ({ sheet, state }: Stated, kind: GivenCondition) =>
  isSpared(sheet?.body, kind) ? undefined : state.conditions.find((condition) => condition.kind === kind)

const HELD_KINDS = new Set<GivenCondition>(HELD_CONDITIONS)

/** A painkiller pauses a wound's Crippled and Restrained. */
const keptUpBy = (wound: Wound, { effects }: State) =>
  effects.some(({ painkiller }) => painkiller) ? heldBy(wound).filter((kind) => kind === 'bleeding') : heldBy(wound)

export function suffers({ sheet, state }: Stated, kind: GivenCondition): boolean {
  if (isSpared(sheet?.body, kind)) return false
  if (kind === 'unconscious' && state.vit === 0) return true
  for (const condition of state.conditions) if (condition.kind === kind) return true
  if (!HELD_KINDS.has(kind)) return false
  for (const wound of state.wounds) for (const held of keptUpBy(wound, state)) if (held === kind) return true
  return false
}

/** Every Bleeding, by the id of its wound or of its own condition. */
export const bleedings = ({ sheet, state }: Stated): { id: number; pressed: boolean }[] => [
  ...state.wounds.filter((wound) => heldBy(wound).includes('bleeding')),
  ...state.conditions.filter(({ kind }) => kind === 'bleeding' && !isSpared(sheet?.body, kind)),
]

export const restrainedParts = ({ state }: Stated): string[] => [
  ...new Set([
    ...state.wounds.filter((wound) => keptUpBy(wound, state).includes('restrained')).map(({ limb }) => limb ?? ''),
    ...state.conditions.filter(({ kind }) => kind === 'restrained').map(({ part }) => part),
  ]),
]

export function hasNoLegs(character: Stated): boolean {
  const parts = restrainedParts(character).join(', ').toLowerCase()
  return /\blegs\b/.test(parts) || (parts.includes('left leg') && parts.includes('right leg'))
}

export type Standing = 'up' | 'unconscious' | 'out' | 'dead'

/** A minion, a machine or a vehicle stops at 0 VIT. */
const hasStopped = ({ minion, sheet, state }: StarsCharacter) => state.vit === 0 && (minion || isMechanical(sheet.body))

export function standing(character: StarsCharacter): Standing {
  if (character.state.dead) return 'dead'
  if (hasStopped(character)) return 'out'
  return suffers(character, 'unconscious') ? 'unconscious' : 'up'
}

/** Dead, or a minion who has dropped: nothing more is rolled for them. */
export const isDown = (character: StarsCharacter) => character.state.dead !== null || hasStopped(character)

/** Why the character can take no physical action, or null if they can. */
export function whyHelpless(character: StarsCharacter): string | null {
  if (standing(character) !== 'up') return `${character.name} is ${standing(character)}.`
  const held = (['immobilized', 'pinned'] as const).find((kind) => suffers(character, kind))
  return held ? `${character.name} is ${conditionName(held)}, and can take no such action.` : null
}

export const isKeptUp = ({ state }: Stated, kind: GivenCondition) =>
  state.effects.some(({ conditions }) => conditions?.includes(kind))

/** The titles of the effects that the Ready and Hide actions give. An attack ends both. */
export const READY = 'Ready'
export const HIDING = 'Hiding'

export const readyOf = ({ state }: Stated) => state.effects.find(({ title }) => title === READY)

/** The effects that do their bearer harm from round to round. */
export const harmfulEachRound = ({ state }: Stated): Effect[] =>
  state.effects.filter(({ timing }) => timing?.every === 'round' && timing.steps.some(harms))

export const DANGERS = ['dying', 'bleeding', 'asphyxiating'] as const

export function danger(character: StarsCharacter): string | null {
  if (isDown(character)) return null
  const conditions = DANGERS.filter((kind) => suffers(character, kind)).map((kind) => conditionName(kind))
  const dangers = [...conditions, ...harmfulEachRound(character).map(({ title }) => dangerWords(title))]
  return dangers.length ? listed(dangers) : null
}

/** Outside a fight nobody has had a turn. */
export const canBeSurprised = (character: Stated) =>
  !character.state.hadTurn || suffers(character, 'immobilized') || suffers(character, 'unconscious')
