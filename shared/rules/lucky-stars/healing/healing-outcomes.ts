import { outcome, type NameResolver } from '../../../engine/outcome'
import { partyNews } from '../../../engine/party-news'
import type { Id } from '../../../engine/records'
import { counted, joined, say, toned } from '../../../engine/text/phrase'
import { effectsOf } from '../combat/damage-outcomes'
import type { Wound } from '../sheet/state'
import { canReopen, daysLeft, daysTender, scarName } from '../wounds/wound-types'

interface Care {
  medic: Id
  who: Id
}

const whose = (people: NameResolver, { medic, who }: Care) => (medic === who ? 'their own' : `${people.name(who)}’s`)

export const dressingAdvanced = outcome<Care & { wound: Wound; ap: number; needed: number }>(
  'dressingAdvanced',
  (care, people) => {
    const { medic, who, wound, ap, needed } = care
    const text = say`${people.name(medic)} works on ${whose(people, care)} ${scarName(wound)}: ${ap} of ${needed} AP`
    return partyNews(people, [medic, who], 'healing', text)
  },
)

export const dressed = outcome<Care & { wound: Wound }>('dressed', (care, people) => {
  const { medic, who, wound } = care
  const detail = joined([
    `Heals in ${counted(daysLeft(wound) ?? 0, 'day')}`,
    canReopen(wound) && `can reopen for ${counted(daysTender(wound), 'day')}`,
  ])
  const text = say`${people.name(medic)} ${toned('heal', 'dresses')} ${whose(people, care)} ${scarName(wound)}`
  return partyNews(people, [medic, who], 'healing', text, detail)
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

export const dressingLost = outcome<Care & { how: DressingLoss }>('dressingLost', (care, people) => {
  const text = say`${people.name(care.medic)}’s dressing of ${whose(people, care)} wound ${LOSSES[care.how]}`
  return partyNews(people, [care.medic, care.who], 'healing', text)
})

export const kitGiven = outcome<{ who: Id; die: number; from?: Id }>('kitGiven', ({ who, die, from }, people) =>
  from === undefined
    ? partyNews(people, [who], 'healing', say`${people.name(who)} now has a d${die} medic kit`)
    : partyNews(
        people,
        [who, from],
        'healing',
        say`${people.name(who)} takes ${people.name(from)}’s d${die} medic kit`,
      ),
)

export const swooned = outcome<{ who: Id }>('swooned', ({ who }, people) =>
  partyNews(people, [who], 'healing', say`${people.name(who)} blacks out for a moment, and comes round`),
)

export const reopened = outcome<{ who: Id; wound: Wound }>('reopened', ({ who, wound }, people) => {
  const text = say`${people.name(who)}’s ${scarName(wound)} ${toned('wound', 'reopens')}`
  return partyNews(
    people,
    [who],
    'harm',
    text,
    joined(['A third AP in one round', ...effectsOf({ ...wound, dressed: false })]),
  )
})

export const pressureApplied = outcome<{ by: Id; who: Id }>('pressureApplied', ({ by, who }, people) =>
  partyNews(
    people,
    [by, who],
    'healing',
    say`${people.name(by)} puts pressure on ${whose(people, { medic: by, who })} bleeding`,
  ),
)

export const stabilised = outcome<Care>('stabilised', ({ medic, who }, people) =>
  partyNews(
    people,
    [medic, who],
    'healing',
    say`${people.name(medic)} ${toned('heal', 'stabilises')} ${people.name(who)}, who wakes with 1 VIT`,
  ),
)
