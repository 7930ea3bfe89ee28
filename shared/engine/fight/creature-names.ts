import { outcome } from '../outcome'
import type { Character, Id } from '../records'
import { LIMITS } from '../records/limits'
import type { World } from '../world'
import { changeEncounter, running } from './turns'

// Copies are numbered only as the players meet them, because Guard 1 and Guard 3 would tell of a Guard 2.
// Until then a hidden one is lettered: Guard A.

/** Shortens the name, if it must, to keep the ending. */
export const withEnding = (name: string, ending: string) => name.slice(0, LIMITS.name - ending.length) + ending

/** A name without the number or letter of a copy. */
export const baseNameOf = (name: string) => name.replace(/ (\d{1,4}|[A-Z]{1,2})$/, '')

/** Three or more copies are named together: "Thug × 35". */
export const namesByKind = (creatures: { name: string }[]): string[] =>
  [...Map.groupBy(creatures, ({ name }) => baseNameOf(name))].flatMap(([kind, copies]) =>
    copies.length > 2 ? `${kind} × ${copies.length}` : copies.map(({ name }) => name),
  )

/** What tells a copy from its fellows in very little room: its number or letter, or else the start of its name. */
export const copyMarkOf = (name: string) =>
  name.slice(baseNameOf(name).length + 1) || (/\d{1,4}/.exec(name)?.[0] ?? [...name].slice(0, 2).join(''))

/** A to Z, and then AA. */
const lettersFor = (n: number): string =>
  n ? lettersFor(Math.floor((n - 1) / 26)) + String.fromCharCode(65 + ((n - 1) % 26)) : ''

/** The keys under which a fight counts one kind of creature. No name in lower case can be the second. */
const numberKey = (stem: string) => stem.toLowerCase()
const letterKey = (stem: string) => `HIDDEN ${numberKey(stem)}`

const lastGiven = (world: World, key: string) => new Map(running(world).numbers).get(key) ?? 0

const noteGiven = (world: World, key: string, last: number) =>
  changeEncounter(world, { numbers: [...new Map(running(world).numbers).set(key, last)] })

function numbered(name: string): { stem: string; number: number } | null {
  const [, stem, number] = /^(.*) (\d{1,6})$/.exec(name) ?? []
  return stem ? { stem, number: Number(number) } : null
}

function atTheTable(world: World): Character[] {
  const newcomers = [...world.characters.changed.values()].flatMap((character) => character ?? [])
  const everyone = [...world.party(), ...running(world).order.map((id) => world.character(id)), ...newcomers]
  return everyone.filter(({ kind }) => kind !== 'template')
}

/** Allies keep their numbers from one fight to the next, and one who goes by the bare name counts as the first. */
function lastNumber(world: World, stem: string): number {
  const key = numberKey(stem)
  const worn = atTheTable(world).map(({ name, concealed }) => {
    const own = numbered(name)
    return own && numberKey(own.stem) === key ? own.number : Number(!concealed && numberKey(name) === key)
  })
  return Math.max(lastGiven(world, key), ...worn)
}

/** Names for creatures who are coming into the running fight. The only one with a name of its `own` keeps it bare. */
export function newNames(world: World, stem: string, count: number, { own = false, concealed = false }): string[] {
  const seen = lastNumber(world, stem)
  const last = concealed ? lastGiven(world, letterKey(stem)) : seen
  noteGiven(world, concealed ? letterKey(stem) : numberKey(stem), last + count)
  if (own && count === 1 && !seen && !last) return [stem]
  const mark = concealed ? lettersFor : String
  return Array.from({ length: count }, (_, i) => withEnding(stem, ` ${mark(last + i + 1)}`))
}

const renamed = outcome<{ who: Id; was: string; hidden: boolean; moved: boolean }>(
  'renamed',
  ({ who, was, hidden, moved }, people) => ({
    kind: 'people',
    text: [
      `${was} is ${hidden ? 'hidden' : 'revealed'} as ${people.name(who)}`,
      moved ? ', and the higher numbers move down by one' : '',
    ],
  }),
)

function rename(world: World, { id, name: was, concealed }: Character, stem: string, moved = false): void {
  const [name] = newNames(world, stem, 1, { own: concealed && was === stem, concealed })
  if (name === was) return
  world.characters.update(id, { name })
  world.report(renamed, { who: id, was, hidden: concealed, moved })
}

/** Ids rise, so anyone older than the fight came from the roster, and is never renamed by the fight. */
const wasMadeForTheFight = (world: World, id: Id) => id > running(world).id

function reveal(world: World, creature: Character): void {
  const { id, name } = creature
  const [, stem] = /^(.*) [A-Z]+$/.exec(name) ?? []
  const hasNamesake = () => atTheTable(world).some((other) => other.id !== id && other.name === name)
  if (stem && lastGiven(world, letterKey(stem))) rename(world, creature, stem)
  else if (lastGiven(world, letterKey(name)) && hasNamesake()) rename(world, creature, name)
}

/** Once a turn has been played the players have met it, and the others must keep the numbers that they know. */
function hide(world: World, creature: Character): void {
  const fight = running(world)
  if (fight.round > 1 || fight.acted.length) return
  const own = numbered(creature.name) ?? { stem: creature.name, number: 1 }
  const key = numberKey(own.stem)
  const last = lastGiven(world, key)
  const fellows = fight.order.flatMap((id) => {
    const other = id !== creature.id && wasMadeForTheFight(world, id) && numbered(world.character(id).name)
    return other && numberKey(other.stem) === key && other.number <= last ? { id, ...other } : []
  })
  if (own.number > last || fellows.some(({ number }) => number === own.number)) return

  for (const { id, stem, number } of fellows) {
    if (number > own.number) world.characters.update(id, { name: `${stem} ${number - 1}` })
  }
  noteGiven(world, key, last - 1)
  rename(world, creature, own.stem, own.number < last)
}

/** Renames a creature that was made for the running fight, and has just been hidden or revealed. */
export function followConcealment(world: World, creature: Character): void {
  if (!world.isFighting(creature.id) || !wasMadeForTheFight(world, creature.id)) return
  if (creature.concealed) hide(world, creature)
  else reveal(world, creature)
}
