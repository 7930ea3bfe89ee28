import { computed, type Ref } from 'vue'
import { creatureOf, groupKey } from '@shared/engine/fight/groups'
import type { Character, Encounter, Id } from '@shared/engine/records'
import { useCampaign } from '../../campaign/store'
import { keepIfEqual } from '../../ui/keep-if-same'

/** What decides where each row stands. Most turns and hits change none of it, and then no list is worked out again. */
export function usePlacings(order: Ref<Id[]>) {
  const store = useCampaign()
  const { records } = store

  function placingOf(character: Character): string {
    const { turns } = store.rules
    const group = groupKey(character) && [groupKey(character), creatureOf(character)]
    return [character.name, character.side, group, turns.section(character), turns.getsTurns(character)].join()
  }

  const follow = (id: Id) =>
    computed<Character | undefined>((old) => {
      const now = records.characters.get(id)
      return old && now && placingOf(old) === placingOf(now) ? old : now
    })
  const followed = computed<Map<Id, ReturnType<typeof follow>>>(
    (old) => new Map(order.value.map((id) => [id, old?.get(id) ?? follow(id)])),
  )

  /** A row's character as they were when they last went out or changed name, side, group or section. The rest may be old. */
  const placedAs = (id: Id) => followed.value.get(id)?.value

  const withdrawn = computed<Encounter['withdrawn']>((old) => keepIfEqual(records.encounter?.withdrawn ?? {}, old))

  function isOut(id: Id): boolean {
    const character = placedAs(id)
    return !character || Boolean(withdrawn.value[id]) || !store.rules.turns.getsTurns(character)
  }

  return { placedAs, isOut }
}
