<script setup lang="ts">
import { signed } from '@shared/engine/text/phrase'
import { atk, damageWords } from '@shared/rules/lucky-stars/combat/weapons'
import { BLOW_NAMES } from '@shared/rules/lucky-stars/names'
import type { Sheet, Weapon } from '@shared/rules/lucky-stars/sheet/sheet'
import { propertyWords, readWeapons, weaponsAsTyped } from '@shared/rules/lucky-stars/sheet/typed-weapons'
import TypedField from '../../roster/fields/TypedField.vue'

defineProps<{ sheet: Sheet }>()
const emit = defineEmits<{ change: [Weapon[]] }>()

const details = (weapon: Weapon) =>
  [weapon.type === 'physical' ? BLOW_NAMES[weapon.blow].toLowerCase() : [], propertyWords(weapon)].flat().join(' · ')
</script>

<template>
  <TypedField
    label="Weapons"
    lines="list"
    placeholder="Rivet gun DEX+1, Cutlass, Stun baton STR shock non-lethal"
    :text="weaponsAsTyped(sheet.weapons)"
    :read="(typed) => emit('change', readWeapons(typed))"
  >
    <ul v-if="sheet.weapons.length" class="read-back" aria-label="How that was read">
      <li v-for="(weapon, i) in sheet.weapons" :key="i" class="chip">
        <bdi class="clipped">{{ weapon.name }}</bdi>
        ATK {{ signed(atk({ sheet }, weapon)) }}, {{ damageWords({ sheet }, weapon) }}
        <i>{{ details(weapon) }}</i>
      </li>
    </ul>
  </TypedField>
</template>
