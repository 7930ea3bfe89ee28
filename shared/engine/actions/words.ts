import { spanText } from '../clock'
import type { GameTypes } from '../records'
import { capitalised, counted, listed, signed, toned, type Phrase } from '../text/phrase'
import type { ActionRules, Hazard, Named } from './rules'
import type { Action, Amount, Check, Step, Timing } from './schema'

// Actions, items and effects in plain words, for previews, tooltips, the library and printed sheets.

type Rules = ActionRules<GameTypes>

const nameIn = (list: readonly Named[], id: string) => list.find((one) => one.id === id)?.name ?? id

/** "2d6+1", "5" */
export const amountWords = ({ dice, sides, plus }: Amount): string =>
  dice ? `${dice}d${sides}${plus ? signed(plus) : ''}` : String(plus)

/** "Strength/Melee against Defense", "FORT against 8" */
function checkWords({ vocabulary }: Rules, { against, ...own }: Check): string {
  const aptitude = ({ stat, skill }: Omit<Check, 'against'>) =>
    `${nameIn(vocabulary.stats, stat)}${skill ? `/${skill}` : ''}`
  return `${aptitude(own)} against ${typeof against === 'object' ? aptitude(against) : capitalised(String(against))}`
}

function whatStepDoes(rules: Rules, step: Step): string {
  const { conditions, damageTypes, specials } = rules.vocabulary
  switch (step.kind) {
    case 'damage': {
      const amount = `${amountWords(step.amount)}${step.times ? ` × ${step.times}` : ''}${step.addsMargin ? ' + margin' : ''}`
      const terms = [
        step.skipsArmor && 'past armor',
        step.nonLethal && 'non-lethal',
        step.save && `halved by ${checkWords(rules, step.save)}`,
      ]
      const aside = terms.filter(Boolean).join(', ')
      return `${amount} ${nameIn(damageTypes, step.type).toLowerCase()} damage${aside && ` (${aside})`}`
    }
    case 'heal':
      return `heals ${amountWords(step.amount)}`
    case 'condition':
    case 'clear': {
      const name = `${nameIn(conditions, step.condition)}${step.subject ? ` (${step.subject})` : ''}`
      if (step.kind === 'clear') return `ends ${name}`
      return (step.count ?? 1) > 1 ? `${step.count} ${name}` : name
    }
    case 'effect': {
      const does = effectWords(rules, step.effect).join('; ')
      return `${step.effect.title}${step.rounds ? ` for ${amountWords(step.rounds)} rounds` : ''}${does && ` (${does})`}`
    }
    case 'endEffect':
      return `ends ${step.title}`
    case 'special':
      return `${nameIn(specials, step.special)}${step.value === undefined ? '' : ` ${step.value}`}`
    case 'note':
      return step.text.replace(/\.$/, '')
  }
}

const WHEN = { failure: 'on a failure, ', always: 'whatever the roll, ' }

/** "2d6 burning damage, Prone". With `targeted`, a step that befalls whoever acts says so. */
export function stepsWords(rules: Rules, steps: readonly Step[], targeted = false, separator = ', '): string {
  // Effects that simply end, as cover does on moving, are told together and last.
  const ended = steps.filter((step) => step.kind === 'endEffect').filter(({ when, self }) => !when && !self)
  const words = steps
    .filter((step) => !ended.some((one) => one === step))
    .map(
      (step) =>
        `${step.when ? WHEN[step.when] : ''}${whatStepDoes(rules, step)}${targeted && step.self ? ' (self)' : ''}`,
    )
  const given = steps.flatMap((step) => (step.kind === 'effect' ? step.effect.title : []))
  const titles = ended.map(({ title }) => title).filter((title) => !given.includes(title))
  return [...words, ...(titles.length ? [`ends ${listed(titles, titles.length)}`] : [])].join(separator)
}

/** "each round", "every day", "every 10 minutes" */
export const intervalWords = (every: NonNullable<Timing['every']>): string =>
  every === 'round' ? 'each round' : `every ${spanText(every).replace(/^1 (\w+)$/, '$1')}`

/** What an effect does as time passes, a line for each part. */
export function timingWords(rules: Rules, timing: Timing | undefined): string[] {
  if (!timing) return []
  const { every, check, steps, worsens, minutesLeft, atTheEnd = [] } = timing
  const does = stepsWords(rules, steps, false, worsens ? ', then ' : ', ')
  return [
    every &&
      does &&
      `${does} ${every === 'round' && timing.rounds ? `every ${timing.rounds} rounds` : intervalWords(every)}`,
    every && check && `${checkWords(rules, check)} ${check.ends ? 'ends' : 'avoids'} it`,
    minutesLeft && `lasts ${spanText(minutesLeft)}`,
    atTheEnd.length > 0 && `as it ends, ${stepsWords(rules, atTheEnd)}`,
  ].filter((line): line is string => Boolean(line))
}

/** All that an effect does, a line for each part. The effect may be as a step gives it, with fields left out. */
export function effectWords(rules: Rules, given: object): string[] {
  const effect = rules.effect.safeParse(given).data
  return effect ? [...timingWords(rules, effect.timing), ...rules.modifierWords(effect)] : []
}

/** The cost, the rolls and the effect of an action or an item, a line for each. */
export function actionWords(rules: Rules, { ap, targets, rolls, steps }: Action): string[] {
  const whom = { self: '', one: ', on one target', area: ', on each target' }[targets]
  return [
    `${ap} AP${whom}`,
    rolls.map((check) => checkWords(rules, check)).join(', then '),
    capitalised(stepsWords(rules, steps, targets !== 'self')),
  ].filter(Boolean)
}

export const usesWords = (uses: number, reusable = false): string =>
  uses ? (reusable ? 'reusable' : counted(uses, 'use')) : 'used up'

/** "2 AP", or in a warning tone "2 AP, and has only 1". Lack of AP stops nothing. */
export function apWords(cost: number, has: number): Phrase {
  if (!cost) return []
  return cost > has ? toned('wound', `${cost} AP, and has ${has ? `only ${has}` : 'none'}`) : [`${cost} AP`]
}

/** What a hazard does, without the name of an effect that only repeats its own. */
export function hazardWords(rules: Rules, hazard: Hazard, number = hazard.number?.usual ?? 0): string {
  const parts = hazard.steps(number).flatMap((step) => {
    const isItself = step.kind === 'effect' && step.effect.title === hazard.name && !step.rounds
    return isItself ? effectWords(rules, step.effect) : stepsWords(rules, [step])
  })
  return capitalised(parts.join(' · '))
}
