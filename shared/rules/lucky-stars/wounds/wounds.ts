import { z } from 'zod'
import type { DecisionKind, Key } from '../../../engine/dice/table'
import { isFriendly, type Id } from '../../../engine/records'
import { wounded } from '../combat/damage-outcomes'
import { checkRoom, gainCondition, gainStress } from '../conditions/conditions'
import type { StarsWorld } from '../game'
import { alter } from '../sheet/alter'
import { likeliest, type WoundDue } from './likely-wounds'
import { newWound, usualConditions, woundChoiceSchema, type WoundChoice } from './wound-types'
import { woundOn } from '../bodies/machines'

export const whichWound: DecisionKind<WoundDue, WoundChoice> = {
  type: 'wound',
  answer: woundChoiceSchema,
  fallback: likeliest,
}

/** `key` is that of the question that it answers, by which it can be changed afterwards. */
export function addWound(
  world: StarsWorld,
  who: Id,
  choice: WoundChoice,
  key: Key | null = null,
  due?: WoundDue,
): void {
  const character = world.character(who)
  const { type } = choice
  const wound = type && {
    ...woundOn(character.sheet.body, newWound({ ...choice, type })),
    ...(due?.source && { ...due.source, subject: choice.subject || due.source.subject }),
    ...((due?.cause === 'radiation' || due?.cause === 'toxin') && { poison: due.cause }),
    id: world.newId(),
    minute: world.campaign.minute,
  }
  if (wound) {
    checkRoom(character, character.state.wounds, 'wounds')
    alter(world, who, { wounds: [...character.state.wounds, wound] })
  }
  world.report(wounded, { who, wound, key })
  // With no wound to hold it, added Stress is the kind that rest removes.
  if (!wound && choice.stressUntilHealed) gainStress(world, who, '', choice.stressUntilHealed)

  const brought = choice.conditions ?? (wound ? usualConditions(wound.type, wound.severity, wound.limb) : [])
  for (const kind of new Set(brought)) {
    if (!wound?.conditions.some((held) => held === kind)) gainCondition(world, who, kind)
  }
}

/** With an override of true here, the GM is asked for a wound that would have been taken unasked. */
export const askingKey = (key: Key) => `${key}:ask`
const askingSchema = z.boolean()

/** The GM picks for the party and its allies. Anyone else, and anyone knocked out gently, takes the likeliest. */
export function dealWound(world: StarsWorld, who: Id, due: WoundDue): void {
  const { table } = world
  const key = table.key(who, whichWound.type)
  const usually = due.cause === null || (isFriendly(world.character(who)) && due.severity !== 'minor')
  const choice =
    usually || table.override(askingKey(key), askingSchema)
      ? table.decide(key, whichWound, who, due)
      : (table.override(key, whichWound.answer) ?? likeliest(due))
  addWound(world, who, { ...choice, severity: due.severity ?? choice.severity }, key, due)
}
