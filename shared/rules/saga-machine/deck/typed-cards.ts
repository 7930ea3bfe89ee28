import type { Parse } from '../../../command-bar/grammar'
import { idsOf, namesFor } from '../../../command-bar/words'
import { toRequest } from '../../../engine/command'
import { abbreviates, wordsOf } from '../../../roster/name-matching'
import type { SagaCharacter } from '../game'
import { cardNamed } from './card-search'
import { WOUND_CARD_IDS } from './cards'
import { dealCard } from './deck-commands'
import { cardTitle } from '../bodies/card-titles'

/** "8s", "queen of diamonds", "draws broken rib", "flips a card" */
export function readCard(words: string[], who: SagaCharacter[]): Parse[] {
  const [, verb, wanted = ''] =
    /^((?:draws?|flips?|card)(?: a| the)?(?: card)?(?: |$))?(.*)$/i.exec(words.join(' ')) ?? []
  if (!wanted) return [{ label: `Flip a card for ${namesFor(who)}`, request: toRequest(dealCard, { who: idsOf(who) }) }]

  // "8 c" is on its way to being cutting damage. A title needs its verb, since some are also the names of conditions.
  const named = verb || !/^\d+ \S$/.test(wanted) ? cardNamed(wanted) : undefined
  const body = who[0]?.sheet.body
  const titled = (title: string) => verb && wanted.length >= 3 && abbreviates(wordsOf(wanted), wordsOf(title))
  return (named ? [named] : WOUND_CARD_IDS.filter((card) => [cardTitle(card), cardTitle(card, body)].some(titled))).map(
    (card) => ({
      label: `${card} ${cardTitle(card, body)} on ${namesFor(who)}`,
      request: toRequest(dealCard, { who: idsOf(who), card }),
    }),
  )
}
