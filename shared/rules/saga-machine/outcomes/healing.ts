import { outcome, type Cast, type Telling } from '../../../engine/outcome'
import { plain, say, toned, type Phrase } from '../../../engine/phrase'
import type { Id } from '../../../engine/records'
import { injuryName, type Injury } from '../state'
import { injuryPhrase } from './harm'

const healingOf = (cast: Cast, who: Id, text: Phrase): Telling => ({
  kind: 'healing',
  text,
  seen: cast.isFriendly(who) ? plain(text) : undefined,
})

export const staunched = outcome<{ who: Id }>('staunched', ({ who }, cast) =>
  healingOf(cast, who, say`${cast.name(who)} is ${toned('heal', 'staunched')}: no Bleeding or Dying`),
)

export const injuryEased = outcome<{ who: Id; kind: Injury['kind']; subject: string; from: number; to: number }>(
  'injuryEased',
  ({ who, kind, subject, from, to }, cast) =>
    healingOf(
      cast,
      who,
      say`${cast.name(who)}’s ${injuryName({ kind, value: from })}${subject && ` (${subject})`} ${toned('heal', to ? `eases to ${to}` : 'is gone')}`,
    ),
)

export const operated = outcome<{ who: Id; title: string; operation: string; success: boolean; fatigue: number }>(
  'operated',
  ({ who, title, operation, success, fatigue }, cast) => {
    const cost = fatigue > 0 && say`, at the cost of ${injuryPhrase({ kind: 'fatigue', value: fatigue })}`
    const verdict = success ? toned('heal', 'is mended') : toned('wound', 'is not mended')
    return healingOf(cast, who, say`${cast.name(who)}’s ${title} ${verdict} by ${operation} surgery${cost}`)
  },
)

export const armorRepaired = outcome<{ who: Id; armor: number }>('armorRepaired', ({ who, armor }, cast) =>
  healingOf(cast, who, say`${cast.name(who)}’s armor is back to ${toned('armor', armor)}`),
)
