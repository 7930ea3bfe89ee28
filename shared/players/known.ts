// What the players may know. Every character and every journal line passes through here on its way to them, at the
// time of reading. Whatever is not expressly let through is secret.

import { healthWordFor } from '../engine/bodies'
import { totalsOf } from '../engine/dice/answers'
import type { RollAsk } from '../engine/dice/question'
import type { JournalLine, SeenText } from '../engine/journal'
import { isFriendly, commandIdOf, type Character, type Id, type Side } from '../engine/records'
import { listed } from '../engine/text/phrase'
import type { World } from '../engine/world'
import type { PhoneRules } from './phone-rules'

export interface KnownCharacter {
  name: string
  side: Side
  /** How the character looks from across the room. Null while the GM keeps back a card, which that would give away. */
  health: string | null
  /** The whole character less the secrets: only for the party, and for the reader's own. */
  full: Character | null
  /** With `full`, those in sight whom the character holds in a grapple, by name. */
  holding?: string
}

const heldCards = ({ campaign }: World) => (campaign.holdCards ? (campaign.heldCards ?? []) : [])

const awaitsCard = (world: World, id: Id) => heldCards(world).some(({ who }) => who === id)

/** A character as their own player knows them. */
export function withoutSecrets({ rules }: World, character: Character): Character {
  const { id, name, kind, side, minion, away, player, traits, gear, money, experience, notes, portrait } = character
  const { sheet, state } = rules.display.withoutSecrets(character)
  return {
    ...{ id, name, kind, side, minion, away, player, traits, gear, money, experience, notes, portrait, sheet, state },
    ...{ gmRun: false, concealed: false, archived: false, tags: [], privateNotes: '', origin: null },
  }
}

/** Null for someone of whom the players know nothing. `own` is for a reader who plays this character. */
export function knownCharacter(world: World, id: Id, { own = false } = {}): KnownCharacter | null {
  const character = world.characters.find(id)
  if (!character || (character.concealed && !own)) return null
  const { name, side } = character
  if (awaitsCard(world, id)) return { name, side, health: null, full: null }
  const open = withoutSecrets(world, character)
  const health = healthWordFor(open.sheet.body, world.rules.display.healthWord(open))
  if (!own && !isFriendly(character)) return { name, side, health, full: null }
  // A card may have ended the hold, so none is shown on someone who waits for one.
  const held = world.rules.display
    .heldBy(world, character)
    .filter((one) => !one.concealed && !awaitsCard(world, one.id))
  return { name, side, health, full: open, holding: held.length ? listed(held.map((one) => one.name)) : undefined }
}

/** A medic from outside the party, for working out what the players may expect of a treatment. */
export function knownMedic(world: World, id: Id): Character | null {
  return knownCharacter(world, id)?.health ? withoutSecrets(world, world.character(id)) : null
}

/** Today's name. One who has been deleted is known as the line's fight last had them. */
function knownName(world: World, id: Id, { encounter }: JournalLine): string | undefined {
  const fought = () => (encounter === null ? undefined : world.encounters.find(encounter)?.fought)
  const character = world.characters.find(id) ?? fought()?.find((one) => one.id === id)
  return character?.concealed === false ? character.name : undefined
}

function inWords(seen: SeenText, nameOf: (id: Id) => string | undefined): string | null {
  if (Array.isArray(seen)) {
    const words = seen.map((part) => (typeof part === 'string' ? part : nameOf(part)))
    return words.includes(undefined) ? null : words.join('')
  }
  const names = seen.group.flatMap((id) => nameOf(id) ?? [])
  return names.length ? `${listed(names)} ${names.length > 1 ? seen.many : seen.one}` : null
}

export interface KnownLine extends Pick<JournalLine, 'type' | 'minute'> {
  text: string
}

/** Null for a line that is the GM's alone. */
export function knownLine(world: World, line: JournalLine): KnownLine | null {
  const { id, type, minute, who, seen } = line
  // Whatever has happened to the bearer of a held card since it was dealt would give it away.
  const isHeldBack = heldCards(world).some((card) => commandIdOf(id) >= card.commandId && who.includes(card.who))
  const text = seen && !isHeldBack && inWords(seen, (named) => knownName(world, named, line))
  return text ? { type, minute, text } : null
}

/** The characters whom a line names to the players, if `knownLine` lets it through. */
const namedIn = ({ seen = [] }: JournalLine): Id[] =>
  Array.isArray(seen) ? seen.filter((part) => typeof part !== 'string') : seen.group

export interface StoryLine extends KnownLine {
  /** The characters whom it names. */
  names: Id[]
}

/** From this many on, those who share a line are named together. */
const FEWEST_TOGETHER = 3

/** The lines that the players may read. What one command did alike to several outside the party takes one line. */
export function knownStory(world: World, lines: JournalLine[]): StoryLine[] {
  const known = lines.flatMap((line) => {
    const told = knownLine(world, line)
    if (!told) return []
    const [first, next] = Array.isArray(line.seen) ? line.seen : []
    const isAboutOne = typeof first === 'number' && typeof next === 'string' && next.startsWith(' ')
    const subject = isAboutOne && world.characters.find(first)?.side !== 'party' && knownName(world, first, line)
    const rest = told.text.slice(subject ? subject.length : 0)
    const key = subject ? `${line.commandId} ${rest}` : line.id
    return { key, subject, rest, line: { ...told, names: namedIn(line) } }
  })
  const alike = Map.groupBy(known, ({ key }) => key)
  const subjects = new Map(
    [...alike].map(([key, same]) => [key, [...new Set(same.flatMap((one) => one.subject || []))]]),
  )
  return known.flatMap((one) => {
    const [same = [], who = []] = [alike.get(one.key), subjects.get(one.key)]
    if (who.length < FEWEST_TOGETHER) return one.line
    if (one !== same[0]) return []
    const names = [...new Set(same.flatMap(({ line }) => line.names))]
    return { ...one.line, text: `Each of ${listed(who)}${one.rest}`, names }
  })
}

export interface KnownRoll extends Pick<RollAsk, 'dice' | 'sides' | 'explodes' | 'known'> {
  title: string
  detail: string
  takesTotal: boolean
  ticks: { id: string; label: string }[]
}

/** A roll as its own player is asked for it. The GM's brief may name anyone, and tells of results that are not final. */
export function knownRoll(world: World, game: PhoneRules, ask: RollAsk): KnownRoll {
  const { purpose, dice, sides, explodes, known, brief } = ask
  const { aptitude, how, other } = brief?.seen ?? {}
  const whom = other !== undefined && other !== ask.who && knownCharacter(world, other)?.name
  return {
    ...{ dice, sides, explodes, known, takesTotal: totalsOf(ask) !== undefined, ticks: brief?.ticks ?? [] },
    title: [game.rollNames[purpose] ?? 'Roll', whom].filter(Boolean).join(': '),
    detail: [aptitude, how].filter(Boolean).join(' · '),
  }
}

/** The bearers of the cards that the GM is keeping back. The players see a card's back for each. */
export const awaitingCards = (world: World): Id[] => heldCards(world).map(({ who }) => who)
