import { usesWords } from '../engine/actions/words'
import { isVehicle } from '../engine/bodies'
import { clockText } from '../engine/clock'
import type { JournalLine } from '../engine/journal'
import { roundBegan } from '../engine/fight/turns'
import { isInParty, type Character, type Id } from '../engine/records'
import type { World } from '../engine/world'
import { eveningBegan, noted } from '../journal/outcomes'
import { knownCharacter, knownLine, type KnownCharacter, type KnownRoll } from './known'
import type { Entry, OwnSheet, Pace, PhoneRules } from './phone-rules'
import { isHeading } from './recap'
import type { OpenState } from './rules'
import { turnMarker } from './turn-marker'

export interface PhoneTurn {
  round: number
  up: string | null
  next: string | null
  /** Where the phone's own character stands. */
  place: 'up' | 'next' | 'waiting'
  acted: boolean
}

export interface OwnCharacter extends OwnSheet, Pick<OpenState, 'bar'> {
  health: string
  items: Entry[]
  /** Traits, gear and the other free text of the sheet. */
  texts: Entry[]
}

/** A ticket names one turn or one roll for as long as it is on offer, so that a late tap cannot fall on another. */
export type Ticket = number

/** All that a phone is ever told of a campaign. Like the display's view, it has no ids or revisions. */
export interface PhoneView {
  rules: string
  name: string
  clock: string | null
  /** Null while the GM is keeping back a card of this character's. */
  character: OwnCharacter | null
  turn: PhoneTurn | null
  endTurn: Ticket | null
  paces: Omit<Pace, 'request'>[]
  rolls: (KnownRoll & { ticket: Ticket })[]
  /** Null in a fight. */
  plan: Entry[] | null
  /** Oldest first: this evening so far, or in a fight the latest few events. */
  recap: { text: string; heading: boolean }[]
}

const NEWS = 6
const RECAP_LINES = 200

/** `newestFirst` is the journal, which is read only as far back as a phone needs. */
function recapFrom(world: World, newestFirst: Iterable<JournalLine>): PhoneView['recap'] {
  const fighting = world.encounter !== null
  const lines: PhoneView['recap'] = []
  for (const line of newestFirst) {
    const known = !(fighting && [noted.type, roundBegan.type].includes(line.type)) && knownLine(world, line)
    if (!known) continue
    lines.unshift({ text: known.text, heading: isHeading(known) })
    if (line.type === eveningBegan.type || lines.length === (fighting ? NEWS : RECAP_LINES)) break
  }
  return lines
}

/** The part that is the same on every phone, and so is worked out once. */
export function tableView(world: World, newestFirst: Iterable<JournalLine>) {
  const { campaign, encounter } = world
  return {
    clock: clockText(campaign.minute, campaign.firstDate),
    inSight: new Set(encounter?.order.filter((id) => knownCharacter(world, id))),
    recap: recapFrom(world, newestFirst),
  }
}
export type TableView = ReturnType<typeof tableView>

/** A player sees their own character's turns, even while that character is concealed from the others. */
export function turnFor(world: World, who: Id, { inSight }: TableView): PhoneTurn | null {
  const known = world.encounter?.order.filter((id) => id === who || inSight.has(id))
  if (!known) return null
  const { round, up, next, acted } = turnMarker(world, known)
  const nameOf = (id?: Id) => (id === undefined ? null : (knownCharacter(world, id, { own: id === who })?.name ?? null))
  const place = who === up ? 'up' : who === next ? 'next' : 'waiting'
  return { round, up: nameOf(up), next: nameOf(next), place, acted: acted.includes(who) }
}

export function ownCharacter(world: World, game: PhoneRules, known: KnownCharacter): OwnCharacter | null {
  const { full: character, health, holding } = known
  if (!character || health === null) return null
  const { id, traits, gear, money, experience, notes, state } = character
  const sheet = game.sheet(character, world.isFighting(id))
  return {
    ...sheet,
    conditions: [...(holding ? [{ title: `Holding ${holding}`, detail: 'In a grapple.' }] : []), ...sheet.conditions],
    bar: world.rules.display.openState(character).bar,
    health,
    items: state.items.map(({ name, uses, reusable, ap }) => ({
      title: name,
      value: usesWords(uses, reusable),
      detail: `${ap} AP`,
    })),
    texts: Object.entries({ Traits: traits, Gear: gear, Money: money, Experience: experience, Notes: notes }).flatMap(
      ([title, detail]) => (detail ? { title, detail } : []),
    ),
  }
}

export const isPlayable = (character?: Character) =>
  character?.side === 'party' && isInParty(character) && !isVehicle(character)

/** Those whom a phone may ask for. */
export const playable = (world: World): { id: Id; name: string }[] =>
  world
    .party()
    .filter(isPlayable)
    .flatMap(({ id }) => {
      const known = knownCharacter(world, id)
      return known ? { id, name: known.name } : []
    })
