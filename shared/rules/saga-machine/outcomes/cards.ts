import { outcome } from '../../../engine/outcome'
import { joined, listed, say, toned } from '../../../engine/phrase'
import type { Id } from '../../../engine/records'
import { cardWords, ENDING_WORDS } from '../card-words'
import { CARDS, isWoundCard, type CardId, type WoundCardId } from '../cards'

export const cardDealt = outcome<{ who: Id; card: WoundCardId }>('cardDealt', ({ who, card }, cast) => {
  const { title, lasting } = CARDS[card]
  return {
    kind: 'card',
    text: say`${cast.name(who)} draws ${toned('grave', `${card} ${title}`)}`,
    detail: joined([...cardWords(CARDS[card]), lasting && ENDING_WORDS[lasting.until]]),
    seen: `${cast.name(who)} draws ${card} ${title}`,
  }
})

export const jokerFlipped = outcome<{ who: Id; cards: WoundCardId[] }>('jokerFlipped', ({ who, cards }, cast) => ({
  kind: 'card',
  text: say`${toned('grave', 'Joker')} for ${cast.name(who)}: ${listed(cards)}`,
  seen: `A Joker for ${cast.name(who)}`,
}))

export const mortalDrawn = outcome<{ who: Id; card: CardId }>('mortalDrawn', ({ who, card }, cast) => {
  const name = cast.name(who)
  return isWoundCard(card)
    ? { kind: 'card', text: say`${name}’s Mortal Wound draws ${card}: not yet`, seen: `${name} lingers` }
    : {
        kind: 'card',
        text: say`${name} draws a ${toned('wound', 'Joker')}, and dies when the round ends`,
        seen: `${name} is slipping away`,
      }
})
