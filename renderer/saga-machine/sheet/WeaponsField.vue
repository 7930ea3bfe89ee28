<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { libraryEffects } from '@shared/engine/actions/library'
import type { Step } from '@shared/engine/actions/schema'
import { capitalised } from '@shared/engine/text/phrase'
import { DAMAGE_NAMES } from '@shared/rules/saga-machine/names'
import { weaponDamage } from '@shared/rules/saga-machine/sheet/scores'
import type { Sheet, Weapon } from '@shared/rules/saga-machine/sheet/sheet'
import { propertyWords, readWeapons, weaponsAsTyped } from '@shared/rules/saga-machine/sheet/typed-weapons'
import { useCampaign, worldOf } from '../../campaign/store'
import TypedField from '../../roster/fields/TypedField.vue'

const WeaponDialog = defineAsyncComponent(() => import('./WeaponDialog.vue'))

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

/** The place of the weapon whose form is open. One past the end is a new weapon. */
const open = ref<number | null>(null)
function put(...weapon: Weapon[]) {
  if (open.value !== null) emit('change', sheet.weapons.toSpliced(open.value, 1, ...weapon))
  open.value = null
}

const text = computed(() => weaponsAsTyped(sheet.weapons, known.value))
const details = (weapon: Weapon) =>
  [`${capitalised(weapon.stat)}/${weapon.skill}`, weapon.shot, ...propertyWords(weapon)].filter(Boolean).join(' · ')
</script>

<template>
  <TypedField
    label="Weapons"
    lines="list"
    placeholder="Such as: Baton 4 sm, Axe Str+2 cut, Rifle 8 pi Pierce 2"
    :text
    :read="(typed) => emit('change', readWeapons(typed, known))"
  >
    <div class="read-back weapon-chips">
      <ul v-if="sheet.weapons.length" class="read-back" aria-label="How that was read">
        <li v-for="(weapon, i) in sheet.weapons" :key="i">
          <button type="button" class="chip" data-explain="Change it in a form." @click="open = i">
            <bdi class="clipped">{{ weapon.name }}</bdi>
            {{ weapon.noDamage ? 'no damage' : `${weaponDamage({ sheet }, weapon)} ${DAMAGE_NAMES[weapon.type]}` }}
            <i class="clipped">{{ details(weapon) }}</i>
          </button>
        </li>
      </ul>
      <button type="button" class="chip" @click="open = sheet.weapons.length"><Plus />Add with a form</button>
    </div>
    <WeaponDialog v-if="open !== null" :start="sheet.weapons[open]" @save="put" @remove="put()" @close="open = null" />
  </TypedField>
</template>

<style scoped>
.weapon-chips {
  ul,
  li {
    min-width: 0;
    max-width: 100%;
  }
  .chip {
    min-height: 24px;
    max-width: 100%;
    &:hover {
      color: var(--text);
    }
    bdi {
      flex: none;
      max-width: 14em;
    }
  }
}
</style>
