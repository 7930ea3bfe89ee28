<script setup lang="ts">
import { computed, ref, useId, watch } from 'vue'
import type { Step } from '@shared/engine/actions/schema'
import { firstProblem } from '@shared/engine/records/fields'
import { LIMITS } from '@shared/engine/records/limits'
import { capitalised } from '@shared/engine/text/phrase'
import { PLAIN_AUTO } from '@shared/rules/saga-machine/combat/attack'
import { DAMAGE_NAMES, DAMAGE_TYPES, SKILLS, STAT_NAMES, STATS } from '@shared/rules/saga-machine/names'
import { weaponSchema, type Weapon } from '@shared/rules/saga-machine/sheet/sheet'
import { NO_DAMAGE, usualFor, weaponsAsTyped } from '@shared/rules/saga-machine/sheet/typed-weapons'
import { entriesOf } from '@shared/roster/typed-list'
import StepsField from '../../library/fields/StepsField.vue'
import { useUnsentForm } from '../../library/unsent-form'
import AppDialog from '../../ui/AppDialog.vue'
import ChoiceSwitch from '../../ui/ChoiceSwitch.vue'
import NumberStepper from '../../ui/NumberStepper.vue'
import { useSaga } from '../records'

/** One weapon of the weapon line, as a form. */
const { start } = defineProps<{ start?: Weapon }>()
const emit = defineEmits<{ save: [Weapon]; remove: []; close: [] }>()
const records = useSaga()

const SHOT_CHOICES = [
  [null, 'Neither'],
  ['bullet', 'Bullet'],
  ['laser', 'Laser'],
] as const
const FLAGS = [
  ['auto', 'Auto', '⊕, and another hit for each 5 of margin.'],
  ['blast', 'Blast', 'One roll against everyone who is selected.'],
  ['willpower', 'Against Willpower', 'It must reach the Willpower TN, and not the Defense TN.'],
  ['ignoresArmor', 'Ignores armor', 'No armor counts.'],
  ['stun', 'Stun', 'A hit adds Stunned.'],
  ['feeble', 'Feeble', 'Damage plus margin is halved.'],
  ['noDamage', 'No damage', 'A hit only adds what is listed below.'],
] as const

const id = useId()
const first: { name: string; labels: string; steps: Step[]; chosen: Partial<Weapon> } = {
  name: start?.name ?? '',
  labels: start?.labels?.join(', ') ?? '',
  steps: start?.steps ?? [],
  chosen: start ?? {},
}
// Unsent changes belong to this very weapon, and not to another character's of the same name.
const { form, forget } = useUnsentForm(`weapon ${start ? weaponsAsTyped([start]) : ''}`, first)
const problem = ref('')
watch(form, () => (problem.value = ''))

/** Until the GM chooses a test, it follows from the name, as it does on the line. */
const weapon = computed(() => ({
  ...weaponSchema.parse({ name: 'Weapon', damage: 4, type: 'pi' }),
  ...usualFor(form.name),
  ...form.chosen,
}))
const set = (change: Partial<Weapon>) => Object.assign(form.chosen, change)
const field = <Key extends keyof Weapon>(key: Key) =>
  computed({ get: () => weapon.value[key], set: (value) => set({ [key]: value }) })
const [stat, skill, damage, damageStat, type, shot] = [
  field('stat'),
  field('skill'),
  field('damage'),
  field('damageStat'),
  field('type'),
  field('shot'),
]
const skills = computed(() => [...new Set([...SKILLS.keys(), skill.value])])

/** A number that stands at its `usual` is not written down. */
const numbers = computed(() => {
  const { shots, auto } = weapon.value
  const all = [
    { key: 'pierce', label: 'Pierce', usual: 0, explain: 'Points of armor that do not count.' },
    { key: 'parry', label: 'Parry', usual: 0, explain: 'What a Parry adds to the Defense TN.' },
    { key: 'poison', label: 'Poison', usual: 0, explain: 'Toxic Bleeding, if the hit wounds.' },
    { key: 'ap', label: 'AP', usual: records.campaign.settings.attackAp, explain: 'What an attack costs.' },
    { key: 'str', label: 'Str needed', usual: 0, explain: '⊖ with less Str than this.' },
    {
      key: 'hands',
      label: 'Hands',
      usual: 0,
      explain: 'With no Str needed: ⊖ if Str is below the damage, or with two hands below half of it.',
    },
    { key: 'shots', label: 'Shots', usual: 0, explain: 'A full load. With 0, shots are not counted.' },
    { key: 'reload', label: 'Reload AP', usual: 1, explain: 'What reloading costs.' },
    { key: 'autoShots', label: 'Auto uses', usual: PLAIN_AUTO, explain: 'The shots that one burst uses.' },
  ] as const
  return all.filter(({ key }) => (key === 'reload' ? shots : key === 'autoShots' ? shots && auto : true))
})

const parsed = computed(() => {
  const all = {
    ...weapon.value,
    ...(weapon.value.noDamage && NO_DAMAGE),
    ...(!weapon.value.auto && { autoShots: undefined }),
    name: form.name.trim(),
    steps: form.steps,
    labels: entriesOf(form.labels),
  }
  const isSaid = (value: unknown) => value !== undefined && value !== false && !(Array.isArray(value) && !value.length)
  return weaponSchema.safeParse(Object.fromEntries(Object.entries(all).filter(([, value]) => isSaid(value))))
})

function save() {
  const { data, error } = parsed.value
  if (error) return void (problem.value = firstProblem(error))
  forget()
  // An effect's own fields pass through the schema as they are, and must not stay tied to the form.
  emit('save', weaponSchema.parse(JSON.parse(JSON.stringify(data))))
}
</script>

<template>
  <AppDialog :title="start?.name ?? 'A new weapon or power'" :width="640" sticky @close="emit('close')">
    <form :id class="stack" @submit.prevent.stop="save">
      <div class="line weapon-fields">
        <label class="field wide">
          <span>Name</span>
          <input v-model="form.name" class="input" dir="auto" :maxlength="LIMITS.name" autofocus />
        </label>
        <label class="field">
          <span>Stat</span>
          <select v-model="stat" class="input">
            <option v-for="one in STATS" :key="one" :value="one">{{ STAT_NAMES[one] }}</option>
          </select>
        </label>
        <label class="field">
          <span>Skill</span>
          <select v-model="skill" class="input">
            <option v-for="one in skills" :key="one">{{ one }}</option>
          </select>
        </label>
      </div>
      <div v-if="!weapon.noDamage" class="line weapon-fields">
        <div class="field">
          <span>Damage</span>
          <NumberStepper v-model="damage" class="tall" label="damage" :least="damageStat ? -LIMITS.score : 0" />
        </div>
        <label class="field">
          <span>Added to</span>
          <select v-model="damageStat" class="input">
            <option :value="null">No stat</option>
            <option v-for="one in STATS" :key="one" :value="one">{{ STAT_NAMES[one] }}</option>
          </select>
        </label>
        <label class="field wide">
          <span>Type</span>
          <select v-model="type" class="input">
            <option v-for="one in DAMAGE_TYPES" :key="one" :value="one">{{ capitalised(DAMAGE_NAMES[one]) }}</option>
          </select>
        </label>
        <ChoiceSwitch v-model="shot" :choices="SHOT_CHOICES" aria-label="Shot" />
      </div>
      <div class="weapon-grid">
        <label v-for="[key, label, explain] in FLAGS" :key class="tick" :data-explain="explain">
          <input type="checkbox" :checked="weapon[key]" @change="set({ [key]: !weapon[key] })" />{{ label }}
        </label>
      </div>
      <div class="weapon-grid">
        <div v-for="{ key, label, usual, explain } in numbers" :key class="line" :data-explain="explain">
          {{ label }}
          <NumberStepper
            class="push"
            :label
            :least="key === 'autoShots' ? 1 : 0"
            :model-value="weapon[key] ?? usual"
            @update:model-value="set({ [key]: $event === usual ? undefined : $event })"
          />
        </div>
      </div>
      <div class="field">
        <span>What else an attack does</span>
        <StepsField v-model="form.steps" rolled />
      </div>
      <label class="field">
        <span>Other properties, which are only shown</span>
        <input v-model="form.labels" class="input" placeholder="Such as: Range 50, Reach" dir="auto" />
      </label>
      <p v-if="parsed.data" class="small quiet weapon-line">
        On the line: {{ weaponsAsTyped([parsed.data], form.steps) }}
      </p>
    </form>
    <template #footer>
      <button v-if="start" type="button" class="btn ghost" @click="emit('remove')">Remove</button>
      <p class="problem" role="alert">{{ problem }}</p>
      <button class="btn primary push" :form="id">{{ start ? 'Save' : 'Add' }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.weapon-fields {
  align-items: end;
  flex-wrap: wrap;
  .wide {
    flex: 1;
  }
  .tall {
    height: var(--control-h);
  }
  option {
    background: var(--surface-2);
  }
}
.weapon-grid {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(160px, 1fr));
  gap: var(--sp-2) var(--sp-6);
}
.weapon-line {
  overflow-wrap: anywhere;
}
</style>
