import { outcome, type Cast, type Telling } from '../../../engine/outcome'
import { counted, say, toned } from '../../../engine/phrase'
import type { Id } from '../../../engine/records'
import { CONDITION_WORDS } from '../condition-words'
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
  const name = CONDITION_WORDS[kind].name + (subject ? ` (${subject})` : '')
  if (!count) return ofTheParty(cast, who, `loses ${name}`)
  if (kind !== 'dying')
    return ofTheParty(
      cast,
      who,
      count === change ? `gains ${count > 1 ? `${count} ` : ''}${name}` : `has ${count} ${name}`,
    )
  return {
    ...ofTheParty(cast, who, `is Dying, ${count} of 3`),
    text: say`${cast.name(who)} is ${toned('wound', `Dying ${count} of 3`)}`,
  }
})

export const stressGained = outcome<{ who: Id; stress: number }>('stressGained', ({ who, stress }, cast) =>
  ofTheParty(cast, who, `gains Stress, now ${stress}`),
)

export const effectGained = outcome<{ who: Id; title: string }>('effectGained', ({ who, title }, cast) =>
  ofTheParty(cast, who, `gains ${title}`),
)

export const effectEnded = outcome<{ who: Id; title: string }>('effectEnded', ({ who, title }, cast) =>
  ofTheParty(cast, who, `is over ${title}`),
)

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

export const died = outcome<{ who: Id }>('died', ({ who }, cast) => ({
  kind: 'harm',
  text: say`${cast.name(who)} ${toned('wound', 'dies')}`,
  seen: `${cast.name(who)} dies`,
}))
