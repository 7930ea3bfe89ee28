import { z } from 'zod'
import type { Id } from '../../engine/records'
import { refuse } from '../../engine/refusal'
import type { DecisionKind } from '../../engine/table'
import { CARD_IDS, isWoundCard, WOUND_CARD_IDS, type CardId, type WoundCardId } from './cards'
import type { SagaWorld } from './game'
import { jokerFlipped } from './outcomes/cards'

export const drawPile = (discards: readonly CardId[]) => CARD_IDS.filter((card) => !discards.includes(card))

export const shuffle = (world: SagaWorld) => world.changeProps({ discards: [] })

export function discard(world: SagaWorld, card: CardId): void {
  world.changeProps({ discards: [...world.campaign.props.discards.filter((other) => other !== card), card] })
}

/** `onTable` are the cards of this same flip, which a reshuffle leaves out. */
export function draw(world: SagaWorld, who: Id, purpose: 'flip' | 'mortal', onTable: CardId[] = []): CardId {
  const { props, settings } = world.campaign
  if (settings.reshuffleEachFlip || props.discards.length >= CARD_IDS.length) world.changeProps({ discards: onTable })
  const from = drawPile(world.campaign.props.discards)
  const drawn = world.table.card(world.table.key(who, purpose), { who, purpose, from, deck: CARD_IDS })
  const card = CARD_IDS.find((id) => id === drawn) ?? refuse('That is not a card of this deck.')
  discard(world, card)
  return card
}

export interface JokerChoice {
  cards: WoundCardId[]
  attacker: Id | null
}

/** The GM may answer with any card, not only those on offer. */
export const jokerChoice: DecisionKind<JokerChoice, WoundCardId> = {
  type: 'joker',
  answer: z.enum(WOUND_CARD_IDS, 'That is not a card of this deck.'),
  fallback: ({ cards }) => cards[0] ?? 'A♠',
}

/** Flips the card for a Grave Wound. Each Joker is replaced by two more cards, and one of them all is chosen. */
export function flipCard(world: SagaWorld, who: Id, attacker: Id | null): WoundCardId {
  const onTable: CardId[] = []
  for (let due = 1; due > 0; due--) {
    const card = draw(world, who, 'flip', [...onTable])
    onTable.push(card)
    if (!isWoundCard(card)) due += 2
  }
  const cards = onTable.filter(isWoundCard)
  if (onTable.length === 1 && cards[0]) return cards[0]
  world.report(jokerFlipped, { who, cards })
  return world.table.decide(world.table.key(who, 'joker'), jokerChoice, who, { cards, attacker })
}
