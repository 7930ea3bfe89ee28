<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, ref, shallowRef, useId } from 'vue'
import { libraryEffects } from '@shared/engine/actions/library'
import { LIMITS } from '@shared/engine/records/limits'
import { orRefusal, Refusal } from '@shared/engine/refusal'
import { capitalised } from '@shared/engine/text/phrase'
import { asTyped, entriesOf, unquoted } from '@shared/roster/typed-list'
import { hasProperty, PROPERTY_LINES } from '@shared/rules/lucky-stars/combat/weapons'
import { conditionName } from '@shared/rules/lucky-stars/conditions/condition-rules'
import {
  ATTRIBUTES,
  BLOW_NAMES,
  BLOWS,
  DAMAGE_TYPES,
  DIE_SIZES,
  GIVEN_CONDITIONS,
  WEAPON_PROPERTIES,
  type WeaponProperty,
} from '@shared/rules/lucky-stars/names'
import { luckyStars } from '@shared/rules/lucky-stars/rule-set'
import { weaponSchema, type Weapon } from '@shared/rules/lucky-stars/sheet/sheet'
import { tidyWeapon, usualFor, weaponsAsTyped } from '@shared/rules/lucky-stars/sheet/typed-weapons'
import { worldOf } from '../../campaign/store'
import { useUnsent } from '../../campaign/unsent'
import AppDialog from '../../ui/AppDialog.vue'
import AppMenu from '../../ui/AppMenu.vue'
import NumberStepper from '../../ui/NumberStepper.vue'

/** One weapon of the weapon line, as a form. */
const { start } = defineProps<{ start?: Weapon }>()
const emit = defineEmits<{ save: [Weapon]; remove: []; close: [] }>()

const CHOICES = {
  attribute: [...ATTRIBUTES.map((id) => [id, id.toUpperCase()] as const), [null, 'None']],
  die: [[null, 'By size'], ...DIE_SIZES.toReversed().map((id) => [id, `d${id}`] as const)],
  type: DAMAGE_TYPES.map((id) => [id, capitalised(id)] as const),
  blow: BLOWS.map((id) => [id, BLOW_NAMES[id]] as const),
  ammo: [[undefined, 'None'], ...DIE_SIZES.toReversed().map((id) => [id, `d${id}`] as const)],
} as const
const SELECTS = [
  ['attribute', 'Attribute'],
  ['die', 'Damage die'],
  ['type', 'Type'],
  ['blow', 'Blow'],
  ['ammo', 'Ammo die'],
] as const
const FLAGS = [
  ['nonLethal', 'Non-lethal'],
  ['extreme', 'Extreme'],
  ['unarmed', 'Unarmed'],
] as const
const FOR_AMMO: WeaponProperty[] = ['single shot', 'long reload', 'rounds reload', 'belt fed']

const form = useId()
const name = useUnsent(`weapon ${start?.name ?? ''} name`, start?.name ?? '')
const labels = useUnsent(
  `weapon ${start?.name ?? ''} labels`,
  (start?.labels ?? []).map((one) => asTyped(one, unquoted)).join(', '),
)
const chosen = shallowRef<Partial<Weapon>>(start ?? {})
const problem = ref('')

/** Until the GM chooses them, the attribute and the blow follow from the name, as they do on the line. */
const weapon = computed<Weapon>(() => ({
  ...weaponSchema.parse({ name: 'Weapon' }),
  ...usualFor(name.typed.value),
  ...chosen.value,
  name: name.typed.value.trim(),
  labels: entriesOf(labels.typed.value).map(unquoted),
}))
const set = (change: Partial<Weapon>) => (chosen.value = { ...chosen.value, ...change })

const placeOf = (key: keyof typeof CHOICES) => CHOICES[key].findIndex(([value]) => value === weapon.value[key])
function choose(key: keyof typeof CHOICES, { target }: Event) {
  if (target instanceof HTMLSelectElement) set({ [key]: CHOICES[key][target.selectedIndex]?.[0] })
}

/** A number that stands at its `unset` is not written down. */
const numbers = computed(() => {
  const all = [
    { key: 'atk', label: 'Extra ATK', least: -LIMITS.score, unset: null },
    { key: 'damage', label: 'Extra damage', least: -LIMITS.score, unset: null },
    { key: 'dice', label: 'Damage dice', least: 1, unset: 1 },
    { key: 'range', label: 'Range, ft', least: 0, unset: 0 },
    { key: 'minRange', label: 'Minimum, ft', least: 0, unset: 0 },
    { key: 'ammoDice', label: 'Ammo dice', least: 1, unset: 1 },
  ] as const
  return all.filter(({ key }) => key !== 'ammoDice' || weapon.value.ammo)
})

const properties = computed(() =>
  WEAPON_PROPERTIES.filter((one) => weapon.value.ammo ?? (!FOR_AMMO.includes(one) || hasProperty(weapon.value, one))),
)
const toggle = (property: WeaponProperty) =>
  set({ properties: WEAPON_PROPERTIES.filter((one) => hasProperty(weapon.value, one) !== (one === property)) })

const inflicts = computed(() => weapon.value.inflicts ?? [])
const additions = () =>
  [
    ...libraryEffects(worldOf(luckyStars)).map(({ title }) => title),
    ...GIVEN_CONDITIONS.map((kind) => conditionName(kind)),
    ...luckyStars.actions.hazards.map((hazard) => hazard.name),
  ].map((label) => ({ label, run: () => set({ inflicts: [...inflicts.value, label] }) }))

const tidied = computed(() => orRefusal(() => tidyWeapon(weapon.value)))
const line = computed(() => (tidied.value instanceof Refusal ? '' : weaponsAsTyped([tidied.value])))

function save() {
  if (tidied.value instanceof Refusal) return void (problem.value = tidied.value.message)
  emit('save', tidied.value)
  name.forget()
  labels.forget()
}
</script>

<template>
  <AppDialog :title="start?.name ?? 'A new weapon'" :width="640" sticky @close="emit('close')">
    <form :id="form" class="stack" @submit.prevent.stop="save">
      <div class="fields">
        <label class="field">
          <span>Name</span>
          <input v-model="name.typed.value" class="input" dir="auto" :maxlength="LIMITS.name" autofocus />
        </label>
        <label v-for="[key, label] in SELECTS" :key class="field">
          <span>{{ label }}</span>
          <select class="input" :value="placeOf(key)" @change="choose(key, $event)">
            <option v-for="([, words], i) in CHOICES[key]" :key="i" :value="i">{{ words }}</option>
          </select>
        </label>
        <div v-for="{ key, label, least, unset } in numbers" :key class="line">
          {{ label }}
          <NumberStepper
            class="push"
            :label
            :least
            :model-value="weapon[key] ?? unset ?? 0"
            @update:model-value="set({ [key]: $event === unset ? undefined : $event })"
          />
        </div>
      </div>
      <div class="fields">
        <label v-for="[key, label] in FLAGS" :key class="tick">
          <input type="checkbox" :checked="weapon[key]" @change="set({ [key]: !weapon[key] })" />{{ label }}
        </label>
        <label v-for="one in properties" :key="one" class="tick" :data-explain="PROPERTY_LINES[one]">
          <input type="checkbox" :checked="hasProperty(weapon, one)" @change="toggle(one)" />{{ capitalised(one) }}
        </label>
      </div>
      <div class="field">
        <span>A hit also inflicts</span>
        <div class="read-back">
          <span v-for="(one, i) in inflicts" :key="i" class="chip">
            <bdi class="clipped">{{ one }}</bdi>
            <button type="button" :aria-label="`Remove ${one}`" @click="set({ inflicts: inflicts.toSpliced(i, 1) })">
              <X />
            </button>
          </span>
          <AppMenu label="Add to a hit" :items="additions">
            <button type="button" class="btn compact"><Plus />A condition or an effect</button>
          </AppMenu>
        </div>
      </div>
      <label class="field">
        <span>Other properties, which are only shown</span>
        <input v-model="labels.typed.value" class="input" placeholder="Such as: Reach, Concealable" dir="auto" />
      </label>
      <p v-if="line" class="small quiet typed-line">On the line: {{ line }}</p>
    </form>
    <template #footer>
      <button v-if="start" type="button" class="btn ghost" @click="emit('remove')">Remove</button>
      <p class="problem" role="alert">{{ problem }}</p>
      <button class="btn primary push" :form>{{ start ? 'Save' : 'Add' }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--sp-2) var(--sp-4);
}
.typed-line {
  overflow-wrap: anywhere;
}
</style>
