import { namesOf } from './characters'
import { outcome } from './outcome'
import type { Character, Id } from './records'
import { refuse } from './refusal'
import { say, toned } from './text/phrase'
import type { World } from './world'

export const died = outcome<{ who: Id }>('died', ({ who }, people) => ({
  kind: 'harm',
  text: say`${people.name(who)} ${toned('wound', 'dies')}`,
  seen: `${people.name(who)} dies`,
}))

const revived = outcome<{ who: Id }>('revived', ({ who }, people) => ({
  kind: 'healing',
  text: say`${people.name(who)} is not dead after all`,
  seen: `${people.name(who)} is not dead after all`,
}))

/** What every game keeps in `state.dead`. */
export const deathNow = (world: World) => ({ round: world.encounter?.round ?? null })

/** An edit sets nothing off, but a death that it makes or takes back is news like any other. */
export function reportFate(world: World, before: Character, after: Character): void {
  const { isDead } = world.rules
  if (isDead(after) !== isDead(before)) world.report(isDead(after) ? died : revived, { who: after.id })
}

/** Those of a command's targets who are alive. It refuses if none is. */
export function livingAmong(world: World, who: readonly Id[]): Id[] {
  const living = who.filter((id) => !world.rules.isDead(world.character(id)))
  return living.length ? living : refuse(`${namesOf(world, who)} ${who.length > 1 ? 'are' : 'is'} dead.`)
}
