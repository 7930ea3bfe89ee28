import { isMechanical } from '../../../engine/bodies'
import { outcome } from '../../../engine/outcome'
import { partyNews } from '../../../engine/party-news'
import type { Id } from '../../../engine/records'
import { say, toned } from '../../../engine/text/phrase'
import type { Wound } from '../sheet/state'
import { scarName } from '../wounds/wound-types'

export const hourRested = outcome<null>('hourRested', () => ({
  kind: 'time',
  text: ['The party rests for an hour'],
  seen: 'The party rests for an hour',
}))

export const stressShed = outcome<{ who: Id; amount: number; left: number }>(
  'stressShed',
  ({ who, amount, left }, people) =>
    partyNews(
      people,
      [who],
      'healing',
      say`${people.name(who)} sheds ${toned('heal', `${amount} Stress`)}`,
      left ? [`Wounds still hold ${left}`] : undefined,
    ),
)

export const vitRegained = outcome<{ who: Id; vit: number; maxVit: number; amount?: number }>(
  'vitRegained',
  ({ who, vit, maxVit, amount = 1 }, people) =>
    partyNews(people, [who], 'healing', say`${people.name(who)} regains ${toned('heal', `${amount} VIT`)}`, [
      `VIT ${vit} of ${maxVit}`,
    ]),
)

export const woundEased = outcome<{ who: Id; wound: Wound }>('woundEased', ({ who, wound }, people) =>
  partyNews(
    people,
    [who],
    'healing',
    say`${people.name(who)}’s ${wound.type} ${toned('heal', 'now counts as minor')}`,
    ['It can no longer reopen'],
  ),
)

export const woundHealed = outcome<{ who: Id; wound: Wound }>('woundHealed', ({ who, wound }, people) =>
  partyNews(
    people,
    [who],
    'healing',
    say`${people.name(who)}’s ${scarName(wound)} ${toned('heal', isMechanical(wound.body) ? 'is repaired' : 'has healed')}`,
  ),
)

export const attributeRegained = outcome<{ who: Id; attribute: string }>(
  'attributeRegained',
  ({ who, attribute }, people) =>
    partyNews(people, [who], 'healing', say`${people.name(who)} regains ${toned('heal', `1 ${attribute}`)}`),
)
