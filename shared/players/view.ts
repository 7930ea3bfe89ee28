import { clockText } from '../engine/clock'
import type { JournalLine } from '../engine/journal'
import { isOutcome } from '../engine/outcome'
import { capitalised, plain } from '../engine/phrase'
import { isFriendly, serialOf, type Character, type Id } from '../engine/records'
import { roundBegan } from '../engine/turns'
import type { World } from '../engine/world'
import { isHeldBack } from '../journal/held-back'
import type { OpenState } from './rules'
import { turnMarker, type TurnMarker } from './turn-marker'

export interface ShownCharacter {
  name: string
  place: 'up' | 'next' | 'acted' | 'waiting' | 'out'
  health: string
  /** Only for the party. */
  state: OpenState | null
}

/** All that a player display is ever told. It has no ids or revisions, whose gaps would count the GM's secret moves. */
export type PlayerView = {
  rules: string
  title: string
  clock: string
  round: number | null
  characters: ShownCharacter[]
  news: string[]
  /** The cards last dealt. `face` is null while the GM is keeping one back. */
  cards: { name: string; face: object | null }[]
} | null

const NEWS = 5

function placeOf(id: Id, out: boolean, marker: TurnMarker | null): ShownCharacter['place'] {
  if (id === marker?.up) return 'up'
  if (out) return 'out'
  if (id === marker?.next) return 'next'
  return marker?.acted.includes(id) ? 'acted' : 'waiting'
}

/** Whether it tells of someone who has been hidden since, or under a name that the GM has taken back. */
function isWithdrawn(world: World, { who, text, detail = [], seen = '' }: JournalLine): boolean {
  const words = plain([...text, ...detail, seen])
  return who.some((id) => {
    const character = world.characters.find(id)
    return character && (character.concealed || !words.includes(character.name))
  })
}

/** The one filter. `lines` are the newest journal lines that have anything for the players, oldest first. */
export function playerView(world: World, lines: JournalLine[]): PlayerView {
  const { campaign, encounter, rules } = world
  const inSight = ({ concealed }: Character) => !concealed
  const present = (
    encounter?.order.map((id) => world.character(id)) ?? world.party().filter(({ away }) => !away)
  ).filter(inSight)
  const presentIds = present.map(({ id }) => id)
  const marker = encounter && turnMarker(world, presentIds)

  // What a held card has done to its bearer would give it away, so that waits too.
  const held = campaign.holdCards ? (campaign.heldCards ?? []) : []
  const told = lines.filter((line) => !isHeldBack(campaign, line))

  const news = told.filter((line) => !isOutcome(roundBegan, line) && !isWithdrawn(world, line))

  function show(character: Character): ShownCharacter {
    const { id, name } = character
    const waits = held.some(({ who }) => who === id)
    const withdrawn = encounter?.withdrawn[id]
    const out = !waits && (Boolean(withdrawn) || !rules.turns.getsTurns(character))
    const place = placeOf(id, out, marker)
    const health = waits ? 'A card is coming' : withdrawn ? capitalised(withdrawn) : rules.display.healthWord(character)
    return { name, place, health, state: isFriendly(character) && !waits ? rules.display.openState(character) : null }
  }

  const dealt = told.flatMap((line) => {
    const card = line.encounter === campaign.encounter && rules.display.card(line)
    return card ? { ...card, serial: serialOf(line.id) } : []
  })
  const cards = held.length
    ? held.map(({ who }) => ({ who, face: null }))
    : dealt.filter(({ serial }) => serial === dealt.at(-1)?.serial)

  return {
    rules: rules.id,
    title: campaign.name,
    clock: clockText(campaign.minute, campaign.firstDate),
    round: marker?.round ?? null,
    characters: present.map(show),
    news: news.flatMap(({ seen }) => seen ?? []).slice(-NEWS),
    cards: cards.flatMap(({ who, face }) => {
      const bearer = world.characters.find(who)
      return bearer && inSight(bearer) ? { name: bearer.name, face } : []
    }),
  }
}
