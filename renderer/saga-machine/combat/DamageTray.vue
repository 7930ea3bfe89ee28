<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { toRequest } from '@shared/engine/command'
import type { Id } from '@shared/engine/records'
import { capitalised } from '@shared/engine/text/phrase'
import { bypassesByDefault } from '@shared/rules/saga-machine/combat/damage'
import { damage } from '@shared/rules/saga-machine/combat/damage-commands'
import { DAMAGE_NAMES, SHOTS, type DamageType } from '@shared/rules/saga-machine/names'
import { FISTS, readWeapons } from '@shared/rules/saga-machine/sheet/typed-weapons'
import { useActions } from '../../actions/actions'
import { edit } from '../../campaign/writes'
import { sharesOf, type DragPayload } from '../../encounter/drag/drag'
import { useAmount } from '../../encounter/drag/amount'
import { useHitOptions } from '../../encounter/drag/hand-options'
import { useGroupWeapons } from '../../encounter/drag/group-weapon'
import HitToken from '../../encounter/drag/HitToken.vue'
import { useTracker } from '../../encounter/tracker/tracker'
import TrayFrame from '../../encounter/drag/TrayFrame.vue'
import WeaponRack from '../../encounter/drag/WeaponRack.vue'
import NumberStepper from '../../ui/NumberStepper.vue'
import { sagaKeys } from '../keys'
import { useSaga } from '../records'
import { TRAY_TYPES } from './damage-types'
import { harmPreview } from './harm-preview'
import { rackOf } from './weapon-payload'

const records = useSaga()
const tracker = useTracker()
const amount = useAmount()
const { titleFor } = useGroupWeapons()

const type = ref<DamageType>('pi')
const hit = useHitOptions<{ critical: boolean; pierce: number; bypass: boolean; shot: (typeof SHOTS)[number] | null }>(
  () => ({ critical: false, pierce: 0, bypass: bypassesByDefault(type.value), shot: null }),
)
watch(
  type,
  (now, before) => bypassesByDefault(now) !== bypassesByDefault(before) && (hit.bypass = bypassesByDefault(now)),
)

const payload: DragPayload = {
  id: 'damage',
  look: () => ({ component: HitToken, props: { value: amount.text, caption: DAMAGE_NAMES[type.value] } }),
  request: (who, shares) =>
    toRequest(damage, {
      who,
      amount: amount.read(),
      shares: sharesOf(amount.read(), shares),
      type: type.value,
      ...hit,
    }),
  preview: harmPreview,
  amount: amount.read,
}

const wielder = computed(() => records.characters.get(tracker.turn ?? tracker.inspectedId ?? 0))
const weapons = computed(() => (wielder.value ? rackOf(wielder.value) : []))
const addFists = (who: Id) => edit(who, 'weapons', { sheet: { weapons: readWeapons(FISTS) } })
const toggleShot = (shot: (typeof SHOTS)[number]) => (hit.shot = hit.shot === shot ? null : shot)

useActions(() => [
  {
    id: 'damage.critical',
    label: 'Critical hit',
    group: 'Damage',
    keys: sagaKeys('damage.critical'),
    checked: hit.critical,
    run: () => (hit.critical = !hit.critical),
  },
  {
    id: 'damage.bypass',
    label: 'Ignores armor',
    group: 'Damage',
    keys: sagaKeys('damage.bypass'),
    checked: hit.bypass,
    run: () => (hit.bypass = !hit.bypass),
  },
])
</script>

<template>
  <TrayFrame v-model="type" :payload :types="TRAY_TYPES">
    <template #options>
      <div class="line saga-shots" role="group" aria-label="Shot">
        <button
          v-for="shot in SHOTS"
          :key="shot"
          class="btn compact"
          :aria-pressed="hit.shot === shot"
          @click="toggleShot(shot)"
        >
          {{ capitalised(shot) }}
        </button>
      </div>
      <label class="tick"><input v-model="hit.critical" type="checkbox" />Critical</label>
      <label class="tick"><input v-model="hit.bypass" type="checkbox" />Ignores armor</label>
      <div class="line">Pierce<NumberStepper v-model="hit.pierce" class="push" label="Pierce" /></div>
    </template>
    <template v-if="wielder">
      <h2 class="label clipped">{{ titleFor(wielder) }}</h2>
      <WeaponRack :weapons keyed />
      <p v-if="!wielder.sheet.weapons.length" class="small quiet">
        None on the sheet.
        <button v-if="wielder.sheet.body === 'person'" class="link" @click="addFists(wielder.id)">Add Fists</button>
      </p>
    </template>
  </TrayFrame>
</template>

<style scoped>
.saga-shots {
  gap: var(--sp-1);
  .btn.compact {
    flex: 1;
    height: 22px;
  }
}
</style>
