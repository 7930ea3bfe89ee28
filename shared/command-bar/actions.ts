import { takeAction, useItem } from '../api/commands/actions'
import { groupAction } from '../api/commands/group-attack'
import { helplessNear } from '../downtime/whereabouts'
import { allActions } from '../engine/actions/library'
import { doesAnything, isFor, oddsOfAction, onlyEnds, whyWasted } from '../engine/actions/outlook'
import { isOpposed } from '../engine/actions/perform'
import type { Action } from '../engine/actions/schema'
import { actionWords } from '../engine/actions/words'
import { toRequest, type CommandRequest } from '../engine/command'
import type { Character, Id } from '../engine/records'
import { refuse } from '../engine/refusal'
import type { World } from '../engine/world'
import { namedBy } from '../roster/name-matching'
import { singularsOf } from '../roster/plurals'
import type { Parse } from './grammar'
import { idsOf, nameOfAll, namesFor, nobodyCalled, oneAtATime } from './words'

interface Doable {
  name: string
  action: Action
  isItem: boolean
  /** The name of whoever carries it, if that is someone else. */
  from?: string
  request(who: Id[]): CommandRequest
}

function doablesOf(world: World, { id: actor, state }: Character): Doable[] {
  return [
    ...state.items.map((item) => ({
      name: item.name,
      action: item,
      isItem: true,
      request: (who: Id[]) => toRequest(useItem, { actor, item: item.id, who }),
    })),
    ...allActions(world).map((action) => ({
      name: action.name,
      action,
      isItem: false,
      request: (who: Id[]) => toRequest(takeAction, { actor, action, who }),
    })),
  ]
}

/** The items of friends who cannot use them. */
const borrowedBy = (world: World, actor: Character): Doable[] =>
  helplessNear(world, actor).flatMap(({ id: from, name, state }) =>
    state.items
      .filter(({ uses }) => uses)
      .map((item) => ({
        name: item.name,
        action: item,
        isItem: true,
        from: name,
        request: (who: Id[]) => toRequest(useItem, { actor: actor.id, item: item.id, who, from }),
      })),
  )

const USING = /^(uses?|throws?|drinks?|applies|apply|takes?|raises?|injects?|puts on) (an? |the )?/i

/** Those that "trips", "takes cover" or "uses a medkit" names. One letter or two could be anything. */
function calledBy(typed: string, doables: Doable[]): Doable[] {
  const [verb = '', ...rest] = typed.split(' ')
  const spellings = [typed, ...singularsOf(verb).map((stem) => [stem, ...rest].join(' ')), typed.replace(USING, '')]
  return spellings.map((name) => (name.length > 2 ? namedBy(name, doables) : [])).find(({ length }) => length) ?? []
}

function parseOf(
  world: World,
  actor: Character,
  { name, action, isItem, from, request }: Doable,
  targets: Character[],
): Parse {
  const others = targets.filter(({ id }) => id !== actor.id)
  const [only, ...more] = targets
  const odds = only && !more.length ? oddsOfAction(world, actor.id, action, only.id) : null
  const wasted = only && !more.length ? whyWasted(world, actor.id, only.id, action) : null
  const [, ...words] = actionWords(world.rules.actions, action)
  return {
    label: `${actor.name}${isItem ? ' uses' : ':'} ${from ? `${from}’s ` : ''}${name}${others.length ? ` on ${namesFor(targets)}` : ''}`,
    explain: wasted ?? [...(odds === null ? [] : [world.rules.percent(odds)]), ...words].join(' · '),
    request: request(idsOf(targets)),
  }
}

/** With no name, an action that ends something is for whoever has that, and any other is for the one who acts. */
function unnamedTargets(world: World, actor: Character, action: Action, present: Character[]): Character[][] {
  const fits = ({ id }: Character) => isFor(world, actor.id, action, id) && doesAnything(world, actor.id, id, action)
  const bearers = onlyEnds(action) ? present.filter(fits) : []
  if (!bearers.length && !isFor(world, actor.id, action, actor.id)) refuse(`${actor.name} is holding nobody.`)
  return bearers.length && !bearers.includes(actor) ? bearers.map((one) => [one]) : [[actor]]
}

/** Several can take an action together if it has no target. */
function parsesForSeveral(world: World, group: Character[], meant: Doable[]): Parse[] {
  const actions = meant.filter(({ action, isItem }) => !isItem && action.targets === 'self')
  if (!actions.length) return oneAtATime()
  return actions.map(({ action }) => ({
    label: `${nameOfAll(world, group)}: ${action.name}`,
    explain: actionWords(world.rules.actions, action).join(' · '),
    request: toRequest(groupAction, { who: idsOf(group), action }),
  }))
}

/** "stands", "trips ganger 2", "uses medkit on marek", "throws grenade at gangers". `casts` gives whom a name stands for. */
export const actionParser =
  (casts: (name: string) => Character[][], present: Character[]) =>
  (words: string[], [actor, ...more]: Character[], world: World): Parse[] => {
    if (!actor) return []
    // The longest name first, since what follows it is the target.
    const among = (doables: Doable[]) =>
      words
        .map((_, i) => ({
          meant: calledBy(words.slice(0, words.length - i).join(' '), doables),
          target: words.slice(words.length - i).join(' '),
        }))
        .find(({ meant }) => meant.length)
    const found = among(doablesOf(world, actor)) ?? among(borrowedBy(world, actor))
    if (!found) {
      const [, item] = /^uses? (?:an? |the )?(.+?)(?: on .*)?$/i.exec(words.join(' ')) ?? []
      return item ? refuse(`${actor.name} carries nothing called “${item}”. Add it on the sheet.`) : []
    }
    if (more.length) return parsesForSeveral(world, [actor, ...more], found.target ? [] : found.meant)

    const name = found.target.replace(/^(on|at|to|up|of)( |$)/i, '')
    return found.meant.flatMap((doable) => {
      const { action } = doable
      if (action.targets === 'self') return name ? [] : parseOf(world, actor, doable, [actor])
      const isAimed =
        action.targets === 'area' || isOpposed(action) || action.steps.some(({ kind }) => kind === 'damage')
      // An escape is from whoever has the hold, if only one has.
      const [only, another] = name || !isAimed ? [] : present.filter(({ id }) => isFor(world, actor.id, action, id))
      if (only && !another && onlyEnds(action)) return parseOf(world, actor, doable, [only])
      if (!name && isAimed) refuse(`Add a name after “${words.join(' ')}”.`)
      const all = !name
        ? unnamedTargets(world, actor, action, present)
        : /^\w*self$/i.test(name)
          ? [[actor]]
          : casts(name)
      return all.length ? all.map((targets) => parseOf(world, actor, doable, targets)) : nobodyCalled(name)
    })
  }
