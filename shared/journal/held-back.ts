import type { JournalLine } from '../engine/journal'
import { serialOf, type Campaign } from '../engine/records'

/** While the GM keeps a card from the players, whatever has happened to its bearer since would give it away. */
export const isHeldBack = ({ holdCards, heldCards = [] }: Campaign, { id, who }: JournalLine) =>
  holdCards && heldCards.some((card) => serialOf(id) >= card.serial && who.includes(card.who))
