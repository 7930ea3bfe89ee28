import { outcome, type Cast } from '../../../engine/outcome'
import { counted, joined, say, toned } from '../../../engine/phrase'
import type { Id } from '../../../engine/records'
import type { Wound } from '../state'
import { canReopen, daysLeft, daysTender, scarName } from '../wound-types'
import { effectsOf } from './harm'
import { partyNews } from './news'

interface Care {
  medic: Id
  who: Id
}

const whose = (cast: Cast, { medic, who }: Care) => (medic === who ? 'their own' : `${cast.name(who)}’s`)

export const dressingAdvanced = outcome<Care & { wound: Wound; ap: number; needed: number }>(
  'dressingAdvanced',
  (care, cast) => {
    const { medic, who, wound, ap, needed } = care
    const text = say`${cast.name(medic)} works on ${whose(cast, care)} ${scarName(wound)}: ${ap} of ${needed} AP`
    return partyNews(cast, [medic, who], 'healing', text)
  },
)

export const dressed = outcome<Care & { wound: Wound }>('dressed', (care, cast) => {
  const { medic, who, wound } = care
  const detail = joined([
    `Heals in ${counted(daysLeft(wound) ?? 0, 'day')}`,
    canReopen(wound) && `can reopen for ${counted(daysTender(wound), 'day')}`,
  ])
  const text = say`${cast.name(medic)} ${toned('heal', 'dresses')} ${whose(cast, care)} ${scarName(wound)}`
  return partyNews(cast, [medic, who], 'healing', text, detail)
})

const LOSSES = {
  failed: 'does not take',
  skipped: 'is lost: a turn passed with no work on it',
  interrupted: 'is interrupted',
  abandoned: 'is given up',
  died: 'comes too late',
  unfinished: 'is left unfinished',
}
export type DressingLoss = keyof typeof LOSSES

export const dressingLost = outcome<Care & { how: DressingLoss }>('dressingLost', (care, cast) => {
  const text = say`${cast.name(care.medic)}’s dressing of ${whose(cast, care)} wound ${LOSSES[care.how]}`
  return partyNews(cast, [care.medic, care.who], 'healing', text)
})

export const kitGiven = outcome<{ who: Id; die: number }>('kitGiven', ({ who, die }, cast) =>
  partyNews(cast, [who], 'healing', say`${cast.name(who)} now has a d${die} medic kit`),
)

export const swooned = outcome<{ who: Id }>('swooned', ({ who }, cast) =>
  partyNews(cast, [who], 'healing', say`${cast.name(who)} blacks out for a moment, and comes round`),
)

export const reopened = outcome<{ who: Id; wound: Wound }>('reopened', ({ who, wound }, cast) => {
  const text = say`${cast.name(who)}’s ${scarName(wound)} ${toned('wound', 'reopens')}`
  return partyNews(
    cast,
    [who],
    'harm',
    text,
    joined(['A third AP in one round', ...effectsOf({ ...wound, dressed: false })]),
  )
})

export const pressureApplied = outcome<{ by: Id; who: Id }>('pressureApplied', ({ by, who }, cast) =>
  partyNews(
    cast,
    [by, who],
    'healing',
    say`${cast.name(by)} puts pressure on ${whose(cast, { medic: by, who })} bleeding`,
  ),
)

export const stabilised = outcome<Care>('stabilised', ({ medic, who }, cast) =>
  partyNews(
    cast,
    [medic, who],
    'healing',
    say`${cast.name(medic)} ${toned('heal', 'stabilises')} ${cast.name(who)}, who wakes with 1 VIT`,
  ),
)
