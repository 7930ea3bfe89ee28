import type { Character, GameTypes, Id } from '../records'
import type { World } from '../world'
import { baseNameOf } from './creature-names'
import { changeEncounter, isInTheFight, running } from './turns'

/** So many copies of a creature make a group. */
export const GROUP_SIZE = 4

/** The creature that a character is a copy of, whatever it has been renamed to. */
export const creatureOf = ({ copyOf, name }: Character) => copyOf ?? baseNameOf(name)

/** Each of a crowd that rolls Initiative asks for every other's key. */
const knownKeys = new WeakMap<Character, string>()

/** Copies of one creature on one side share a key, and the hidden have their own. Null for anyone who is no copy. */
export function groupKey(character: Character): string | null {
  const { kind, side, concealed } = character
  if (kind !== 'extra' || side === 'party') return null
  const known = knownKeys.get(character)
  const key = known ?? `${side} ${concealed ? 'hidden' : 'seen'} ${creatureOf(character).toLowerCase()}`
  if (!known) knownKeys.set(character, key)
  return key
}

/** The groups among some characters, by key. The fallen still count, so a group keeps its shape to the end. */
export function groupsAmong<T extends Character>(characters: readonly T[]): Map<string, T[]> {
  const groups = new Map<string, T[]>()
  for (const [key, copies] of Map.groupBy(characters, groupKey)) {
    if (key !== null && copies.length >= GROUP_SIZE) groups.set(key, copies)
  }
  return groups
}

/** A combatant's whole group in turn order, or nobody. `arriving` are counted though they are not in the order yet. */
export function groupOf<G extends GameTypes>(world: World<G>, id: Id, arriving: Id[] = []): Character<G>[] {
  const key = groupKey(world.character(id))
  if (key === null || !world.encounter) return []
  const everyone = [...new Set([...world.encounter.order, ...arriving])].map((other) => world.character(other))
  const copies = everyone.filter((other) => groupKey(other) === key)
  return copies.length >= GROUP_SIZE ? copies : []
}

/** The holder of the turn, and those of the holder's group whose turn it is too: they rank the same, or come next. */
export function actingTogether(world: World): Id[] {
  const { turn, order, acted } = running(world)
  if (turn === null) return []
  const group = new Set(groupOf(world, turn).map(({ id }) => id))
  if (!group.size) return [turn]

  const done = new Set([...acted, turn])
  const waiting = order.filter((id) => !done.has(id) && isInTheFight(world, id))
  const outsider = waiting.findIndex((id) => !group.has(id))
  const rankOf = (id: Id) => world.rules.turns.rank(world.character(id))
  const joins = (id: Id, place: number) =>
    group.has(id) && (outsider < 0 || place < outsider || rankOf(id) === rankOf(turn))
  return [turn, ...waiting.filter(joins)]
}

export function noteGroupAttack(world: World, attackers: Id[]): void {
  changeEncounter(world, { attacked: [...new Set([...(running(world).attacked ?? []), ...attackers])] })
}

const PLURAL_ENDINGS: [RegExp, string][] = [
  [/(?<=(?<!hu|sha|ger|ro|cai)m)an$/i, 'en'],
  [/(?<=[^aeiou])y$/i, 'ies'],
  [/(?<=l|ie|ar)f$/i, 'ves'],
  [/(?<=s|x|z|[^e]ch|eech|sh)$/i, 'es'],
  [/(?<=[a-z])$/i, 's'],
]

/** "Thugs", "Sentries", "Hounds of Tindal". A name in another script, or one that is a plural already, stays as it is. */
export function pluralOf(creature: string): string {
  const [, head = creature, tail = ''] = /^(.+?)( (?:of|with|in) .+| \(.*|, .*)$/i.exec(creature) ?? []
  const ending = /[^siu]s$/i.test(head) ? undefined : PLURAL_ENDINGS.find(([pattern]) => pattern.test(head))
  return ending ? head.replace(...ending) + tail : creature
}

/** "12 Thugs", for copies of one creature. */
export function groupName(world: World, ids: Id[]): string {
  const [creature = ''] = ids.map((id) => world.characters.lastKnown(id)).flatMap((one) => (one ? creatureOf(one) : []))
  return `${ids.length} ${ids.length > 1 ? pluralOf(creature) : creature}`
}
