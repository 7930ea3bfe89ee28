import { groupAttack, groupReload } from '../api/commands/group-attack'
import { toRequest } from '../engine/command'
import { attackersAmong, reloadersAmong } from '../engine/fight/group-attack'
import type { Character } from '../engine/records'
import { readWhole } from '../engine/records/fields'
import { LIMITS } from '../engine/records/limits'
import { refuse } from '../engine/refusal'
import type { World } from '../engine/world'
import { answeringTo } from '../roster/name-matching'
import type { Parse } from './grammar'
import { castsOf, presentIn } from './parse'
import { idsOf, nameOfAll, namesFor, nobodyCalled } from './words'

const GROUP_ATTACK = /^(?:([-−]?[\d.,]+) (?:of )?)?(.+?) (?:attacks?|shoots?(?: at)?)(?: (.+?))?(?: with (.+))?$/i

/** The weapons that any of them carries, or those of them that `tool` names. */
function weaponsAmong(world: World, group: Character[], tool?: string): { name: string }[] {
  const names = new Set(group.flatMap((one) => world.rules.groupAttack.weapons(one).map(({ name }) => name)))
  const carried = [...names].map((name) => ({ name }))
  return tool ? answeringTo(tool, carried) : carried
}

function attacksBy(world: World, named: Character[], targets: Character[], count?: number, tool?: string): Parse[] {
  // Hidden copies lie in wait until they are named by themselves.
  const seen = named.filter(({ concealed }) => !concealed)
  const candidates = (seen.length ? seen : named).filter((one) => !targets.includes(one))
  const meant = weaponsAmong(world, candidates, tool)
  if (!candidates.length) refuse('They cannot attack themselves. Name another target.')
  if (!meant.length) refuse(tool ? `They have no weapon called “${tool}”.` : 'They have no weapon. Type the damage.')

  const usable = meant
    .map(({ name: weapon }) => ({ weapon, ...attackersAmong(world, idsOf(candidates), weapon) }))
    .filter(({ able }) => able.length >= (count ?? 1))
  if (!usable.length) {
    const most = Math.max(...meant.map(({ name }) => attackersAmong(world, idsOf(candidates), name).able.length))
    refuse(most ? `Only ${most} of them can attack.` : 'None of them can attack.')
  }
  return usable.map(({ weapon, able, ready }) => {
    const attackers = able.slice(0, count ?? ready)
    const people = attackers.map((id) => world.character(id))
    const who = nameOfAll(world, people)
    const reached = targets.slice(0, attackers.length)
    return {
      label: `${who} ${attackers.length > 1 ? 'attack' : 'attacks'} ${namesFor(reached)} with ${weapon}`,
      request: toRequest(groupAttack, { attackers, weapon, who: idsOf(reached) }),
    }
  })
}

/** "thugs attack odo", "4 thugs attack odo and kestrel with club", "thug 1-4 attack the party" */
export function readGroupAttack(typed: string, world: World): Parse[] {
  const [, number, attackers, targets, tool] = GROUP_ATTACK.exec(typed) ?? []
  if (!attackers) return []
  const casts = (name: string) => castsOf(name, world, presentIn(world))
  const several = (name: string) => casts(name).filter(({ length }) => length > 1)
  const named = several(attackers)
  const groups = named.length || !number ? named : casts(`all ${attackers}`)
  if (!groups.length) return []

  const count = number ? readWhole(number, 'The number who attack', 1, LIMITS.combatants) : undefined
  if (!targets) refuse('Add a name after “attack”.')
  const attacked = casts(targets)
  if (!attacked.length) nobodyCalled(targets)
  return groups.flatMap((group) => attacked.flatMap((who) => attacksBy(world, group, who, count, tool)))
}

export const isReloading = (verb: string) => /^rel(o|oa|oads?)$/i.test(verb)

/** "guards reload", "party reloads pistol" */
export function readGroupReload(tool: string, group: Character[], world: World): Parse[] {
  const parses = weaponsAmong(world, group, tool).flatMap(({ name: weapon }) => {
    const who = reloadersAmong(world, idsOf(group), weapon)
    const people = who.map((id) => world.character(id))
    const doing = who.length > 1 ? `${nameOfAll(world, people)} reload` : `${namesFor(people)} reloads`
    return who.length ? { label: `${doing} ${weapon}`, request: toRequest(groupReload, { who, weapon }) } : []
  })
  return parses.length ? parses : refuse('None of them has anything to reload.')
}
