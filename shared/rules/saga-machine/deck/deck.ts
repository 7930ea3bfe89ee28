import { z } from 'zod'
import type { DecisionKind, Key } from '../../../engine/dice/table'
import type { Campaign, Id } from '../../../engine/records'
import { nameField } from '../../../engine/records/fields'
import { refuse } from '../../../engine/refusal'
import { effectSchema } from '../conditions/effects'
import type { Saga, SagaWorld } from '../game'
import { jokerFlipped } from './card-outcomes'
import { CARD_IDS, isJoker, isWoundCard, WOUND_CARD_IDS, type CardId, type WoundCardId } from './cards'

const anything = z.unknown()

export const NO_SUCH_CARD = 'That is not a card of this deck.'

const drawPile = (cards: readonly CardId[]) => CARD_IDS.filter((card) => !cards.includes(card))

/** The cards that may be in the draw pile between flips. */
export const pileOf = ({ props, settings }: Campaign<Saga>) =>
  drawPile(settings.reshuffleEachFlip ? [] : props.discards)

export const cardsOut = ({ props }: Campaign<Saga>) => props.discards.length + (props.unnamed ?? 0)

const stillIn = (campaign: Campaign<Saga>) => Math.max(0, CARD_IDS.length - cardsOut(campaign))

/** How many are in the draw pile between flips. */
export const cardsLeft = (campaign: Campaign<Saga>) =>
  campaign.settings.reshuffleEachFlip ? CARD_IDS.length : stillIn(campaign)

/** `onTable` are the cards of a flip that is still being made, which stay out. */
export const shuffle = (world: SagaWorld, onTable: CardId[] = []) =>
  world.changeProps({ discards: onTable, unnamed: undefined })

function shuffleIfDue(world: SagaWorld, onTable?: CardId[]): void {
  if (world.campaign.settings.reshuffleEachFlip || !stillIn(world.campaign)) shuffle(world, onTable)
}

function discard(world: SagaWorld, card: CardId): void {
  world.changeProps({ discards: [...world.campaign.props.discards.filter((other) => other !== card), card] })
}

export function draw(
  world: SagaWorld,
  who: Id,
  purpose: 'flip' | 'joker' | 'mortal',
  key = world.table.key(who, purpose),
  onTable: CardId[] = [],
): CardId {
  shuffleIfDue(world, onTable)
  const from = drawPile(world.campaign.props.discards)
  const drawn = world.table.card(key, { who, purpose, from, deck: CARD_IDS })
  // A real deck's Jokers are not told apart, so the one that is named is whichever has not yet come up.
  const unseen = isJoker(drawn) && !from.some((id) => id === drawn) ? from.find(isJoker) : undefined
  const card = unseen ?? CARD_IDS.find((id) => id === drawn) ?? refuse(NO_SUCH_CARD)
  discard(world, card)
  return card
}

/** With a real deck, this answers a Mortal Wound's draw without the card being named. */
export const NO_JOKER = 'no Joker'

/** A Mortal Wound's draw. Null when the GM has said only that it is no Joker. */
export function drawForLife(world: SagaWorld, who: Id): CardId | null {
  const key = world.table.key(who, 'mortal')
  if (world.table.override(key, anything) !== NO_JOKER) return draw(world, who, 'mortal', key)
  shuffleIfDue(world)
  world.changeProps({ unnamed: (world.campaign.props.unnamed ?? 0) + 1 })
  return null
}

const { part, side, note, traits, until } = effectSchema.shape
const title = nameField('A title')

const pickedSchema = z.object({
  card: z.enum(WOUND_CARD_IDS),
  title: title.optional(),
  part: part.unwrap().optional(),
  side: side.unwrap().optional(),
})
const writtenSchema = z.object({ card: z.null(), title, part, side, note, traits, until })

/** What a wound comes to: a card, perhaps renamed, or an effect that the GM wrote. */
export type Dealt = z.output<typeof pickedSchema | typeof writtenSchema>

export const FLIP_AGAIN = 'again'

/** The GM's word on a flip. A bare string stands for `{ card }`. */
const choiceSchema = z.preprocess(
  (given) => (typeof given === 'string' ? { card: given } : given),
  z.discriminatedUnion('card', [pickedSchema, writtenSchema, z.object({ card: z.literal(FLIP_AGAIN) })], NO_SUCH_CARD),
)
type Choice = z.output<typeof choiceSchema>

export interface JokerChoice {
  cards: WoundCardId[]
  attacker: Id | null
  /** How many are still in the draw pile. */
  left: number
}

/** The GM may answer with any choice, not only the cards on offer. */
const jokerChoice: DecisionKind<JokerChoice, Choice> = {
  type: 'joker',
  answer: choiceSchema,
  fallback: ({ cards }) => ({ card: cards[0] ?? 'A♠' }),
}

/** With a real deck, the GM may answer "which card?" with a hand-written effect, and flip nothing. */
function writtenFor(world: SagaWorld, key: Key): Choice | undefined {
  return typeof world.table.override(key, anything) === 'object' ? world.table.override(key, writtenSchema) : undefined
}

/** One card, or for each Joker two more. All of them are added to `onTable`. */
function layOut(world: SagaWorld, who: Id, key: Key, onTable: CardId[]): WoundCardId[] {
  const cards: WoundCardId[] = []
  for (let laid = 0, due = 1; laid < due; laid++) {
    const card = draw(world, who, laid ? 'joker' : 'flip', laid ? `${key}:${laid}` : key, [...onTable])
    onTable.push(card)
    if (isWoundCard(card)) cards.push(card)
    else due += 2
  }
  return cards
}

export interface Flip {
  dealt: Dealt
  /** An override under this key replaces it. */
  key: Key
  /** The cards that came up and were not taken. */
  passed: WoundCardId[]
}

/**
 * Flips the card for a Grave Wound, unless one is `named`. Every key that it uses grows from the first, so that
 * changing one wound's card leaves the next wound's as it was.
 */
export function flipCard(world: SagaWorld, who: Id, attacker: Id | null, named?: WoundCardId): Flip {
  const { table } = world
  const first = table.key(who, 'flip')
  const onTable: CardId[] = named ? [named] : []
  if (named) discard(world, named)
  for (let again = 0; ; again++) {
    const flip = again ? `${first}:again${again}` : first
    const key = `${flip}:choice`
    const unflipped = named && !again ? { card: named } : writtenFor(world, flip)
    const cards = unflipped ? [] : layOut(world, who, flip, onTable)
    const offer = { cards, attacker, left: stillIn(world.campaign) }
    if (cards.length > 1) world.report(jokerFlipped, { who, cards })
    const dealt =
      cards.length > 1
        ? table.decide(key, jokerChoice, who, offer)
        : (table.override(key, choiceSchema) ?? unflipped ?? jokerChoice.fallback(offer))
    if (dealt.card === FLIP_AGAIN) continue
    if (dealt.card) discard(world, dealt.card)
    return { dealt, key, passed: onTable.filter(isWoundCard).filter((card) => card !== dealt.card) }
  }
}
