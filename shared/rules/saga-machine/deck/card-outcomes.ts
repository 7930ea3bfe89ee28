import { outcome } from '../../../engine/outcome'
import type { Id } from '../../../engine/records'
import { joined, listed, plain, say, toned } from '../../../engine/text/phrase'
import { faceName, printed, type Face } from './card-face'
import { cardWords, endingWords } from './card-words'
import { isJoker, type CardId, type WoundCardId } from './cards'
import type { Flip } from './deck'

export interface CardDealt extends Face, Omit<Flip, 'dealt'> {
  who: Id
}

export const cardDealt = outcome<CardDealt>('cardDealt', (dealt, people) => {
  const { who, card, note, passed } = dealt
  const face = printed(dealt)
  const draws = say`${people.name(who)} ${card ? 'draws' : 'suffers'}`
  return {
    kind: 'card',
    text: say`${draws} ${toned('grave', faceName(dealt))}`,
    detail: joined([
      ...cardWords(face),
      note,
      face.lasting && endingWords({ ...face.lasting, body: face.body }),
      passed.length > 0 && `In place of ${listed(passed)}`,
    ]),
    seen: `${plain(draws)} ${faceName(dealt)}`,
  }
})

export const deckShuffled = outcome<null>('deckShuffled', () => ({ kind: 'card', text: ['The deck is shuffled'] }))

export const jokerFlipped = outcome<{ who: Id; cards: WoundCardId[] }>('jokerFlipped', ({ who, cards }, people) => ({
  kind: 'card',
  text: say`${toned('grave', 'Joker')} for ${people.name(who)}: ${listed(cards)}`,
  seen: `A Joker for ${people.name(who)}`,
}))

export const mortalDrawn = outcome<{ who: Id; card: CardId | null }>('mortalDrawn', ({ who, card }, people) => {
  const name = people.name(who)
  return !isJoker(card)
    ? { kind: 'card', text: say`${name}’s Mortal Wound draws ${card ?? 'no Joker'}: not yet`, seen: `${name} lingers` }
    : {
        kind: 'card',
        text: say`${name} draws a ${toned('wound', 'Joker')}, and dies when the round ends`,
        seen: `${name} is slipping away`,
      }
})
