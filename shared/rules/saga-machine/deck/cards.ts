import type { Part } from '../../../art/parts'
import type { Effect, Ending, Trait } from '../conditions/effects'
import { MENTAL, type Stat, type Use } from '../names'
import type { ConditionKind } from '../sheet/state'

export const DECK_NAME = 'Grave Wound deck'

const SUITS = ['♠', '♥', '♦', '♣'] as const
const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const
export const JOKERS = ['Joker 1', 'Joker 2'] as const

export type WoundCardId = `${(typeof RANKS)[number]}${(typeof SUITS)[number]}`
export type CardId = WoundCardId | (typeof JOKERS)[number]

export const WOUND_CARD_IDS = SUITS.flatMap((suit) => RANKS.map((rank): WoundCardId => `${rank}${suit}`))
export const CARD_IDS: CardId[] = [...WOUND_CARD_IDS, ...JOKERS]
/** One of each face: the two Jokers look alike. */
export const FACE_IDS: CardId[] = [...WOUND_CARD_IDS, JOKERS[0]]

export const isWoundCard = (card: string | null): card is WoundCardId => WOUND_CARD_IDS.some((id) => id === card)

export const isJoker = (card: string | null) => JOKERS.some((id) => id === card)

/** Something that a card does once, when it is dealt. */
export type InstantEffect =
  | { kind: 'condition'; condition: ConditionKind; count: number }
  | { kind: 'panicBanes'; count: number }
  | { kind: 'loseOneAp' | 'loseAllAp' | 'stress' | 'fatigue' | 'secondWound' | 'drop' | 'dropFromHand' | 'discharge' }

export interface Card {
  title: string
  part: Part
  blows?: InstantEffect[]
  /** What stays, and what ends it. */
  lasting?: { traits: Trait[]; until: Ending }
}

const gain = (condition: ConditionKind, count = 1): InstantEffect => ({ kind: 'condition', condition, count })
const panic = (count: number): InstantEffect => ({ kind: 'panicBanes', count })
const bane = (stat: Stat, count = 1): Trait => ({ kind: 'bane', stats: [stat], count })
const baneUsing = (use: Use, count = 1): Trait => ({ kind: 'baneUsing', use, count })
const fails = (use: Use): Trait => ({ kind: 'fails', use })
const halveMove: Trait = { kind: 'halveMove' }
const until = (ending: Ending, ...traits: Trait[]) => ({ traits, until: ending })

export const CARDS: Record<WoundCardId, Card> = {
  'A♠': { title: 'Winded', part: 'lungs', blows: [{ kind: 'loseOneAp' }] },
  '2♠': { title: 'Numb Arm', part: 'arm', lasting: until('turn', baneUsing('arm')) },
  '3♠': { title: 'Momentarily Blinded', part: 'eyes', lasting: until('turn', baneUsing('sight', 2)) },
  '4♠': { title: 'Stumble Backward', part: 'legs', blows: [gain('prone')] },
  '5♠': { title: 'Bloody Gash', part: 'flank', blows: [gain('bleeding')] },
  '6♠': { title: 'Concussive Blow', part: 'head', blows: [gain('dazed', 2)] },
  '7♠': { title: 'Exhausted', part: 'body', blows: [{ kind: 'fatigue' }] },
  '8♠': { title: 'Broken Rib', part: 'ribs', lasting: until('minor', bane('str')) },
  '9♠': { title: 'Broken Nose', part: 'nose', lasting: until('minor', bane('chr')) },
  '10♠': { title: 'Herniating Entrails', part: 'abdomen', lasting: until('minor', bane('end', 2)) },
  'J♠': { title: 'One-Armed', part: 'arm', lasting: until('regrowth', fails('arm')) },
  'Q♠': { title: 'One-Legged', part: 'leg', blows: [gain('prone')], lasting: until('regrowth', fails('leg')) },
  'K♠': {
    title: 'Makeshift Lobotomy',
    part: 'brain',
    lasting: until('major', { kind: 'bane', stats: ['chr', 'per'], count: 2 }),
  },

  'A♥': { title: 'Wobbly Leg', part: 'shin', lasting: until('turn', baneUsing('leg'), halveMove) },
  '2♥': { title: 'Jolt of Pain', part: 'nerves', blows: [gain('stunned')] },
  '3♥': { title: 'Distraction', part: 'mind', lasting: until('turn', { kind: 'noReactions' }) },
  '4♥': { title: 'Dazing Strike', part: 'head', blows: [gain('dazed')] },
  '5♥': { title: 'Face Down', part: 'face', blows: [gain('prone', 2)] },
  '6♥': { title: 'Stunned', part: 'mind', blows: [gain('stunned', 2)] },
  '7♥': { title: 'Broken Toes', part: 'toes', lasting: until('minor', halveMove) },
  '8♥': { title: 'Twisted Back', part: 'back', lasting: until('minor', bane('dex')) },
  '9♥': { title: 'Split Skull', part: 'skull', lasting: until('minor', bane('int')) },
  '10♥': { title: 'Broken Foot', part: 'foot', lasting: until('major', halveMove, bane('spd')) },
  'J♥': { title: 'Trauma Response', part: 'mind', blows: [gain('dazed', 2), panic(2)] },
  'Q♥': { title: 'Concussion', part: 'brain', blows: [gain('stunned', 3)] },
  'K♥': { title: 'Mortal Wound', part: 'vitals', lasting: until('removed', { kind: 'mortal' }) },

  'A♦': { title: 'Faint', part: 'body', lasting: until('turn', bane('str')) },
  '2♦': { title: 'Headache', part: 'head', lasting: until('turn', bane('int')) },
  '3♦': { title: 'Bloody Face', part: 'face', lasting: until('turn', bane('chr')) },
  '4♦': { title: 'Shock', part: 'body', lasting: until('turn', bane('end')) },
  '5♦': { title: 'Momentary Panic', part: 'mind', blows: [panic(1)] },
  '6♦': { title: 'Brush With Death', part: 'heart', blows: [gain('dying')] },
  '7♦': { title: 'Secondary Wound', part: 'flank', blows: [{ kind: 'secondWound' }] },
  '8♦': { title: 'Thunderstruck', part: 'ear', lasting: until('minor', bane('per')) },
  '9♦': { title: 'Shell Shocked', part: 'head', blows: [panic(2)], lasting: until('minor', bane('det')) },
  '10♦': {
    title: 'Broken Fingers',
    part: 'fingers',
    blows: [{ kind: 'dropFromHand' }],
    lasting: until('minor', baneUsing('hand')),
  },
  'J♦': { title: 'Gushing Blood', part: 'artery', blows: [gain('bleeding', 3)] },
  'Q♦': { title: 'Crushed Hand', part: 'hand', lasting: until('major', fails('hand')) },
  'K♦': {
    title: 'Spinal Break',
    part: 'spine',
    blows: [gain('prone')],
    lasting: until('major', { kind: 'cannotMove' }),
  },

  'A♣': { title: 'Spasm', part: 'nerves', lasting: until('turn', bane('dex')) },
  '2♣': { title: 'Sluggish', part: 'nerves', lasting: until('turn', bane('spd')) },
  '3♣': { title: 'Seeing Stars', part: 'eyes', lasting: until('turn', bane('per')) },
  '4♣': { title: 'Guard Down', part: 'mind', lasting: until('turn', bane('det')) },
  '5♣': { title: 'Disarmed', part: 'arm', blows: [{ kind: 'drop' }] },
  '6♣': { title: 'Accidental Discharge', part: 'hand', blows: [{ kind: 'discharge' }] },
  '7♣': { title: 'Lost Opportunity', part: 'body', blows: [{ kind: 'loseAllAp' }] },
  '8♣': { title: 'Overwhelmed', part: 'mind', blows: [{ kind: 'stress' }] },
  '9♣': { title: 'Debilitated', part: 'body', blows: [{ kind: 'stress' }, { kind: 'fatigue' }] },
  '10♣': { title: 'Makeshift Phlebotomy', part: 'artery', blows: [gain('bleeding', 2)] },
  'J♣': {
    title: 'Popped Eye',
    part: 'eye',
    lasting: until('regrowth', { kind: 'bane', stats: [...MENTAL], count: 1 }),
  },
  'Q♣': { title: 'Snapped Arm', part: 'arm', lasting: until('major', fails('arm')) },
  'K♣': { title: 'Shattered Leg', part: 'leg', lasting: until('major', { kind: 'crawl' }, fails('leg')) },
}

/** What stays of a card, with an id of 0. Null for one that is over at once. */
export function effectOfCard(card: WoundCardId): Effect | null {
  const { title, part, lasting } = CARDS[card]
  return lasting
    ? { id: 0, title, card, part, side: null, note: '', ...lasting, turns: 1, counting: false, regrown: 0 }
    : null
}
