import { defineStore } from 'pinia'
import { h } from 'vue'
import { groupAttack, groupReload } from '@shared/api/commands/group-attack'
import { toRequest } from '@shared/engine/command'
import { attackersAmong, reloadersAmong } from '@shared/engine/fight/group-attack'
import type { Character, Id } from '@shared/engine/records'
import { isRecord } from '@shared/engine/replayed-edit'
import { joined, say } from '@shared/engine/text/phrase'
import { useCampaign, worldOf } from '../../campaign/store'
import { send } from '../../campaign/writes'
import { useTracker } from '../tracker/tracker'
import { useAmount } from './amount'
import AttackerCount from './AttackerCount.vue'
import { useDrag, type DragPayload } from './drag'
import { useGroupOdds } from './group-odds'
import { useAttackOptions } from './hand-options'
import type { RackedWeapon } from './WeaponRack.vue'

/** While a folded group has the turn, the tray's weapons are the whole group's. */
export const useGroupWeapons = defineStore('groupWeapons', () => {
  const store = useCampaign()
  const tracker = useTracker()
  const drag = useDrag()
  const amount = useAmount()
  const odds = useGroupOdds()
  const chosen = useAttackOptions<{ count: number | null }>(() => ({ count: null }))

  const ownerOf = ({ id, name }: Character) => (tracker.acting.length > 1 && tracker.foldedGroupOf(id)?.name) || name

  /** "Odo’s weapons", "Thugs’ weapons" */
  function titleFor(wielder: Character): string {
    const owner = ownerOf(wielder)
    return `${owner}’${owner !== wielder.name && owner.endsWith('s') ? '' : 's'} weapons`
  }

  /** The badge shows what the holder of the turn has left, and reloads for all who need it. */
  function groupAmmo({ name, ammo }: RackedWeapon): RackedWeapon['ammo'] {
    const who = ammo ? reloadersAmong(worldOf(store.rules), tracker.acting, name) : []
    if (!ammo || !who.length) return ammo
    const reload = () => send(groupReload, { who, weapon: name })
    return { ...ammo, explain: `Reload ${name} for ${who.length} of them.`, reload }
  }

  function forGroup(weapon: RackedWeapon): RackedWeapon {
    const { name, payload: single } = weapon
    if (tracker.acting.length < 2 || single.wielder !== tracker.turn) return weapon
    const pool = () => attackersAmong(worldOf(store.rules), tracker.acting, name)

    // A total that has been called is one roll, and so one attack.
    function attackers(): Id[] {
      const { able, ready } = pool()
      return able.slice(0, amount.fresh ? 1 : (chosen.count ?? ready))
    }

    function request(who: Id[]) {
      const { input } = single.request(who, {})
      return toRequest(groupAttack, { attackers: attackers(), weapon: name, who, terms: isRecord(input) ? input : {} })
    }

    const payload: DragPayload = {
      ...single,
      attackers,
      request,
      preview(target, lines, preview) {
        if (attackers().length === 1 && drag.targets[0] === target) return single.preview(target, lines, preview)
        const first = drag.targets.length === 1 && say`First: ${single.preview(target, lines, preview)}`
        return joined([odds.wordsFor(request(drag.targets)).get(target), first])
      },
      Options: () => [
        !amount.fresh &&
          h(AttackerCount, {
            modelValue: attackers().length,
            most: pool().able.length,
            'onUpdate:modelValue': (count: number) => (chosen.count = count),
          }),
        single.Options && h(single.Options),
      ],
    }
    return { ...weapon, payload, ammo: groupAmmo(weapon), caption: `${pool().ready} × ${weapon.caption}` }
  }

  return { titleFor, forGroup }
})
