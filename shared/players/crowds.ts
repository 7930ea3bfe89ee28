import { baseNameOf, copyMarkOf } from '../engine/fight/creature-names'
import { GROUP_SIZE, pluralOf } from '../engine/fight/groups'
import { listed } from '../engine/text/phrase'
import { compareText } from '../engine/text/typed-text'
import type { ShownCharacter } from './view'

/** Those of a crowd who look alike. A group's copies are each shown by their number, and a throng is only counted. */
export interface CrowdPart {
  health: string
  out: boolean
  count: number
  copies: Pick<ShownCharacter, 'name' | 'place'>[]
}

/** One character, or a `crowd` of them. */
export type ShownRow = ShownCharacter & { crowd?: CrowdPart[] }

/** About as many as a screen can name one by one. */
const ROOM = 70

/** Past this, copies who look alike are counted and not numbered. */
const MOST_NUMBERED = 30

const PLACES = ['up', 'next', 'waiting', 'acted', 'out'] as const

function asOne(
  first: ShownCharacter,
  crowd: ShownCharacter[],
  name: string,
  label: (name: string) => string,
  mostShown: number,
): ShownRow {
  const parts = [...Map.groupBy(crowd, ({ health }) => health)].map(([health, some]) => ({
    health,
    out: some.every(({ place }) => place === 'out'),
    count: some.length,
    copies:
      some.length > mostShown
        ? []
        : some.map(({ name, place }) => ({ name: label(name), place })).sort((a, b) => compareText(a.name, b.name)),
  }))
  return {
    name,
    side: first.side,
    place: PLACES.find((place) => crowd.some((one) => one.place === place)) ?? 'out',
    health: '',
    state: null,
    crowd: parts.sort((a, b) => Number(a.out) - Number(b.out) || b.count - a.count),
  }
}

/** Copies are grouped by the names that the players see, so that a group tells them nothing of what its members are. */
function withGroupsFolded(characters: ShownCharacter[]): ShownRow[] {
  const keyOf = ({ name, side }: ShownCharacter) =>
    side !== 'party' && baseNameOf(name) !== name ? `${side} ${baseNameOf(name)}` : null
  const groups = Map.groupBy(characters, keyOf)
  const rows = characters.flatMap((character): ShownRow | [] => {
    const key = keyOf(character)
    const group = (key !== null && groups.get(key)) || []
    if (group.length < GROUP_SIZE) return character
    return character === group[0]
      ? asOne(character, group, pluralOf(baseNameOf(character.name)), copyMarkOf, MOST_NUMBERED)
      : []
  })
  if (rows.some(({ place }) => place === 'next')) return rows

  // The next to act is in the group that is up, so the players are told who follows the group.
  const others = rows.filter(({ place }) => place !== 'up' && place !== 'out')
  const next =
    rows.some(({ place, crowd }) => crowd && place === 'up') &&
    (others.find(({ place }) => place === 'waiting') ?? others[0])
  return rows.map((row) => (row === next ? { ...row, place: 'next' } : row))
}

const isExtra = ({ state, place, crowd }: ShownRow) => state === null && !crowd && place !== 'up' && place !== 'next'

/**
 * Four or more copies of a creature share a row. In a fight that is still too large for the screen, so do those of one
 * side who stand between the party's rows, and the party stays in view.
 */
export function withCrowdsFolded(characters: ShownCharacter[]): ShownRow[] {
  const rows = withGroupsFolded(characters)
  if (rows.length <= ROOM) return rows
  const runs: [ShownRow, ...ShownRow[]][] = []
  for (const row of rows) {
    const run = runs.at(-1)
    if (run && isExtra(run[0]) && isExtra(row) && run[0].side === row.side) run.push(row)
    else runs.push([row])
  }
  const namesOf = (run: ShownRow[]) => run.map(({ name }) => name)
  return runs.flatMap((run) => (run.length > 1 ? asOne(run[0], run, listed(namesOf(run), 2), String, 2) : run))
}
