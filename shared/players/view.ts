import { clockText } from '../engine/clock'
import type { JournalLine } from '../engine/journal'
import { isOutcome } from '../engine/outcome'
import { capitalised } from '../engine/phrase'
import { isFriendly, serialOf, type Character } from '../engine/records'
import { roundBegan } from '../engine/turns'
import type { World } from '../engine/world'
import { isHeldBack } from '../journal/held-back'
import type { OpenState } from './rules'
import { turnMarker } from './turn-marker'

export interface ShownCharacter {
  name: string
  friendly: boolean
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

/** The one filter. `lines` are the newest journal lines that have anything for the players, oldest first. */
export function playerView(world: World, lines: JournalLine[]): PlayerView {
  const { campaign, encounter, rules } = world
  const inSight = ({ concealed }: Character) => !concealed
  const present = (
    encounter?.order.map((id) => world.character(id)) ?? world.party().filter(({ away }) => !away)
  ).filter(inSight)
  const marker =
    encounter &&
    turnMarker(
      world,
      present.map(({ id }) => id),
    )

  // What a held card has done to its bearer would give it away, so that waits too.
  const held = campaign.holdCards ? (campaign.heldCards ?? []) : []
  const told = lines.filter((line) => !isHeldBack(campaign, line))

  function show(character: Character): ShownCharacter {
    const { id, name } = character
    const friendly = isFriendly(character)
    const waits = held.some(({ who }) => who === id)
    const withdrawn = encounter?.withdrawn[id]
    const out = !waits && (withdrawn || !rules.turns.getsTurns(character))
    const place =
      id === marker?.up
        ? 'up'
        : out
          ? 'out'
          : id === marker?.next
            ? 'next'
            : marker?.acted.includes(id)
              ? 'acted'
              : 'waiting'
    const health = waits ? 'A card is coming' : withdrawn ? capitalised(withdrawn) : rules.display.healthWord(character)
    return { name, friendly, place, health, state: friendly && !waits ? rules.display.openState(character) : null }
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
    news: told.flatMap((line) => (line.seen && !isOutcome(roundBegan, line) ? line.seen : [])).slice(-NEWS),
    cards: cards.flatMap(({ who, face }) => {
      const bearer = world.characters.find(who)
      return bearer && inSight(bearer) ? { name: bearer.name, face } : []
    }),
  }
}
