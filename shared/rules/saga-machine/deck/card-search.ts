import type { Body } from '../../../engine/bodies'
import { fold } from '../../../engine/text/typed-text'
import { faceName, faceWords, printed } from './card-face'
import { endingWords, traitBrief } from './card-words'
import { isJoker, isWoundCard, type CardId, type WoundCardId } from './cards'

const SUIT_NAMES = Object.entries({ '♠': 'spades', '♥': 'hearts', '♦': 'diamonds', '♣': 'clubs' })
const RANK_NAMES: Partial<Record<string, string>> = { ace: 'A', jack: 'J', queen: 'Q', king: 'K' }
const INDEX = /^(ace|jack|queen|king|10|[2-9ajqk])\s*(?:of\s+)?(\S+)$/

const suitNamed = (word: string) => SUIT_NAMES.find(([suit, name]) => word === suit || name.startsWith(word))?.[0]

/** A card by its index, as someone would type or say it: `8♠`, `8s`, `10 h`, `queen of diamonds`. */
export function cardNamed(typed: string): WoundCardId | undefined {
  const [, rank = '', suit = ''] = INDEX.exec(fold(typed).trim()) ?? []
  const card = `${RANK_NAMES[rank] ?? rank.toUpperCase()}${suitNamed(suit)}`
  return isWoundCard(card) ? card : undefined
}

const wordsIn = (text: string) => fold(text).match(/[\p{L}\d]+|[♠♥♦♣]/gu) ?? []

function everythingOn(card: CardId, body?: Body): string {
  const { part, lasting } = printed({ card })
  const suit = SUIT_NAMES.find(([glyph]) => !isJoker(card) && card.endsWith(glyph))?.[1]
  const lasts = lasting
    ? [endingWords({ ...lasting, body }), ...lasting.traits.map((trait) => traitBrief(trait, body))]
    : []
  // Whoever types "joker" wants one, and must not be handed the Mortal Wound because it speaks of them.
  return [faceName({ card }), faceWords({ card, body }), part, suit, ...lasts].join(' ').replaceAll('Joker', '')
}

/** The cards that a search finds: the one with that index, then by name, then by anything else on them. */
export function searchCards(cards: readonly CardId[], query: string, body?: Body): CardId[] {
  const wanted = wordsIn(query)
  const fits = (text: string) => wanted.every((start) => wordsIn(text).some((word) => word.startsWith(start)))
  const named = cardNamed(query)
  return [
    ...new Set([
      ...cards.filter((card) => card === named),
      ...cards.filter((card) => fits(faceName({ card, body }))),
      ...cards.filter((card) => fits(everythingOn(card, body))),
    ]),
  ]
}
