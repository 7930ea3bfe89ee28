import { outcome } from '../../../engine/outcome'
import { partyNews } from '../../../engine/party-news'
import type { Id } from '../../../engine/records'
import { counted, say, toned } from '../../../engine/text/phrase'
import { gainWords, lossWords } from '../../../engine/text/sentences'
import type { GivenCondition } from '../names'
import { DANGERS } from './standing'

interface Named {
  who: Id
  name: string
  /** Null for a condition of the GM's own, which is never announced to the players. */
  kind: GivenCondition | null
  /** It is an effect that the players know of, and so is announced after all. */
  seen?: boolean
}

export const conditionGained = outcome<Named & { rounds: number | null }>(
  'conditionGained',
  ({ who, name, kind, rounds, seen }, people) => {
    const tone = DANGERS.some((danger) => danger === kind) ? 'wound' : 'strong'
    const [verb, what] = kind ? ['is', name] : gainWords(name)
    const text = say`${people.name(who)} ${verb} ${toned(tone, what)}${rounds !== null && ` for ${counted(rounds, 'round')}`}`
    if (!kind && !seen) return { kind: 'condition', text }
    if (kind === 'unconscious' && !people.isFriendly(who))
      return { kind: 'condition', text, seen: `${people.name(who)} goes down` }
    return partyNews(people, [who], 'condition', text)
  },
)

export const conditionEnded = outcome<Named>('conditionEnded', ({ who, name, kind, seen }, people) => {
  if (!kind) {
    const text = say`${people.name(who)} ${lossWords(name)}`
    return seen ? partyNews(people, [who], 'condition', text) : { kind: 'condition', text }
  }
  return partyNews(
    people,
    [who],
    'condition',
    say`${people.name(who)} ${kind === 'unconscious' ? 'wakes' : `is no longer ${name}`}`,
  )
})

export const stressGained = outcome<{ who: Id; source: string; amount: number; total: number; threshold: number }>(
  'stressGained',
  ({ who, source, amount, total, threshold }, people) => {
    const tips = total >= threshold && total - amount < threshold
    const text = say`${people.name(who)} gains ${toned('fatigue', `${amount} Stress`)}${tips && ', and is Stressed'}`
    return partyNews(people, [who], 'condition', text, [`${source && `${source} · `}Stress ${total} of ${threshold}`])
  },
)

export const retched = outcome<{ who: Id; rounds: number }>('retched', ({ who, rounds }, people) =>
  partyNews(people, [who], 'condition', say`${people.name(who)} retches for ${counted(rounds, 'round')}`),
)

export const wentOut = outcome<{ who: Id }>('wentOut', ({ who }, people) => ({
  kind: 'harm',
  text: say`${people.name(who)} is ${toned('wound', 'out')}`,
  seen: `${people.name(who)} goes down`,
}))

export const apSpent = outcome<{ who: Id; ap: number }>('apSpent', ({ who, ap }, people) => ({
  kind: 'turn',
  text: say`${people.name(who)} spends ${ap} AP`,
  quiet: true,
}))

export const defReset = outcome<{ who: Id; def: number }>('defReset', ({ who, def }, people) =>
  partyNews(people, [who], 'healing', say`${people.name(who)} is back to ${toned('armor', `DEF ${def}`)}`),
)

/** Why a step did nothing. */
export const unaffected = outcome<{ who: Id; why: string }>('unaffected', ({ who, why }, people) => ({
  kind: 'condition',
  text: [`${people.name(who)} ${why}`],
}))
