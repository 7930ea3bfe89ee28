<script setup lang="ts">
import { computed } from 'vue'
import { capitalised } from '@shared/engine/text/phrase'
import { DAMAGE_NAMES } from '@shared/rules/saga-machine/names'
import { weaponDamage } from '@shared/rules/saga-machine/sheet/scores'
import type { Sheet, Weapon } from '@shared/rules/saga-machine/sheet/sheet'
import { propertyWords, readWeapons, weaponsAsTyped } from '@shared/rules/saga-machine/sheet/typed-weapons'
import TypedField from '../../roster/fields/TypedField.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const emit = defineEmits<{ change: [Weapon[]] }>()

const text = computed(() => weaponsAsTyped(sheet.weapons))
const details = (weapon: Weapon) =>
  [`${capitalised(weapon.stat)}/${weapon.skill}`, weapon.shot, ...propertyWords(weapon)].filter(Boolean).join(' · ')
</script>

<template>
  <TypedField
    label="Weapons"
    lines="list"
    placeholder="Such as: Baton 4 sm, Axe Str+2 cut, Rifle 8 pi Pierce 2"
    :text
    :read="(typed) => emit('change', readWeapons(typed))"
  >
    <ul v-if="sheet.weapons.length" class="read-back" aria-label="How that was read">
      <li v-for="(weapon, i) in sheet.weapons" :key="i" class="chip">
        <bdi class="clipped">{{ weapon.name }}</bdi>
        {{ weaponDamage({ sheet }, weapon) }} {{ DAMAGE_NAMES[weapon.type] }}
        <i>{{ details(weapon) }}</i>
      </li>
    </ul>
  </TypedField>
</template>
