import type { Parse } from '../../../command-bar/grammar'
import { isReloading, readGroupReload } from '../../../command-bar/group-attack'
import { attacking, verbParser } from '../../../command-bar/verbs'
import { oneAtATime } from '../../../command-bar/words'
import { toRequest } from '../../../engine/command'
import { refuse } from '../../../engine/refusal'
import { plain } from '../../../engine/text/phrase'
import { answeringTo } from '../../../roster/name-matching'
import { whyOnlyFocus } from '../conditions/conditions'
import type { Saga, SagaCharacter, SagaWorld } from '../game'
import { needsReloading, reloadAp } from './ammunition'
import { costOf } from './attack'
import { attack, react, reload } from './attack-commands'
import { costWords } from './costs'

const readAttack = verbParser<Saga>([
  attacking<Saga>(
    ({ sheet }) => sheet.weapons,
    (input) => toRequest(attack, input),
    whyOnlyFocus,
  ),
])

const SINGLE_SHOT = /,? single(?: shot)?$/i

/** "attacks thug 2 with axe", "attacks thug 2 with rifle single", with what that would cost. */
export function readVerb(words: string[], who: SagaCharacter[], world: SagaWorld): Parse[] {
  const typed = words.join(' ')
  const wantsSingle = SINGLE_SHOT.test(typed)
  return readAttack(typed.replace(SINGLE_SHOT, '').split(' '), who, world).map((parse) => {
    const made = attack.input.parse(parse.request.input)
    const weapon = world.character(made.attacker).sheet.weapons[made.weapon]
    if (!weapon) return parse
    const single = wantsSingle && weapon.auto
    const cost = costOf(world, { who: made.attacker, weapon, single }, weapon.blast ? 1 : made.who.length)
    const explain = plain(costWords(cost)) || undefined
    return single
      ? { label: `${parse.label}, a single shot`, explain, request: toRequest(attack, { ...made, single }) }
      : { ...parse, explain }
  })
}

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
    request: toRequest(reload, { who: doer.id, weapon: place }),
  }))
}

const REACTIONS = [
  ['dodges', 'dodge'],
  ['parries', 'parry'],
  ['resists', 'resist'],
] as const

/** "dodges", "parries", "resists" */
export const readReaction = (words: string[], [doer, ...more]: SagaCharacter[]): Parse[] =>
  REACTIONS.filter((forms) => forms.some((form) => form === words.join(' ').toLowerCase())).map(([does, reaction]) =>
    doer && !more.length
      ? { label: `${doer.name} ${does}`, request: toRequest(react, { who: doer.id, reaction }) }
      : oneAtATime(),
  )
