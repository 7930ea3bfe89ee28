import { outcome } from './outcome'
import { say, toned } from './phrase'
import type { Character, Id } from './records'
import type { World } from './world'

export const died = outcome<{ who: Id }>('died', ({ who }, cast) => ({
  kind: 'harm',
  text: say`${cast.name(who)} ${toned('wound', 'dies')}`,
  seen: `${cast.name(who)} dies`,
}))

const revived = outcome<{ who: Id }>('revived', ({ who }, cast) => ({
  kind: 'healing',
  text: say`${cast.name(who)} is not dead after all`,
  seen: `${cast.name(who)} is not dead after all`,
}))

/** What every game keeps in `state.dead`. */
export const deathNow = (world: World) => ({ round: world.encounter?.round ?? null })

/** An edit sets nothing off, but a death that it makes or takes back is news like any other. */
export function reportFate(world: World, before: Character, after: Character): void {
  const { isDead } = world.rules
  if (isDead(after) !== isDead(before)) world.report(isDead(after) ? died : revived, { who: after.id })
}
