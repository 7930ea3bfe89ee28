import { listed } from '../engine/text/phrase'
import type { ShownCharacter } from './view'

/** One character, or a `crowd` of them. */
export type ShownRow = ShownCharacter & { crowd?: true }

/** About as many as a screen can name one by one. */
const ROOM = 70

const isExtra = ({ state, place }: ShownCharacter) => state === null && place !== 'up' && place !== 'next'

function asOne(crowd: ShownCharacter[]): ShownRow {
  const healths = [...Map.groupBy(crowd, ({ health }) => health)].map(([health, some]) =>
    some.length > 2 ? `${health}: ${some.length}` : `${health}: ${some.map(({ name }) => name).join(', ')}`,
  )
  return {
    name: listed(
      crowd.map(({ name }) => name),
      2,
    ),
    place: crowd.some(({ place }) => place === 'waiting') ? 'waiting' : 'acted',
    health: healths.join(' · '),
    state: null,
    crowd: true,
  }
}

/** In a fight too large for the screen, those who stand between the party's rows share one, so the party stays in view. */
export function withCrowdsFolded(characters: ShownCharacter[]): ShownRow[] {
  if (characters.length <= ROOM) return characters
  const runs: ShownCharacter[][] = []
  for (const character of characters) {
    const run = runs.at(-1)
    // A run is all extras, or one who is not.
    if (isExtra(character) && run?.some(isExtra)) run.push(character)
    else runs.push([character])
  }
  return runs.flatMap((run) => (run.length > 1 ? asOne(run) : run))
}
