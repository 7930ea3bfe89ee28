import { libraryEffects } from '../../../engine/actions/library'
import { isOutcome } from '../../../engine/outcome'
import type { PrintedCard } from '../../../print/cards'
import { bodyPlate, jokerPlate } from '../../../print/plate'
import type { SheetRules } from '../../../print/rules'
import { effectSchema, isImpairment } from '../conditions/effects'
import { faceOf, faceWords, indexOf, printed, type Face } from '../deck/card-face'
import { closeUpOf, endingOf } from '../deck/card-look'
import { cardDealt } from '../deck/card-outcomes'
import { CARD_IDS, DECK_NAME, isJoker } from '../deck/cards'
import type { Saga } from '../game'

const cardOf = (face: Face): PrintedCard => ({
  ...indexOf(face.card),
  title: printed(face).title,
  words: faceWords(face),
  ending: endingOf(face),
  picture: isJoker(face.card) ? jokerPlate() : bodyPlate(printed(face), closeUpOf(face)),
})

export const deck: SheetRules<Saga>['deck'] = {
  name: DECK_NAME,
  dealt: cardDealt.type,
  // The GM's own cards are those written in place of a flip, and the library's impairments. Each title's latest stands.
  cards(world, lines) {
    const written = lines.flatMap((line) => (isOutcome(cardDealt, line) && line.data.card === null ? line.data : []))
    const kept = libraryEffects(world).map((effect) => effectSchema.parse(effect))
    const own = new Map([...written, ...kept.filter(isImpairment)].map((face) => [face.title, faceOf(face)]))
    return [...CARD_IDS.map((card) => ({ card })), ...own.values()].map(cardOf)
  },
}
