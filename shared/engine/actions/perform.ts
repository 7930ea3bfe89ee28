import { rollSum } from '../dice/table'
import { markTurnUsed } from '../fight/turns'
import { outcome } from '../outcome'
import type { Id } from '../records'
import { refuse } from '../refusal'
import { counted, listed } from '../text/phrase'
import { sameText } from '../text/typed-text'
import type { World } from '../world'
import type { Cause, CheckResult } from './rules'
import type { Action, Amount, Step } from './schema'

/** The purpose of an amount's dice, which every game lists among its `rolls`. */
export const AMOUNT_ROLL = 'amount'

const PASSED: CheckResult = { success: true, margin: 0 }

export const acted = outcome<{ who: Id; name: string; targets: Id[]; ap: number; usesLeft?: number }>(
  'acted',
  ({ who, name, targets, ap, usesLeft }, people) => {
    const others = targets.filter((id) => id !== who).map((id) => people.name(id))
    const words = `${people.name(who)}${usesLeft === undefined ? ':' : ' uses'} ${name}${others.length ? ` on ${listed(others)}` : ''}`
    const costs = [...(ap ? [`${ap} AP`] : []), ...(usesLeft === undefined ? [] : [`${counted(usesLeft, 'use')} left`])]
    return { kind: 'turn', text: [words], detail: [costs.join(' · ')], seen: words }
  },
)

const noted = outcome<{ who: Id; text: string }>('actionNoted', ({ who, text }, people) => ({
  kind: 'condition',
  text: [`${people.name(who)}: ${text}`],
}))

export const rollAmount = (world: World, who: Id, { dice, sides, plus }: Amount) =>
  Math.max(0, plus + (dice ? rollSum(world.table, who, AMOUNT_ROLL, dice, sides) : 0))

interface Taking {
  cause: Cause
  result?: CheckResult
  /** Amounts that were rolled for an earlier target of the same blast. */
  rolled?: Map<Amount, number>
}

function takeStep(world: World, who: Id, step: Step, { cause, result = PASSED, rolled }: Taking): void {
  const rules = world.rules.actions
  function valueOf(amount: Amount): number {
    const value = rolled?.get(amount) ?? rollAmount(world, cause.actor ?? who, amount)
    rolled?.set(amount, value)
    return value
  }

  switch (step.kind) {
    case 'damage': {
      const full = valueOf(step.amount) + (step.addsMargin && result.success ? result.margin : 0)
      const halved = step.save && rules.check(world, who, step.save, cause.actor, cause.name).success
      return rules.damage(world, who, halved ? Math.floor(full / 2) : full, step, cause)
    }
    case 'heal':
      return rules.heal(world, who, valueOf(step.amount), cause)
    case 'condition':
      return rules.condition(world, who, step)
    case 'clear':
      return rules.clear(world, who, step)
    case 'effect':
      return rules.giveEffect(world, who, step.effect, step.rounds && Math.max(1, valueOf(step.rounds)))
    case 'endEffect':
      for (const { id, title } of world.character(who).state.effects) {
        if (sameText(title, step.title)) rules.endEffect(world, who, id)
      }
      return
    case 'special':
      return rules.special(world, who, step, cause)
    case 'note':
      return world.report(noted, { who, text: step.text })
  }
}

/** Takes each step that the result calls for. Nothing more happens to the dead. */
export function takeSteps(world: World, target: Id, steps: readonly Step[], taking: Taking): void {
  const { success } = taking.result ?? PASSED
  for (const step of steps) {
    const who = step.self ? (taking.cause.actor ?? target) : target
    const isDue = step.when === 'always' || (step.when === 'failure') !== success
    if (isDue && !world.rules.isDead(world.character(who))) takeStep(world, who, step, taking)
  }
}

/** Spends an action's AP, makes its rolls against each target, and takes its steps. */
export function perform(world: World, who: Id, action: Action, chosen: readonly Id[], usesLeft?: number): void {
  const { name, rolls, steps } = action
  const targets = action.targets === 'self' ? [who] : [...chosen]
  if (!targets.length) refuse(`${name} needs a target.`)
  if (action.targets === 'one' && targets.length > 1) refuse(`${name} is for one target at a time.`)

  const ap = world.isFighting(who) ? action.ap : 0
  world.report(acted, { who, name, targets, ap, usesLeft })
  world.rules.actions.spendAp(world, who, ap)
  if (world.encounter?.turn === who) markTurnUsed(world, who)

  const rolled = new Map<Amount, number>()
  for (const target of targets) {
    let result = PASSED
    for (const check of rolls) if (result.success) result = world.rules.actions.check(world, who, check, target, name)
    takeSteps(world, target, steps, { cause: { name, actor: who }, result, rolled })
  }
}

/** An item that is used up stays on the sheet, with no uses left, to be restocked. */
export function useItem(world: World, who: Id, id: Id, targets: readonly Id[]): string {
  const { name, state } = world.character(who)
  const item = state.items.find((one) => one.id === id) ?? refuse(`${name} no longer has that item.`)
  if (!item.uses) refuse(`${name}’s ${item.name} is used up.`)
  world.changeState(who, { items: state.items.map((one) => (one === item ? { ...one, uses: one.uses - 1 } : one)) })
  perform(world, who, item, targets, item.uses - 1)
  return item.name
}
