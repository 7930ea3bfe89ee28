import type { Parse } from '../../../command-bar/grammar'
import { idsOf, namesFor } from '../../../command-bar/words'
import { order } from '../../../engine/command'
import { abbreviates, wordsOf } from '../../../roster/name-matching'
import type { SagaCharacter } from '../game'
import { cardNamed } from './card-search'
import { CARDS, WOUND_CARD_IDS } from './cards'
import { dealCard } from './deck-commands'

/** "8s", "queen of diamonds", "draws broken rib", "flips a card" */
export function readCard(words: string[], who: SagaCharacter[]): Parse[] {
  const [, verb, wanted = ''] =
    /^((?:draws?|flips?|card)(?: a| the)?(?: card)?(?: |$))?(.*)$/i.exec(words.join(' ')) ?? []
  if (!wanted) return [{ label: `Flip a card for ${namesFor(who)}`, order: order(dealCard, { who: idsOf(who) }) }]

  // "8 c" is on its way to being cutting damage. A title needs its verb, since some are also the names of conditions.
  const named = verb || !/^\d+ \S$/.test(wanted) ? cardNamed(wanted) : undefined
  const titled = (title: string) => verb && wanted.length >= 3 && abbreviates(wordsOf(wanted), wordsOf(title))
  return (named ? [named] : WOUND_CARD_IDS.filter((card) => titled(CARDS[card].title))).map((card) => ({
    label: `${card} ${CARDS[card].title} on ${namesFor(who)}`,
    order: order(dealCard, { who: idsOf(who), card }),
  }))
}
