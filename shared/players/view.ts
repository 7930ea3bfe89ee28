import { clockText } from '../engine/clock'
import { roundBegan } from '../engine/fight/turns'
import type { JournalLine } from '../engine/journal'
import type { Id, Side } from '../engine/records'
import { capitalised } from '../engine/text/phrase'
import type { World } from '../engine/world'
import { noted } from '../journal/outcomes'
import { awaitingCards, knownCharacter, knownLine, type KnownCharacter } from './known'
import type { OpenState } from './rules'
import { turnMarker, type TurnMarker } from './turn-marker'

export interface ShownCharacter {
  name: string
  side: Side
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
/** A card stays up until so many lines have followed it. */
const LINES = 40

function placeOf(id: Id, out: boolean, marker: TurnMarker | null): ShownCharacter['place'] {
  if (id === marker?.up) return 'up'
  if (out) return 'out'
  if (id === marker?.next) return 'next'
  return marker?.acted.includes(id) ? 'acted' : 'waiting'
}

/** The newest lines that the display may tell, oldest first. A note that is shared is for recaps. */
function latestKnown(world: World, newestFirst: Iterable<JournalLine>) {
  const found: { line: JournalLine; text: string }[] = []
  for (const line of newestFirst) {
    const known = line.type !== noted.type && knownLine(world, line)
    if (known && found.unshift({ line, text: known.text }) === LINES) break
  }
  return found
}

/** `newestFirst` is the journal, which is read only as far back as the display needs. */
export function playerView(world: World, newestFirst: Iterable<JournalLine>): PlayerView {
  const { campaign, encounter, rules } = world
  const atHand = encounter?.order ?? world.party().flatMap(({ id, away }) => (away ? [] : id))
  const present = atHand.flatMap((id) => {
    const known = knownCharacter(world, id)
    return known ? { id, ...known } : []
  })
  const presentIds = present.map(({ id }) => id)
  const marker = encounter && turnMarker(world, presentIds)

  function show({ id, name, side, health, full, holding }: KnownCharacter & { id: Id }): ShownCharacter {
    if (health === null)
      return { name, side, place: placeOf(id, false, marker), health: 'A card is coming', state: null }
    const withdrawn = encounter?.withdrawn[id]
    const out = Boolean(withdrawn) || !rules.turns.getsTurns(world.character(id))
    const state = full && rules.display.openState(full)
    return {
      name,
      side,
      place: placeOf(id, out, marker),
      health: withdrawn ? capitalised(withdrawn) : health,
      state: state && holding ? { ...state, conditions: [`Holding ${holding}`, ...state.conditions] } : state,
    }
  }

  const told = latestKnown(world, newestFirst)
  const dealt = told.flatMap(({ line }) => {
    const card = line.encounter === campaign.encounter && rules.display.card(line)
    return card ? { ...card, commandId: line.commandId } : []
  })
  const withName = ({ who, face }: { who: Id; face: object | null }) => {
    const bearer = knownCharacter(world, who)
    return bearer ? { name: bearer.name, face } : []
  }
  const backs = awaitingCards(world).flatMap((who) => withName({ who, face: null }))

  return {
    rules: rules.id,
    title: campaign.name,
    clock: clockText(campaign.minute, campaign.firstDate),
    round: marker?.round ?? null,
    characters: present.map(show),
    news: told.flatMap(({ line, text }) => (line.type === roundBegan.type ? [] : text)).slice(-NEWS),
    cards: backs.length
      ? backs
      : dealt.filter(({ commandId }) => commandId === dealt.at(-1)?.commandId).flatMap(withName),
  }
}
