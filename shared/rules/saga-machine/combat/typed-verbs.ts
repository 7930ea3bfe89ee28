import type { Parse } from '../../../command-bar/grammar'
import { isReloading, readGroupReload } from '../../../command-bar/group-attack'
import { attacking, verbParser } from '../../../command-bar/verbs'
import { order } from '../../../engine/command'
import { refuse } from '../../../engine/refusal'
import { plain } from '../../../engine/text/phrase'
import { answeringTo } from '../../../roster/name-matching'
import { whyOnlyFocus } from '../conditions/conditions'
import type { Saga, SagaCharacter, SagaWorld } from '../game'
import { needsReloading, reloadAp } from './ammunition'
import { costOf } from './attack'
import { attack, reload } from './attack-commands'
import { costWords } from './costs'

const readAttack = verbParser<Saga>([
  attacking<Saga>(
    ({ sheet }) => sheet.weapons,
    (input) => order(attack, input),
    whyOnlyFocus,
  ),
])

/** "attacks thug 2 with axe", with what that would cost. */
export const readVerb = (words: string[], who: SagaCharacter[], world: SagaWorld): Parse[] =>
  readAttack(words, who, world).map((parse) => {
    const { attacker, weapon: place, who: targets } = attack.input.parse(parse.order.input)
    const weapon = world.character(attacker).sheet.weapons[place]
    const explain =
      weapon && plain(costWords(costOf(world, { who: attacker, weapon }, weapon.blast ? 1 : targets.length)))
    return explain ? { ...parse, explain } : parse
  })

/** "reloads", "reload carbine" */
export function readReload([verb = '', ...rest]: string[], who: SagaCharacter[], world: SagaWorld): Parse[] {
  if (!isReloading(verb)) return []
  const [doer, ...more] = who
  if (!doer || more.length) return readGroupReload(rest.join(' '), who, world)
  const all = doer.sheet.weapons.map((weapon, place) => ({ name: weapon.name, weapon, place }))
  const named = rest.length ? answeringTo(rest.join(' '), all) : all
  if (rest.length && !named.length) refuse(`${doer.name} has no weapon called “${rest.join(' ')}”.`)
  const spent = named.filter(({ weapon }) => needsReloading(doer, weapon))
  if (!spent.length) refuse(`${doer.name} has nothing to reload.`)
  return spent.map(({ name, weapon, place }) => ({
    label: `${doer.name} reloads ${name}`,
    explain: world.isFighting(doer.id) ? plain(costWords({ ap: reloadAp(weapon), hadAp: doer.state.ap })) : undefined,
    order: order(reload, { who: doer.id, weapon: place }),
  }))
}
