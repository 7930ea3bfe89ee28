import { isMechanical, type Body } from '../../../engine/bodies'
import type { Place } from '../../../art/parts'
import { counted } from '../../../engine/text/phrase'
import type { Ending, Trait } from '../conditions/effects'
import type { ConditionKind } from '../sheet/state'
import { cardWords } from './card-words'
import { CARDS, isJoker, isWoundCard, type Card } from './cards'
import { cardTitle } from '../bodies/card-titles'

/** A card of the deck with whatever the GM has changed on it, or with `card: null` one that the GM wrote. An effect is one. */
export interface Face extends Place {
  card: string | null
  title?: string
  note?: string
  traits?: Trait[]
  until?: Ending
}

export const faceOf = ({ card, body, title, part, side, note, traits, until }: Face): Face => ({
  card,
  body,
  title,
  part,
  side,
  note,
  traits,
  until,
})

export type Printed = Required<Place> & Pick<Card, 'title' | 'lasting'> & Required<Pick<Card, 'blows'>>

/** What a face says and does: the GM's changes, and for the rest the card's own. */
export function printed(face: Face): Printed {
  const own = isWoundCard(face.card) ? CARDS[face.card] : undefined
  const { body = 'person' } = face
  const until = face.until ?? own?.lasting?.until
  return {
    title: face.title ?? (isWoundCard(face.card) ? cardTitle(face.card, body) : isJoker(face.card) ? 'Joker' : ''),
    part: face.part === undefined ? (own?.part ?? null) : face.part,
    side: face.side ?? null,
    body,
    blows: (own?.blows ?? []).filter(({ kind }) => kind !== 'panicBanes' || !isMechanical(body)),
    lasting: until && { until, traits: face.traits ?? own?.lasting?.traits ?? [] },
  }
}

const JOKER_WORDS = 'Two more cards are flipped, and the attacker chooses one.'

const GLOSSES: Partial<Record<ConditionKind, string>> = {
  bleeding: 'Each costs 1 fatigue a round',
  dying: 'The third is death',
  stunned: 'No action but Focus, no reactions',
  dazed: '1 bane ⊖ on every test',
  prone: 'Half Move, and easy to hit up close',
}

const glossOf = (kind: ConditionKind, body: Body) =>
  kind === 'bleeding' && isMechanical(body) ? 'It leaks: each costs 1 fatigue a round' : GLOSSES[kind]

const spelledOut = (sentence: string) =>
  sentence.replace(/^(⊖+|⊕+)/, (marks) => `${counted(marks.length, marks.includes('⊖') ? 'bane' : 'boon')} ${marks}`)

/** What is printed under the title, a sentence to a line. A card that only gives a condition has room to explain it. */
export function faceWords(face: Face): string {
  if (isJoker(face.card)) return face.note ?? JOKER_WORDS
  const card = printed(face)
  const sentences = cardWords(card).map(spelledOut)
  const [blow] = card.blows
  const gloss = sentences.length === 1 && blow?.kind === 'condition' ? glossOf(blow.condition, card.body) : undefined
  return [...sentences.concat(gloss ?? []).map((sentence) => `${sentence}.`), face.note].filter(Boolean).join('\n')
}

/** "Q♦ Crushed Hand (left)" */
export function faceName(face: Face): string {
  const { title, side } = printed(face)
  return [isWoundCard(face.card) && face.card, title, side && `(${side})`].filter(Boolean).join(' ')
}

/** The rank and suit in a card's corner. A card from outside the 52 has a star. */
export function indexOf(card: string | null): { rank: string; suit: string; red: boolean } {
  if (!isWoundCard(card)) return { rank: '', suit: '★', red: isJoker(card) }
  const suit = card.slice(-1)
  return { rank: card.slice(0, -1), suit, red: suit === '♥' || suit === '♦' }
}
