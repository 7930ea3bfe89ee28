import { addEffect, befall, endEffect } from '../api/commands/actions'
import { libraryEffects } from '../engine/actions/library'
import { afterSteps, hasChanged } from '../engine/actions/outlook'
import { effectsOfHazard, type Hazard } from '../engine/actions/rules'
import type { Step } from '../engine/actions/schema'
import { isDice, readAmount } from '../engine/actions/typed-amount'
import { amountWords, effectWords, hazardWords, stepsWords } from '../engine/actions/words'
import { toRequest } from '../engine/command'
import type { Character } from '../engine/records'
import { readWhole } from '../engine/records/fields'
import { LIMITS } from '../engine/records/limits'
import { refuse } from '../engine/refusal'
import { capitalised } from '../engine/text/phrase'
import { fold } from '../engine/text/typed-text'
import type { World } from '../engine/world'
import { begins, namedBy } from '../roster/name-matching'
import type { Parse, Term } from './grammar'
import { idsOf, looksNumeric, namesFor, NO_LONGER, notUnderstood } from './words'

const withoutVerb = (typed: string) => typed.replace(/^(is|are|has|have|gets?|gains?) /i, '')

/** One letter or two could be the start of anything. */
const called = <T extends { name: string }>(typed: string, all: readonly T[]) =>
  typed.length > 2 ? namedBy(typed, all) : []

function hazardsCalled(typed: string, world: World): Hazard[] {
  // “fort 8” is a check, whatever hazard is named after that stat.
  if (world.rules.actions.vocabulary.stats.some(({ name }) => begins(typed, name))) return []
  const names = world.rules.actions.hazards.flatMap((hazard) =>
    [hazard.name, ...hazard.words].map((name) => ({ name, hazard })),
  )
  return [...new Set(called(typed, names).map(({ hazard }) => hazard))]
}

const ownEffects = (world: World) => libraryEffects(world).map((effect) => ({ name: effect.title, effect }))

/** "on fire", "is starving", "falls 6", "falls 20 ft", or the name of an effect in the library. */
function readEffect(words: string[], who: Character[], world: World): Parse[] {
  const { actions } = world.rules
  const typed = withoutVerb(words.join(' '))
  const own = called(typed, ownEffects(world))
  const [, name = typed, number] = /^(.+?) ([-+]?[\d.,]+) ?\p{L}*$/u.exec(typed) ?? []
  const hazards = hazardsCalled(name, world).filter(
    (hazard) => (hazard.number || !number) && !own.some((effect) => fold(effect.name) === fold(hazard.name)),
  )
  return [
    ...own.map(({ name, effect }) => ({
      label: `${name} on ${namesFor(who)}`,
      explain: capitalised(effectWords(actions, effect).join(' · ')),
      request: toRequest(addEffect, { who: idsOf(who), effect }),
    })),
    ...hazards.map((hazard) => {
      const { unit, usual = 0 } = hazard.number ?? {}
      const size = number ? readWhole(number, `The number of ${unit}`, 1, LIMITS.score) : usual
      return {
        label: `${hazard.name}${unit ? `, ${size} ${unit}` : ''}: ${namesFor(who)}`,
        explain: hazardWords(actions, hazard, size),
        request: toRequest(befall, { who: idsOf(who), name: hazard.name, steps: hazard.steps(size) }),
      }
    }),
  ]
}

const ENDINGS = [new RegExp(`^(?:${NO_LONGER}|ends?|stops?) (.+)$`, 'i'), /^(.+) (?:ends|is over)$/i]

/** "not on fire", "is no longer starving", "end poison", "poison ends" */
function readEnding(words: string[], who: Character[], world: World): Parse[] {
  const [name = ''] = ENDINGS.flatMap((ending) => ending.exec(words.join(' '))?.[1] ?? [])
  if (!name) return []
  const borne = who.flatMap(({ state }) => state.effects.map(({ title }) => ({ name: title })))
  const ofHazards = hazardsCalled(name, world).flatMap((hazard) => effectsOfHazard(hazard).map(({ title }) => title))
  const meant = new Set(
    [...called(name, borne), ...borne.filter((one) => ofHazards.includes(one.name))].map((one) => one.name),
  )
  if (!meant.size && ofHazards[0])
    refuse(`${namesFor(who)} ${who.length > 1 ? 'have' : 'has'} no ${ofHazards[0]} to end.`)
  return [...meant].map((title) => ({
    label: `End ${title} for ${namesFor(who)}`,
    request: toRequest(endEffect, { who: idsOf(who), title }),
  }))
}

const byHand = (label: string, who: Character[], step: Step): Parse => ({
  label,
  request: toRequest(befall, { who: idsOf(who), steps: [step] }),
})

/** "heal 5", "heals 1d6+1" */
function readHealing(words: string[], who: Character[], world: World): Parse[] {
  const [said, typed = ''] = /^(?:is |are )?heal(?:s|ed)?(?: (?:by |for )?(.*))?$/i.exec(words.join(' ')) ?? []
  if (!said) return []
  if (!looksNumeric(typed) && !isDice(typed)) refuse('Add how much to heal, as in “heal 5” or “heal 1d6”.')
  const amount = readAmount(typed)
  const step: Step = { kind: 'heal', amount }
  // The dead, and those for whom the step is refused, get the command's own reason.
  const isWasted = (one: Character) => {
    const after = !world.rules.isDead(one) && afterSteps(world, one.id, one.id, { name: '', steps: [step] })
    return after && !hasChanged(world, after, one.id)
  }
  if (who.every(isWasted)) refuse(`${namesFor(who)} ${who.length > 1 ? 'have' : 'has'} nothing that this could heal.`)
  return [byHand(`Heal ${namesFor(who)} by ${amountWords(amount)}`, who, step)]
}

const PAST_ARMOR = / (ignores|ignoring|past|skips) armou?r$/i

/** "2d6 burn", "takes 1d10 + 2 cut ignores armor". With no type, it is offered as each. */
function readDice(words: string[], who: Character[], world: World): Parse[] {
  const typed = words.join(' ').replace(/^takes? /i, '')
  const [, dice = '', rest = ''] = /^(\d*d\d+(?: ?[-+] ?\d+)?)( .*)?$/i.exec(typed) ?? []
  if (!dice) return []
  const amount = readAmount(dice)
  const skipsArmor = PAST_ARMOR.test(rest) || undefined
  const word = rest
    .replace(PAST_ARMOR, '')
    .replace(/ (damage|dmg)$/i, '')
    .trim()
  const all = world.rules.actions.vocabulary.damageTypes
  const exact = all.filter(({ id }) => id === fold(word))
  const types = exact.length ? exact : all.filter(({ name }) => begins(word, name))
  if (!types.length) notUnderstood(word, 'a damage type')
  return types.map(({ id: type }) => {
    const step: Step = { kind: 'damage', amount, type, skipsArmor }
    return byHand(`${stepsWords(world.rules.actions, [step])} on ${namesFor(who)}`, who, step)
  })
}

export const EFFECT_PARSERS = [readHealing, readDice, readEnding, readEffect]

/** What the command bar finds by name, to be typed after a character's. */
export const effectTerms = (world: World): Term[] => [
  { label: 'Heal', group: 'Healing', explain: 'Lowers injuries by hand', words: 'heal 1' },
  ...world.rules.actions.hazards.map((hazard) => ({
    label: hazard.name,
    group: 'Hazard',
    explain: hazardWords(world.rules.actions, hazard),
    words: `${hazard.name.toLowerCase()}${hazard.number ? ` ${hazard.number.usual}` : ''}`,
  })),
]
