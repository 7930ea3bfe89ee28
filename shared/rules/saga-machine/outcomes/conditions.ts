import { outcome, type Cast, type Telling } from '../../../engine/outcome'
import { counted, say, toned } from '../../../engine/phrase'
import type { Id } from '../../../engine/records'
import { CONDITION_RULES } from '../condition-rules'
import type { ConditionKind } from '../state'

/** The players follow their own side's conditions, and nobody else's. */
const ofTheParty = (cast: Cast, who: Id, words: string): Telling => ({
  kind: 'condition',
  text: say`${cast.name(who)} ${words}`,
  seen: cast.isFriendly(who) ? `${cast.name(who)} ${words}` : undefined,
})

export const conditionChanged = outcome<{
  who: Id
  kind: ConditionKind
  subject?: string
  change: number
  count: number
}>('conditionChanged', ({ who, kind, subject, change, count }, cast) => {
  const { name } = CONDITION_RULES[kind]
  if (!count || kind !== 'dying') {
    const words = !count
      ? `loses ${name}`
      : count === change
        ? `gains ${count > 1 ? `${count} ` : ''}${name}`
        : `has ${count} ${name}`
    // The subject is free text, which may name anyone.
    return { ...ofTheParty(cast, who, words), text: say`${cast.name(who)} ${words + (subject ? ` (${subject})` : '')}` }
  }
  return {
    ...ofTheParty(cast, who, `is Dying, ${count} of 3`),
    text: say`${cast.name(who)} is ${toned('wound', `Dying ${count} of 3`)}`,
  }
})

export const stressGained = outcome<{ who: Id; stress: number }>('stressGained', ({ who, stress }, cast) =>
  ofTheParty(cast, who, `gains Stress, now ${stress}`),
)

/** A condition of the GM's `own` is never announced to the players. */
const effectChanged = (type: string, verb: string) =>
  outcome<{ who: Id; title: string; own: boolean }>(type, ({ who, title, own }, cast) => ({
    ...ofTheParty(cast, who, `${verb} ${title}`),
    ...(own && { seen: undefined }),
  }))

export const effectGained = effectChanged('effectGained', 'gains')

export const effectEnded = effectChanged('effectEnded', 'is over')

export const knockedOut = outcome<{ who: Id }>('knockedOut', ({ who }, cast) => ofTheParty(cast, who, 'is unconscious'))

export const woke = outcome<{ who: Id }>('woke', ({ who }, cast) => ofTheParty(cast, who, 'wakes'))

export const collapsed = outcome<{ who: Id; hours: number }>('collapsed', ({ who, hours }, cast) => ({
  kind: 'harm',
  text: say`${cast.name(who)} is ${toned('fatigue', 'unconscious')} for ${counted(hours, 'hour')}`,
  dice: { sides: 10, faces: [hours], kept: [0] },
  seen: `${cast.name(who)} collapses`,
}))

export const minionDropped = outcome<{ who: Id }>('minionDropped', ({ who }, cast) => ({
  kind: 'harm',
  text: say`${cast.name(who)} is ${toned('wound', 'out of the fight')}`,
  seen: `${cast.name(who)} goes down`,
}))
