<script setup lang="ts">
import { signed } from '@shared/engine/text/phrase'
import { withLibraryWeapons } from '@shared/roster/library-weapons'
import { atk, damageWords } from '@shared/rules/lucky-stars/combat/weapons'
import { BLOW_NAMES } from '@shared/rules/lucky-stars/names'
import type { Sheet, Weapon } from '@shared/rules/lucky-stars/sheet/sheet'
import { diceWords, propertyWords, readWeapons, weaponsAsTyped } from '@shared/rules/lucky-stars/sheet/typed-weapons'
import { lazyDialog } from '../../actions/lazy-dialog'
import { useCampaign, worldOf } from '../../campaign/store'
import TypedField from '../../roster/fields/TypedField.vue'
import WeaponChips from '../../roster/fields/WeaponChips.vue'

const WeaponDialog = lazyDialog(() => import('./WeaponDialog.vue'))

defineProps<{ sheet: Sheet }>()
const emit = defineEmits<{ change: [Weapon[]] }>()

const { rules } = useCampaign()

const details = (weapon: Weapon) =>
  [
    weapon.type === 'physical' ? BLOW_NAMES[weapon.blow].toLowerCase() : [],
    weapon.ammo ? `ammo ${diceWords(weapon.ammoDice, weapon.ammo)}` : [],
    propertyWords(weapon),
  ]
    .flat()
    .join(' · ')
</script>

<template>
  <TypedField
    label="Weapons"
    lines="list"
    placeholder="Such as: Rivet gun DEX+1 ammo d8, Baton STR shock"
    :text="weaponsAsTyped(sheet.weapons)"
    :read="
      (typed) => emit('change', readWeapons(withLibraryWeapons(worldOf(rules), typed, weaponsAsTyped(sheet.weapons))))
    "
  >
    <WeaponChips :weapons="sheet.weapons" @change="emit('change', $event)">
      <template #default="{ weapon }">
        ATK {{ signed(atk({ sheet }, weapon)) }}, {{ damageWords({ sheet }, weapon) }}
        <i class="clipped">{{ details(weapon) }}</i>
      </template>
      <template #form="form"><WeaponDialog v-bind="form" /></template>
    </WeaponChips>
  </TypedField>
</template>
