import { outcome } from '../../../engine/outcome'
import { counted, say, toned } from '../../../engine/phrase'
import type { Id } from '../../../engine/records'
import type { GivenCondition } from '../names'
import { DANGERS } from '../standing'
import { partyNews } from './news'

interface Named {
  who: Id
  name: string
  /** Null for a condition of the GM's own, which is never announced to the players. */
  kind: GivenCondition | null
}

export const conditionGained = outcome<Named & { rounds: number | null }>(
  'conditionGained',
  ({ who, name, kind, rounds }, cast) => {
    const tone = DANGERS.some((danger) => danger === kind) ? 'wound' : 'strong'
    const text = say`${cast.name(who)} ${kind ? 'is' : 'gains'} ${toned(tone, name)}${rounds !== null && ` for ${counted(rounds, 'round')}`}`
    if (!kind) return { kind: 'condition', text }
    if (kind === 'unconscious' && !cast.isFriendly(who))
      return { kind: 'condition', text, seen: `${cast.name(who)} goes down` }
    return partyNews(cast, [who], 'condition', text)
  },
)

export const conditionEnded = outcome<Named>('conditionEnded', ({ who, name, kind }, cast) => {
  if (!kind) return { kind: 'condition', text: [`${name} ends for ${cast.name(who)}`] }
  return partyNews(
    cast,
    [who],
    'condition',
    say`${cast.name(who)} ${kind === 'unconscious' ? 'wakes' : `is no longer ${name}`}`,
  )
})

export const stressGained = outcome<{ who: Id; source: string; amount: number; total: number; threshold: number }>(
  'stressGained',
  ({ who, source, amount, total, threshold }, cast) => {
    const tips = total >= threshold && total - amount < threshold
    const text = say`${cast.name(who)} gains ${toned('fatigue', `${amount} Stress`)}${tips && ', and is Stressed'}`
    return partyNews(cast, [who], 'condition', text, [`${source && `${source} · `}Stress ${total} of ${threshold}`])
  },
)

export const retched = outcome<{ who: Id; rounds: number }>('retched', ({ who, rounds }, cast) =>
  partyNews(cast, [who], 'condition', say`${cast.name(who)} retches for ${counted(rounds, 'round')}`),
)

export const wentOut = outcome<{ who: Id }>('wentOut', ({ who }, cast) => ({
  kind: 'harm',
  text: say`${cast.name(who)} is ${toned('wound', 'out')}`,
  seen: `${cast.name(who)} goes down`,
}))

export const apSpent = outcome<{ who: Id; ap: number }>('apSpent', ({ who, ap }, cast) => ({
  kind: 'turn',
  text: say`${cast.name(who)} spends ${ap} AP`,
  quiet: true,
}))

export const defReset = outcome<{ who: Id; def: number }>('defReset', ({ who, def }, cast) =>
  partyNews(cast, [who], 'healing', say`${cast.name(who)} is back to ${toned('armor', `DEF ${def}`)}`),
)
