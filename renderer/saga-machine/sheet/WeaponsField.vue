<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { libraryEffects } from '@shared/engine/actions/library'
import type { Step } from '@shared/engine/actions/schema'
import { withLibraryWeapons } from '@shared/roster/library-weapons'
import { DAMAGE_NAMES } from '@shared/rules/saga-machine/names'
import { weaponDamage } from '@shared/rules/saga-machine/sheet/scores'
import type { Sheet, Weapon } from '@shared/rules/saga-machine/sheet/sheet'
import { FISTS, readWeapons, weaponDetails, weaponsAsTyped } from '@shared/rules/saga-machine/sheet/typed-weapons'
import { lazyDialog } from '../../actions/lazy-dialog'
import { useCampaign, worldOf } from '../../campaign/store'
import TypedField from '../../roster/fields/TypedField.vue'
import WeaponChips from '../../roster/fields/WeaponChips.vue'

const WeaponDialog = lazyDialog(() => import('./WeaponDialog.vue'))

const { sheet } = defineProps<{ sheet: Sheet }>()
const emit = defineEmits<{ change: [Weapon[]] }>()

const { rules } = useCampaign()

const library = computed(() => libraryEffects(worldOf(rules)).map((effect): Step => ({ kind: 'effect', effect })))

// The line is read at each keystroke, so an effect whose name is half retyped must not be forgotten meanwhile.
const met = new Set<Step>()
const known = computed(() => {
  for (const step of sheet.weapons.flatMap(({ steps = [] }) => steps)) if (step.kind === 'effect') met.add(step)
  return [...sheet.weapons.flatMap(({ steps = [] }) => steps), ...library.value, ...met]
})

const text = computed(() => weaponsAsTyped(sheet.weapons, known.value))
</script>

<template>
  <TypedField
    label="Weapons"
    lines="list"
    placeholder="Such as: Baton 4 sm, Axe Str+2 cut, Rifle 8 pi Pierce 2"
    :text
    :read="(typed) => emit('change', readWeapons(withLibraryWeapons(worldOf(rules), typed, text), known))"
  >
    <WeaponChips :weapons="sheet.weapons" @change="emit('change', $event)">
      <template #default="{ weapon }">
        {{ weapon.noDamage ? 'no damage' : `${weaponDamage({ sheet }, weapon)} ${DAMAGE_NAMES[weapon.type]}` }}
        <i class="clipped">{{ weaponDetails(weapon) }}</i>
      </template>
      <template v-if="sheet.body === 'person'" #none>
        <button type="button" class="chip" @click="emit('change', readWeapons(FISTS))"><Plus />Add Fists</button>
      </template>
      <template #form="form"><WeaponDialog v-bind="form" /></template>
    </WeaponChips>
  </TypedField>
</template>
