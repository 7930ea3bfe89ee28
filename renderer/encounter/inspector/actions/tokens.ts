import { Bomb, Cross, Package } from '@lucide/vue'
import { h, type Component } from 'vue'
import { takeAction, useItem } from '@shared/api/commands/actions'
import { endsSomething, oddsOfAction, onlyTargetOf, whyWasted } from '@shared/engine/actions/outlook'
import { acted } from '@shared/engine/actions/perform'
import type { Action, Item } from '@shared/engine/actions/schema'
import { actionWords, apWords, stepsWords, usesWords } from '@shared/engine/actions/words'
import { toRequest, type CommandRequest } from '@shared/engine/command'
import type { Character, Id } from '@shared/engine/records'
import { refuse } from '@shared/engine/refusal'
import { joined, plain, say, toned } from '@shared/engine/text/phrase'
import type { World } from '@shared/engine/world'
import { keyWords } from '../../../actions/keys'
import { useCampaign, worldOf } from '../../../campaign/store'
import type { DragPayload } from '../../drag/drag'
import ActionToken, { type TokenLook } from './ActionToken.vue'

/** An action or an item, as the inspector shows it. */
export interface Token {
  /** It is the same for every character, so that a new turn keeps the button. */
  key: string
  look: TokenLook
  explain(): string
  payload: DragPayload
  /** An action on oneself, or with only one possible target, is taken by a click. */
  atOnce: boolean
}

const promptFor = ({ name, targets }: Action) =>
  targets === 'area'
    ? `${name}: choose a row. To catch several, ${keyWords('Mod')}-click each and press Enter.`
    : `${name}: choose a row.`

function payloadOf(
  key: string,
  actor: Id,
  action: Action,
  look: Token['look'],
  requestFor: (who: Id[]) => CommandRequest,
): DragPayload {
  return {
    id: `${key} of ${actor}`,
    // The thrower is selected to reach the grenade, and is not meant to be in its blast.
    wielder: action.targets === 'one' || action.steps.some(({ kind }) => kind === 'damage') ? actor : undefined,
    isBlast: action.targets === 'area',
    look: () => ({ component: ActionToken, props: { ...look, lit: true } }),
    Options: () => h('p', { class: 'soft clipped', role: 'status' }, promptFor(action)),
    request: (who) =>
      action.targets === 'self' && !who.includes(actor)
        ? refuse(`${action.name} works only on whoever carries it.`)
        : requestFor(who),
    preview(target, lines, { asks }) {
      const { rules } = useCampaign()
      const world = worldOf(rules)
      const odds = oddsOfAction(world, actor, action, target)
      const results = lines.filter(({ type, who, quiet }) => type !== acted.type && !quiet && who.includes(target))
      const wasted = whyWasted(world, actor, target, action)
      if (wasted) return toned('wound', wasted)
      const isCertain = !asks.length && odds === null
      return joined([
        odds !== null && say`${toned('strong', rules.percent(odds))} to succeed`,
        isCertain && results.length
          ? joined(results.map(({ text }) => text))
          : stepsWords(rules.actions, action.steps, true),
        world.isFighting(actor) && apWords(action.ap, world.character(actor).state.ap),
      ])
    },
  }
}

function explain({ id, state }: Character, action: Action, heading: string, only?: Id): string {
  const { rules } = useCampaign()
  const world = worldOf(rules)
  const [cost = '', ...rest] = actionWords(rules.actions, action)
  const short = world.isFighting(id) && action.ap > state.ap
  const target = action.targets === 'self' ? id : only
  const odds = target === undefined ? null : oddsOfAction(world, id, action, target)
  return [
    only === undefined ? heading : `${heading}: ${world.character(only).name}`,
    short ? plain(apWords(action.ap, state.ap)) : cost,
    ...rest,
    odds !== null && `${rules.percent(odds)} to succeed`,
  ]
    .filter(Boolean)
    .join('\n')
}

const MOST_DOTS = 4

export function actionToken(world: World, character: Character, action: Action): Token {
  const { name, ap } = action
  const key = `action ${name}`
  const only = onlyTargetOf(world, character.id, action)
  const look =
    ap > MOST_DOTS ? { name, aside: `${ap} AP` } : { name, cost: ap, covered: Math.min(ap, character.state.ap) }
  return {
    key,
    look,
    explain: () => explain(character, action, name, only),
    payload: payloadOf(key, character.id, action, look, (who) =>
      toRequest(takeAction, { actor: character.id, action, who: only === undefined ? who : [only] }),
    ),
    atOnce: action.targets === 'self' || only !== undefined,
  }
}

function iconOf({ steps }: Item): Component {
  if (steps.some(({ kind }) => kind === 'damage')) return Bomb
  return steps.some((step) => step.kind === 'heal' || endsSomething(step)) ? Cross : Package
}

export function itemToken(character: Character, item: Item, carrier = character): Token {
  const key = `item ${item.id}`
  const look = { name: item.name, aside: item.reusable ? '' : `×${item.uses}`, icon: iconOf(item) }
  const user = carrier.id === character.id ? '' : `, for ${character.name} to use`
  return {
    key,
    look,
    explain: () => explain(character, item, `${item.name}, ${usesWords(item.uses, item.reusable)}${user}`),
    payload: payloadOf(key, character.id, item, look, (who) =>
      toRequest(useItem, { actor: character.id, item: item.id, who, from: carrier.id }),
    ),
    atOnce: false,
  }
}
