import { outcome } from '../../../engine/outcome'
import { partyNews } from '../../../engine/party-news'
import type { Id } from '../../../engine/records'
import { say, toned } from '../../../engine/text/phrase'
import { injuryPhrase } from '../combat/damage-outcomes'
import { injuryName, type Injury } from '../sheet/state'

export const staunched = outcome<{ who: Id }>('staunched', ({ who }, people) =>
  partyNews(people, [who], 'healing', say`${people.name(who)} is ${toned('heal', 'staunched')}: no Bleeding or Dying`),
)

export const injuryEased = outcome<{
  who: Id
  kind: Injury['kind']
  subject: string
  from: number
  to: number
  secret?: boolean
}>('injuryEased', ({ who, kind, subject, from, to, secret }, people) => {
  const eased = (named: string) =>
    say`${people.name(who)}’s ${injuryName({ kind, value: from })}${named && ` (${named})`} ${toned('heal', to ? `eases to ${to}` : 'is gone')}`
  return { ...partyNews(people, [who], 'healing', eased(secret ? '' : subject)), text: eased(subject) }
})

export const operated = outcome<{ who: Id; title: string; operation: string; success: boolean; fatigue: number }>(
  'operated',
  ({ who, title, operation, success, fatigue }, people) => {
    const cost = fatigue > 0 && say`, at the cost of ${injuryPhrase({ kind: 'fatigue', value: fatigue })}`
    const verdict = success ? toned('heal', 'is mended') : toned('wound', 'is not mended')
    return partyNews(
      people,
      [who],
      'healing',
      say`${people.name(who)}’s ${title} ${verdict} by ${operation} surgery${cost}`,
    )
  },
)

export const armorRepaired = outcome<{ who: Id; armor: number }>('armorRepaired', ({ who, armor }, people) =>
  partyNews(people, [who], 'healing', say`${people.name(who)}’s armor is back to ${toned('armor', armor)}`),
)
