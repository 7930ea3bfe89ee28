import { parseOrRefuse, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import { entriesOf } from '../../../roster/typed-list'
import type { Effect } from '../conditions/effects'
import { CARDS, effectOfCard, WOUND_CARD_IDS, type WoundCardId } from '../deck/cards'
import { sameWord } from '../names'
import { injurySchema, type Injury } from './state'
import { cardTitles } from '../bodies/card-titles'

export interface OldHarm {
  injuries: Injury[]
  effects: Effect[]
}

const SUIT_LETTERS: Record<string, string> = { s: '♠', h: '♥', d: '♦', c: '♣' }
const KIND = '(?<kind>grave(?: wound)?|wound|fatigue)'
const VALUE = String.raw`(?<value>\d+)`
const FORMS = [
  `${KIND}:? ${VALUE}:?(?: (?<subject>.+))?`,
  `${VALUE} ${KIND}:?(?: (?<subject>.+))?`,
  `${KIND}: (?<subject>.+) ${VALUE}`,
  `(?<subject>.+?):? ${VALUE} ${KIND}`,
  `(?<subject>.+?):?(?: ${KIND})? ${VALUE}`,
].map((form) => new RegExp(`^${form}$`, 'i'))

/** A card by its title, or as "8♠" or "8s". It is stricter than the gallery, so that "Asp" stays a wound's name. */
function cardWritten(words: string): WoundCardId | undefined {
  const short = words.replace(/[shdc]$/i, (letter) => SUIT_LETTERS[letter.toLowerCase()] ?? letter)
  return WOUND_CARD_IDS.find(
    (card) => sameWord(card, short) || cardTitles(card).some((title) => sameWord(title, words)),
  )
}

/** What lasts of a card that was dealt some time ago. */
function lastingOf(card: WoundCardId | undefined): Effect[] {
  const effect = card && effectOfCard(card)
  return effect && effect.until !== 'turn' ? [effect] : []
}

function readEntry(entry: string): OldHarm {
  const alone = cardWritten(entry)
  if (alone && lastingOf(alone).length) return { injuries: [], effects: lastingOf(alone) }
  if (alone) refuse(`${CARDS[alone].title} leaves no impairment. For its wound, type “Grave 4 ${CARDS[alone].title}”.`)

  const found =
    FORMS.map((form) => form.exec(entry)?.groups).find(Boolean) ??
    refuse(`“${entry}” needs a value, as in “Wound 5 Rope burn”, or must be a card’s impairment, as in “Broken Foot”.`)
  const subject = (found.subject ?? '').replace(/^\((.*)\)$/, '$1')
  if (/\b(wound|grave|fatigue) \d/i.test(subject)) refuse(`“${entry}” has two injuries. Put a comma between them.`)

  const named = cardWritten(subject)
  const kind =
    found.kind?.toLowerCase().replace('grave wound', 'grave') ?? (lastingOf(named).length ? 'grave' : 'wound')
  const card = kind === 'grave' ? named : undefined
  const value = parseOrRefuse(whole('An injury’s value', 1, LIMITS.damage), Number(found.value))
  const injury = parseOrRefuse(injurySchema, { kind, value, card, subject: card ? CARDS[card].title : subject })
  return { injuries: [injury], effects: lastingOf(card) }
}

/** "Wound 5 Rope burn, Grave 4 Broken Rib, Fatigue 2, Broken Foot". A card brings its impairment, and none of its blows. */
export function readOldHarm(typed: string): OldHarm {
  const read = entriesOf(typed).map(readEntry)
  return { injuries: read.flatMap(({ injuries }) => injuries), effects: read.flatMap(({ effects }) => effects) }
}
