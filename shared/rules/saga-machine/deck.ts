import { z } from 'zod'
import { nameField } from '../../engine/fields'
import type { Campaign, Id } from '../../engine/records'
import { refuse } from '../../engine/refusal'
import type { DecisionKind, Key } from '../../engine/table'
import { CARD_IDS, isJoker, isWoundCard, WOUND_CARD_IDS, type CardId, type WoundCardId } from './cards'
import { effectSchema } from './effects'
import type { Saga, SagaWorld } from './game'
import { jokerFlipped } from './outcomes/cards'

export const NO_SUCH_CARD = 'That is not a card of this deck.'

export const drawPile = (cards: readonly CardId[]) => CARD_IDS.filter((card) => !cards.includes(card))

/** The draw pile as it stands between flips. */
export const pileOf = ({ props, settings }: Campaign<Saga>) =>
  drawPile(settings.reshuffleEachFlip ? [] : props.discards)

export const shuffle = (world: SagaWorld) => world.changeProps({ discards: [] })

function discard(world: SagaWorld, card: CardId): void {
  world.changeProps({ discards: [...world.campaign.props.discards.filter((other) => other !== card), card] })
}

/** `onTable` are the cards of this same flip, which a reshuffle leaves out. */
export function draw(
  world: SagaWorld,
  who: Id,
  purpose: 'flip' | 'joker' | 'mortal',
  key = world.table.key(who, purpose),
  onTable: CardId[] = [],
): CardId {
  const { props, settings } = world.campaign
  if (settings.reshuffleEachFlip || props.discards.length >= CARD_IDS.length) world.changeProps({ discards: onTable })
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
  return world.table.ruling(key, z.unknown()) === NO_JOKER ? null : draw(world, who, 'mortal', key)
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

/** With a real deck, the GM may answer "which card?" with an effect of her own, and flip nothing. */
function writtenFor(world: SagaWorld, key: Key): Choice | undefined {
  return typeof world.table.ruling(key, z.unknown()) === 'object' ? world.table.ruling(key, writtenSchema) : undefined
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
  /** A ruling under this key replaces it. */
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
    const offer = { cards, attacker, left: CARD_IDS.length - world.campaign.props.discards.length }
    if (cards.length > 1) world.report(jokerFlipped, { who, cards })
    const dealt =
      cards.length > 1
        ? table.decide(key, jokerChoice, who, offer)
        : (table.ruling(key, choiceSchema) ?? unflipped ?? jokerChoice.fallback(offer))
    if (dealt.card === FLIP_AGAIN) continue
    if (dealt.card) discard(world, dealt.card)
    return { dealt, key, passed: onTable.filter(isWoundCard).filter((card) => card !== dealt.card) }
  }
}
