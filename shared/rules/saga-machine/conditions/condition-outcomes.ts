import { outcome, type NameResolver } from '../../../engine/outcome'
import { partyNews } from '../../../engine/party-news'
import type { Id } from '../../../engine/records'
import { counted, say, toned } from '../../../engine/text/phrase'
import { gainWords, lossWords } from '../../../engine/text/sentences'
import type { ConditionKind } from '../sheet/state'
import { CONDITION_RULES } from './condition-rules'

/** The players follow their own side's conditions, and nobody else's. */
const ofTheParty = (people: NameResolver, who: Id, words: string) =>
  partyNews(people, [who], 'condition', say`${people.name(who)} ${words}`)

export const conditionChanged = outcome<{
  who: Id
  kind: ConditionKind
  subject?: string
  change: number
  count: number
}>('conditionChanged', ({ who, kind, subject, change, count }, people) => {
  const { name, hasSubject } = CONDITION_RULES[kind]
  // A character has a Fear, but is Prone.
  const [gains, loses] = hasSubject ? ['gains', 'loses'] : ['is', 'is no longer']
  if (!count || kind !== 'dying') {
    const words = !count
      ? `${loses} ${name}`
      : count === change
        ? `${count > 1 ? `gains ${count}` : gains} ${name}`
        : `${change < 0 ? 'is down to' : 'has'} ${count} ${name}`
    // The subject is free text, which may name anyone.
    return {
      ...ofTheParty(people, who, words),
      text: say`${people.name(who)} ${words + (subject ? ` (${subject})` : '')}`,
    }
  }
  return {
    ...ofTheParty(people, who, `is Dying, ${count} of 3`),
    text: say`${people.name(who)} is ${toned('wound', `Dying ${count} of 3`)}`,
  }
})

export const stressGained = outcome<{ who: Id; stress: number }>('stressGained', ({ who, stress }, people) =>
  ofTheParty(people, who, `gains Stress, now ${stress}`),
)

/** An effect that is the GM's `own` secret is never announced to the players. */
const effectChanged = (type: string, words: (title: string) => string) =>
  outcome<{ who: Id; title: string; own: boolean }>(type, ({ who, title, own }, people) => ({
    ...ofTheParty(people, who, words(title)),
    ...(own && { seen: undefined }),
  }))

export const effectGained = effectChanged('effectGained', (title) => gainWords(title).join(' '))

export const effectEnded = effectChanged('effectEnded', lossWords)

export const knockedOut = outcome<{ who: Id }>('knockedOut', ({ who }, people) =>
  ofTheParty(people, who, 'is unconscious'),
)

export const woke = outcome<{ who: Id }>('woke', ({ who }, people) => ofTheParty(people, who, 'wakes'))

export const collapsed = outcome<{ who: Id; hours: number }>('collapsed', ({ who, hours }, people) => ({
  kind: 'harm',
  text: say`${people.name(who)} is ${toned('fatigue', 'unconscious')} for ${counted(hours, 'hour')}`,
  dice: { sides: 10, faces: [hours], kept: [0] },
  seen: `${people.name(who)} collapses`,
}))

export const minionDropped = outcome<{ who: Id }>('minionDropped', ({ who }, people) => ({
  kind: 'harm',
  text: say`${people.name(who)} is ${toned('wound', 'out of the fight')}`,
  seen: `${people.name(who)} goes down`,
}))
