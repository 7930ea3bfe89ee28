import type { Cause } from '../../../engine/actions/rules'
import { whyNoMedicine } from '../../../engine/bodies'
import type { Id } from '../../../engine/records'
import { parseOrRefuse } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import { sameText } from '../../../engine/text/typed-text'
import { copiesOf } from '../combat/shields'
import { conditionEnded, conditionGained, unaffected } from '../conditions/condition-outcomes'
import { CONDITION_RULES, longerOf } from '../conditions/condition-rules'
import { checkRoom, endCondition, gainCondition, timerFor } from '../conditions/conditions'
import { conditionOf, isDown, isKeptUp } from '../conditions/standing'
import { rollPlain } from '../dice/rolls'
import type { StarsCharacter, StarsWorld } from '../game'
import { ATTRIBUTES, type GivenCondition } from '../names'
import { alter, alterCondition, alterEffect } from '../sheet/alter'
import { attributesSchema } from '../sheet/sheet'
import { effectSchema, type Effect } from '../sheet/state'
import type { WoundDue } from '../wounds/likely-wounds'

const isImmune = ({ sheet }: StarsCharacter, { exposure }: Effect) =>
  exposure !== undefined && sheet.full.includes(exposure)

/** Attribute damage adds up. Any other effect that is given again goes on, with its new terms and the longer time. */
function renewed(had: Effect, effect: Effect): Effect {
  if (had.attributeDamage && effect.attributeDamage) {
    const total = ATTRIBUTES.map((name) => [
      name,
      Math.max(-LIMITS.score, had.attributes[name] + effect.attributes[name]),
    ])
    return { ...had, attributes: attributesSchema.parse(Object.fromEntries(total)) }
  }
  const { elapsed, suffered } = had.timing ?? {}
  const isSameInterval = had.timing?.every === effect.timing?.every && had.timing?.rounds === effect.timing?.rounds
  return {
    ...had,
    ...effect,
    id: had.id,
    timer: had.timer && effect.timer && longerOf(had.timer, effect.timer),
    timing: effect.timing && { ...effect.timing, suffered, elapsed: isSameInterval ? elapsed : undefined },
  }
}

export function giveEffect(world: StarsWorld, who: Id, given: object, rounds?: number): void {
  const character = world.character(who)
  const parsed = parseOrRefuse(effectSchema, { ...given, ...(rounds && { timer: { rounds } }) })
  const effect = { ...parsed, vitTaken: undefined, timer: parsed.timer && { ...parsed.timer, counting: false } }
  const { title, seen, timing, conditions = [] } = effect
  const noMedicine = effect.painkiller && whyNoMedicine(character)
  if (noMedicine) refuse(noMedicine)
  if (isImmune(character, effect) && !conditions.includes('asphyxiating')) {
    return world.report(unaffected, { who, why: `is immune to ${title}` })
  }

  const { effects } = character.state
  // Each dose of a medicine that works when it ends runs by itself.
  const had = timing?.atTheEnd?.length ? undefined : effects.find((other) => sameText(other.title, title))
  if (had) alterEffect(world, who, had.id, renewed(had, { ...effect, vitTaken: had.vitTaken }))
  else {
    checkRoom(character, effects, 'conditions')
    alter(world, who, { effects: [...effects, { ...effect, id: world.newId() }] })
  }
  world.report(conditionGained, { who, name: title, kind: null, seen, rounds: effect.timer?.rounds ?? null })
  for (const kind of conditions) if (!isKeptUp(character, kind)) gainCondition(world, who, kind, { rounds: null })
}

/** A condition that has a usual duration runs that long after its cause. Fatigued waits for a rest, and others end. */
function linger(world: StarsWorld, who: Id, kind: GivenCondition): void {
  const character = world.character(who)
  const condition = conditionOf(character, kind)
  if (!condition || isKeptUp(character, kind) || kind === 'fatigued' || isDown(character)) return
  if (CONDITION_RULES[kind].lasts) alterCondition(world, who, condition.id, { timer: timerFor(world, who, kind) })
  else endCondition(world, who, kind)
}

export function endEffect(world: StarsWorld, who: Id, id: Id): void {
  const { effects, wounds } = world.character(who).state
  const effect = effects.find((one) => one.id === id) ?? refuse('That effect has ended already.')
  const { title, seen, conditions = [], shield } = effect
  alter(world, who, {
    effects: effects.filter((other) => other !== effect),
    // The GM may have shown the effect to the players, or hidden it, since it dealt the wound.
    wounds: wounds.map((wound) =>
      wound.effect?.title === title ? { ...wound, effect: { title, secret: !seen } } : wound,
    ),
  })
  // What wears off a corpse or a wreck is no news.
  if (!isDown(world.character(who))) world.report(conditionEnded, { who, name: title, kind: null, seen })
  for (const kind of conditions) linger(world, who, kind)

  const owner = shield?.raisedBy && world.characters.find(shield.raisedBy.who)
  if (!owner || isDown(owner) || copiesOf(world, who, effect).length) return
  const cooldown = rollPlain(world, owner.id, 'rounds', `Rounds for ${title} to cool down`, { dice: 2, sides: 4 })
  giveEffect(world, owner.id, { title: cooldownOf(title), seen }, cooldown.total)
}

export const cooldownOf = (shield: string) => `${shield} cooldown`

/** What a wound from this cause is named after. */
export function sourceOf(world: StarsWorld, who: Id, { name, effect }: Cause): WoundDue['source'] {
  if (!effect) return name ? { subject: name } : undefined
  const { seen } = world.character(who).state.effects.find(({ id }) => id === effect.id) ?? {}
  return { subject: name, effect: { title: name, secret: !seen } }
}
