import { isMechanical, whyNoCarer, whyNoMedicine } from '../bodies'
import { livingAmong } from '../death'
import { totalOf } from '../dice/table'
import { markTurnUsed } from '../fight/turns'
import { implied, outcome } from '../outcome'
import type { Character, Id } from '../records'
import { refuse } from '../refusal'
import { counted, joined, listed, say, toned } from '../text/phrase'
import { doingWords } from '../text/sentences'
import { sameText } from '../text/typed-text'
import { checkNotPaused } from '../treatment'
import type { World } from '../world'
import type { Cause, CheckResult } from './rules'
import type { Action, Amount, Step } from './schema'
import { amountWords, apWords } from './words'

/** The purpose of an amount's dice, which every game lists among its `rolls`. */
export const AMOUNT_ROLL = 'amount'

const PASSED: CheckResult = { success: true, margin: 0 }

interface Acted {
  who: Id
  name: string
  targets: Id[]
  ap: number
  /** The AP that there was to spend. */
  had: number
  usesLeft?: number
  /** For one of the game's own actions, whose name is a verb. The GM's own may be called anything. */
  verb?: 'does' | 'tries'
}

export const acted = outcome<Acted>('acted', ({ who, name, targets, ap, had, usesLeft, verb }, people) => {
  const others = targets.filter((id) => id !== who)
  const doing = verb ? doingWords(name, { mayFail: verb === 'tries', hasObject: others.length > 0 }) : `uses ${name}`
  const whom = others.length ? `${verb ? '' : ' on'} ${listed(others.map((id) => people.name(id)))}` : ''
  const text = [people.name(who), ` ${doing}${whom}`]
  const detail = joined([apWords(ap, had), usesLeft !== undefined && `${counted(usesLeft, 'use')} left`])
  // One of several targets may be concealed, and would take the whole line from the players.
  return { kind: 'turn', text, detail, seen: others.length > 1 ? `${people.name(who)} ${doing}` : text.join('') }
})

const amountRolled = outcome<{ who: Id; name: string; amount: Amount; faces: number[]; total: number }>(
  'amountRolled',
  ({ who, name, amount, faces, total }, people) => ({
    kind: 'roll',
    text: say`${name || people.name(who)}: ${amountWords(amount)} comes to ${toned('strong', total)}`,
    dice: faces.length ? { sides: amount.sides, faces, kept: faces.map((_, i) => i) } : undefined,
  }),
)

const noted = outcome<{ who: Id; text: string }>('actionNoted', ({ who, text }, people) => ({
  kind: 'condition',
  text: [`${people.name(who)}: ${text}`],
}))

/** `name` is what the dice are for, such as an item. With `shared`, the roll stands whoever its first target is. */
function rollAmount(world: World, who: Id, amount: Amount, name = '', shared = false): number {
  const { dice, sides, plus } = amount
  if (!dice) return Math.max(0, plus)
  const brief = () => ({ title: `${name && `${name}, `}${amountWords(amount)}` })
  const rolled = world.table.roll(world.table.key(shared ? 0 : who, AMOUNT_ROLL), {
    who,
    purpose: AMOUNT_ROLL,
    dice,
    sides,
    brief,
  })
  const total = Math.max(0, plus + totalOf(rolled))
  world.report(amountRolled, { who, name, amount, faces: 'faces' in rolled ? rolled.faces : [], total })
  return total
}

export function endEffectsCalled(world: World, who: Id, title: string): void {
  for (const effect of world.character(who).state.effects) {
    if (sameText(effect.title, title)) world.rules.actions.endEffect(world, who, effect.id)
  }
}

const hasDice = (step: Step) => ('amount' in step ? step.amount : 'rounds' in step ? step.rounds : undefined)?.dice

/** Targets are asked for their dice together, unless they share an amount, which the first of them has to settle. */
export function eachTarget(world: World, targets: Id[], steps: readonly Step[], act: (target: Id) => void): void {
  if (steps.some(hasDice)) targets.forEach((target) => act(target))
  else world.table.together(targets, act)
}

interface Taking {
  cause: Cause
  result?: CheckResult
  /** Amounts that were rolled for an earlier target of the same blast. */
  rolled?: Map<Amount, number>
}

function takeStep(world: World, who: Id, step: Step, { cause, result = PASSED, rolled }: Taking): void {
  const rules = world.rules.actions
  function valueOf(amount: Amount): number {
    const value = rolled?.get(amount) ?? rollAmount(world, cause.actor ?? who, amount, cause.name, Boolean(rolled))
    rolled?.set(amount, value)
    return value
  }

  switch (step.kind) {
    case 'damage': {
      const full =
        Math.floor(valueOf(step.amount) * (step.times ?? 1)) + (step.addsMargin && result.success ? result.margin : 0)
      const critical = step.addsMargin && result.critical
      const halved = step.save && rules.check(world, who, step.save, cause.actor, cause.name).success
      return rules.damage(world, who, halved ? Math.floor(full / 2) : full, step, { ...cause, critical })
    }
    case 'heal':
      return rules.heal(world, who, valueOf(step.amount), cause)
    case 'condition':
      return rules.condition(world, who, step, cause)
    case 'clear':
      return rules.clear(world, who, step, cause)
    case 'effect':
      return rules.giveEffect(world, who, step.effect, step.rounds && Math.max(1, valueOf(step.rounds)))
    case 'endEffect':
      return endEffectsCalled(world, who, step.title)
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

/** The steps for one of several targets. What befalls whoever acts does so once, however many are caught. */
export const stepsAt = (steps: Step[], place: number) => (place ? steps.filter(({ self }) => !self) : steps)

/** Whether its target has a say in a roll. */
export const isOpposed = ({ rolls }: Action) => rolls.some(({ against }) => typeof against !== 'number')

/** An item's steps, with what a slow remedy does later in place of its effect. */
export const inTheEnd = (world: World, steps: Step[]): Step[] =>
  steps.flatMap((step) => {
    if (step.kind !== 'effect') return step
    const { timing } = world.rules.actions.effect.safeParse(step.effect).data ?? {}
    return [...(timing?.steps ?? []), ...(timing?.atTheEnd ?? [])]
  })

export const isMedicine = (world: World, { steps }: Action) =>
  inTheEnd(world, steps).some(({ kind, self }) => kind === 'heal' && !self)

/** Those who are not machines or vehicles. It refuses, with the reason that `whyNot` gives, if there are none. */
export function fleshAmong(world: World, who: Id[], whyNot: (machine: Character) => string | null): Id[] {
  const flesh = who.filter((id) => !isMechanical(world.character(id).sheet.body))
  const reason = !flesh.length && who[0] && whyNot(world.character(who[0]))
  return reason ? refuse(reason) : flesh
}

/** Whether an action only changes how its taker stands, as its name says: "takes cover", "stands". */
const isStance = ({ targets, steps }: Action) =>
  targets === 'self' && steps.every(({ kind }) => kind === 'effect' || kind === 'endEffect' || kind === 'clear')

/** Spends an action's AP, makes its rolls against each target, and takes its steps. */
export function perform(world: World, who: Id, action: Action, chosen: readonly Id[], usesLeft?: number): void {
  const { name, rolls, steps } = action
  const actor = world.character(who)
  const unable = world.rules.actions.whyUnable(actor)
  if (unable) refuse(unable)
  const aimedAt = action.targets === 'self' ? [who] : chosen
  if (!aimedAt.length) refuse(`${name} needs a target.`)
  if (action.targets === 'one' && aimedAt.length > 1) refuse(`${name} is for one target at a time.`)
  if (aimedAt.includes(who) && action.targets === 'one' && isOpposed(action)) refuse(`${name} is for someone else.`)
  checkNotPaused(world, who, ...aimedAt)
  const heals = isMedicine(world, action)
  const noCarer = heals && whyNoCarer(actor)
  if (noCarer) refuse(noCarer)
  const living = livingAmong(world, aimedAt)
  const targets = heals ? fleshAmong(world, living, whyNoMedicine) : living
  const attacked = steps.some(({ kind, self }) => kind === 'damage' && !self) ? targets.filter((id) => id !== who) : []
  for (const id of attacked) {
    const barrier = world.rules.actions.whyNoWayTo?.(actor, world.character(id))
    if (barrier) refuse(barrier)
  }
  for (const id of targets) {
    const reason = world.rules.actions.whyNotFor?.(world, actor, action, world.character(id))
    if (reason) refuse(reason)
  }

  const ap = world.isFighting(who) ? action.ap : 0
  const isCommon = !('uses' in action) && world.rules.actions.common.some((one) => one.name === name)
  const verb = isCommon ? (rolls.length ? 'tries' : 'does') : undefined
  world.report(acted, { who, name, targets, ap, had: actor.state.ap, usesLeft, verb })
  world.rules.actions.spendAp(world, who, ap)
  if (world.encounter?.turn === who) markTurnUsed(world, who)

  const reported = world.reports.length
  const rolled = new Map<Amount, number>()
  const [first, ...later] = rolls
  const once = first && action.targets === 'area' && world.rules.actions.checkArea?.(world, who, first, targets, name)
  for (const [place, target] of targets.entries()) {
    let result = (once && once[place]) || PASSED
    for (const check of once ? later : rolls)
      if (result.success) result = world.rules.actions.check(world, who, check, target, name)
    takeSteps(world, target, stepsAt(steps, place), { cause: { name, actor: who }, result, rolled })
  }
  for (const report of verb === 'does' ? world.reports.slice(reported) : []) {
    // The note of one of the game's own actions only describes it.
    if (isStance(action) || report.kind === noted) report.kind = implied(report.kind)
  }
}

/** An item that is used up stays on the sheet, with no uses left, to be restocked. */
export function useItem(world: World, who: Id, id: Id, targets: readonly Id[], carrier = who): string {
  const { name, state } = world.character(carrier)
  checkNotPaused(world, carrier)
  const item = state.items.find((one) => one.id === id) ?? refuse(`${name} no longer has that item.`)
  if (!item.uses) refuse(`${name}’s ${item.name} is used up.`)
  if (item.reusable) {
    perform(world, who, item, targets)
    return item.name
  }
  world.changeState(carrier, { items: state.items.map((one) => (one === item ? { ...one, uses: one.uses - 1 } : one)) })
  perform(world, who, item, targets, item.uses - 1)
  return item.name
}
