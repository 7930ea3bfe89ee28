import {
  ArrowUpFromLine,
  Bandage,
  Bed,
  Crosshair,
  Hourglass,
  Scissors,
  Skull,
  Sprout,
  Syringe,
  Tag,
  Wrench,
  Zap,
} from '@lucide/vue'
import type { Component } from 'vue'
import { capitalised } from '@shared/engine/text/phrase'
import { REPAIR_NAMES } from '@shared/rules/saga-machine/deck/card-words'
import { isMechanical, type Body } from '@shared/engine/bodies'
import { CLOSE_UPS_OF, type CloseUp } from '@shared/art/close-ups'
import { isPart } from '@shared/art/parts'
import type { Ending } from '@shared/rules/saga-machine/conditions/effects'
import { printed, type Face } from '@shared/rules/saga-machine/deck/card-face'
import {
  CARDS,
  isJoker,
  isWoundCard,
  type InstantEffect,
  type WoundCardId,
} from '@shared/rules/saga-machine/deck/cards'

/** The cards that show something other than their part's own close-up. */
const OWN_PICTURES: Partial<Record<WoundCardId, CloseUp>> = {
  '7♠': 'spent',
  'J♠': 'lostArm',
  'Q♠': 'lostLeg',
  '2♥': 'jolt',
  '3♥': 'distracted',
  '4♥': 'dazed',
  '5♥': 'faceDown',
  '6♥': 'jolted',
  'J♥': 'alarmed',
  'Q♥': 'concussion',
  'A♦': 'faint',
  '2♦': 'headache',
  '4♦': 'shock',
  '5♦': 'startled',
  '9♦': 'shellShocked',
  '7♦': 'twoWounds',
  'A♣': 'spasm',
  '3♣': 'stars',
  '4♣': 'unguarded',
  '5♣': 'dropped',
  '6♣': 'twitch',
  '7♣': 'hourglass',
  '10♣': 'bloodLoss',
  'Q♣': 'brokenArm',
  'K♣': 'brokenLeg',
}

export function closeUpOf(face: Face) {
  const { part, body } = printed(face)
  if (!isPart(part)) return undefined
  const own = isWoundCard(face.card) && CARDS[face.card].part === part ? OWN_PICTURES[face.card] : undefined
  return CLOSE_UPS_OF[body][own ?? part]
}

interface EndingLook {
  label: string
  icon: Component
  heavy?: boolean
}

const ENDINGS: Record<Ending, EndingLook> = {
  turn: { label: 'Through next turn', icon: Hourglass },
  encounter: { label: 'For this fight', icon: Hourglass },
  minor: { label: 'Minor surgery', icon: Syringe },
  major: { label: 'Major surgery', icon: Scissors, heavy: true },
  regrowth: { label: 'Regrowth', icon: Sprout, heavy: true },
  removed: { label: 'Until removed', icon: Tag },
}

function endOfBlow(blow: InstantEffect | undefined, body: Body): EndingLook {
  const injures = blow?.kind === 'fatigue' || blow?.kind === 'secondWound'
  if (injures && isMechanical(body)) return { label: 'Until repaired', icon: Wrench }
  if (blow?.kind === 'stress' || blow?.kind === 'fatigue') return { label: 'Until rested', icon: Bed }
  if (blow?.kind === 'secondWound') return { label: 'Until healed', icon: Bandage }
  if (blow?.kind !== 'condition') return { label: 'Over at once', icon: Zap }
  if (blow.condition === 'prone') return { label: 'Until back up', icon: ArrowUpFromLine }
  return blow.condition === 'bleeding' || blow.condition === 'dying'
    ? { label: 'Until staunched', icon: Bandage }
    : { label: 'Until Focus', icon: Crosshair }
}

/** How the longest-lasting thing on a card ends. */
export function endingOf(face: Face): EndingLook | undefined {
  if (isJoker(face.card)) return undefined
  const { blows, lasting, body } = printed(face)
  if (!lasting) return endOfBlow(blows[0], body)
  const repair = isMechanical(body) && REPAIR_NAMES[lasting.until]
  if (repair) return { ...ENDINGS[lasting.until], label: capitalised(repair), icon: Wrench }
  const mortal = lasting.until === 'removed' && lasting.traits.some(({ kind }) => kind === 'mortal')
  return mortal ? { label: 'No cure', icon: Skull, heavy: true } : ENDINGS[lasting.until]
}
