import { CLOSE_UPS_OF, type CloseUp } from '../../../art/close-ups'
import { isPart } from '../../../art/parts'
import { isMechanical, type Body } from '../../../engine/bodies'
import { capitalised } from '../../../engine/text/phrase'
import type { Ending } from '../conditions/effects'
import { printed, type Face } from './card-face'
import { REPAIR_NAMES } from './card-words'
import { CARDS, isJoker, isWoundCard, type InstantEffect, type WoundCardId } from './cards'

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

export interface EndingLook {
  label: string
  icon:
    | 'time'
    | 'minor'
    | 'major'
    | 'regrowth'
    | 'removed'
    | 'repair'
    | 'rest'
    | 'bandage'
    | 'instant'
    | 'standing'
    | 'focus'
    | 'death'
  heavy?: boolean
}

const ENDINGS: Record<Ending, EndingLook> = {
  turn: { label: 'Through next turn', icon: 'time' },
  encounter: { label: 'For this fight', icon: 'time' },
  minor: { label: 'Minor surgery', icon: 'minor' },
  major: { label: 'Major surgery', icon: 'major', heavy: true },
  regrowth: { label: 'Regrowth', icon: 'regrowth', heavy: true },
  removed: { label: 'Until removed', icon: 'removed' },
}

function endOfBlow(blow: InstantEffect | undefined, body: Body): EndingLook {
  const injures = blow?.kind === 'fatigue' || blow?.kind === 'secondWound'
  if (injures && isMechanical(body)) return { label: 'Until repaired', icon: 'repair' }
  if (blow?.kind === 'stress' || blow?.kind === 'fatigue') return { label: 'Until rested', icon: 'rest' }
  if (blow?.kind === 'secondWound') return { label: 'Until healed', icon: 'bandage' }
  if (blow?.kind !== 'condition') return { label: 'Over at once', icon: 'instant' }
  if (blow.condition === 'prone') return { label: 'Until back up', icon: 'standing' }
  return blow.condition === 'bleeding' || blow.condition === 'dying'
    ? { label: 'Until staunched', icon: 'bandage' }
    : { label: 'Until Focus', icon: 'focus' }
}

/** How the longest-lasting thing on a card ends. */
export function endingOf(face: Face): EndingLook | undefined {
  if (isJoker(face.card)) return undefined
  const { blows, lasting, body } = printed(face)
  if (!lasting) return endOfBlow(blows[0], body)
  const repair = isMechanical(body) && REPAIR_NAMES[lasting.until]
  if (repair) return { ...ENDINGS[lasting.until], label: capitalised(repair), icon: 'repair' }
  const mortal = lasting.until === 'removed' && lasting.traits.some(({ kind }) => kind === 'mortal')
  return mortal ? { label: 'No cure', icon: 'death', heavy: true } : ENDINGS[lasting.until]
}
