import { useLocalStorage } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import { readCharacters } from '@shared/api/calls/characters'
import { partyForAFight } from '@shared/engine/fight/line-up'
import type { Character, Id } from '@shared/engine/records'
import { ordersSchema, sourcesOf, type Fight } from '@shared/fight-forecast/fight'
import { request } from '../campaign/client'
import { useCampaign, worldOf } from '../campaign/store'

export interface LineUp extends Pick<Fight, 'groups'> {
  /** Left out, it is all of the party who can come. */
  who?: Id[]
  initiators?: Fight['initiators'] | null
  /** The running fight is played on, with `groups` still to come. */
  underWay?: boolean
}

/** The GM's choices stay on this computer, since a forecast changes nothing in the campaign. */
export const useOrders = () =>
  useLocalStorage(`forecast orders ${useCampaign().campaign.uuid}`, ordersSchema.parse({}), { mergeDefaults: true })

/** A line-up with everyone's records. It stays as it was while those are being fetched. */
export function useFight(lineUp: LineUp, orders: ReturnType<typeof useOrders>) {
  const store = useCampaign()
  const { records } = store
  const fetched = shallowRef({ ids: new Set<Id>(), characters: new Array<Character>() })

  watch(
    [() => records.revision, () => sourcesOf(lineUp.groups).join()],
    async () => {
      const ids = sourcesOf(lineUp.groups)
      const reply = ids.length ? await request(readCharacters, { ids }) : null
      if (reply?.ok) fetched.value = { ids: new Set(ids), characters: reply.value }
    },
    { immediate: true },
  )

  return computed<Fight | null>((earlier = null) => {
    const { groups, initiators, underWay } = lineUp
    if (!records.campaign) return null
    if (!sourcesOf(groups).every((id) => fetched.value.ids.has(id))) return earlier
    const encounter = underWay ? records.encounter : null
    if (!encounter && !groups.length) return null
    const who = encounter ? [] : (lineUp.who ?? partyForAFight(worldOf(store.rules)))
    const here = [...who, ...(encounter?.order ?? [])].flatMap((id) => records.characters.get(id) ?? [])
    const characters = [...here, ...fetched.value.characters]
    return {
      campaign: records.campaign,
      characters,
      encounter,
      who,
      groups,
      initiators: initiators ?? [],
      orders: orders.value,
    }
  })
}
