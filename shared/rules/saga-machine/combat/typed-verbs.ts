import type { Parse } from '../../../command-bar/grammar'
import { attacking, verbParser } from '../../../command-bar/verbs'
import { order } from '../../../engine/command'
import { refuse } from '../../../engine/refusal'
import { answeringTo } from '../../../roster/name-matching'
import { whyOnlyFocus } from '../conditions/conditions'
import type { Saga, SagaCharacter } from '../game'
import { needsReloading, reloadAp } from './ammunition'
import { attack, reload } from './attack-commands'

/** What one does to another: "attacks thug 2 with axe". */
export const readVerb = verbParser<Saga>([
  attacking<Saga>(
    ({ sheet }) => sheet.weapons,
    (input) => order(attack, input),
    whyOnlyFocus,
  ),
])

/** "reloads", "reload carbine" */
export function readReload([verb = '', ...rest]: string[], [doer, ...more]: SagaCharacter[]): Parse[] {
  if (!/^reloads?$/i.test(verb)) return []
  if (!doer || more.length) refuse('That is done by one at a time. Start with one name.')
  const all = doer.sheet.weapons.map((weapon, place) => ({ name: weapon.name, weapon, place }))
  const named = rest.length ? answeringTo(rest.join(' '), all) : all
  if (rest.length && !named.length) refuse(`${doer.name} has no weapon called “${rest.join(' ')}”.`)
  const spent = named.filter(({ weapon }) => needsReloading(doer, weapon))
  if (!spent.length) refuse(`${doer.name} has nothing to reload.`)
  return spent.map(({ name, weapon, place }) => ({
    label: `${doer.name} reloads ${name}, for ${reloadAp(weapon)} AP`,
    order: order(reload, { who: doer.id, weapon: place }),
  }))
}
