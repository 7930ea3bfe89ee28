<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { Draft } from '@shared/engine/characters'
import { parseOrRefuse, text } from '@shared/engine/records/fields'
import { LIMITS } from '@shared/engine/records/limits'
import { capitalised } from '@shared/engine/text/phrase'
import { SIZES, SUPPLY_DICE, supplyName } from '@shared/rules/lucky-stars/names'
import type { Sheet } from '@shared/rules/lucky-stars/sheet/sheet'
import type { State, Wound } from '@shared/rules/lucky-stars/sheet/state'
import { readDamageTypes, readWounds } from '@shared/rules/lucky-stars/sheet/typed-harm'
import { woundName } from '@shared/rules/lucky-stars/wounds/wound-types'
import AddingField from '../../roster/fields/AddingField.vue'
import ArmorField from '../../roster/fields/ArmorField.vue'
import NumberField from '../../roster/fields/NumberField.vue'
import TypedField from '../../roster/fields/TypedField.vue'
import AttributeRow from './AttributeRow.vue'
import ScoreField from './ScoreField.vue'
import WeaponsField from './WeaponsField.vue'
import type { Stars } from '@shared/rules/lucky-stars/game'
import SpacesField from '../bodies/SpacesField.vue'

const { sheet, state } = defineProps<{ sheet: Sheet; state: State }>()
const emit = defineEmits<{ change: [Draft<Stars>, string] }>()

const SCORES = ['def', 'vit', 'threshold', 'initiative', 'ap', 'speed', 'luck', 'grapple'] as const
const SUSCEPTIBILITIES = { partial: 'Partly resists', full: 'Fully resists', weak: 'Weak to' } as const

const set = (change: Partial<Sheet>, what: string) => emit('change', { sheet: change }, what)
const setArmor = (change: Partial<Sheet['armor']>) => set({ armor: { ...sheet.armor, ...change } }, 'armor')
const setWounds = (wounds: Wound[]) => emit('change', { state: { wounds } }, 'wounds')

const size = computed({ get: () => sheet.size, set: (size) => set({ size }, 'size') })
const kit = computed({ get: () => state.kit, set: (kit) => emit('change', { state: { kit } }, 'medic kit') })
const trained = computed({ get: () => sheet.medicTraining, set: (medicTraining) => set({ medicTraining }, 'training') })
</script>

<template>
  <div class="sheet-editor stars-sheet">
    <div class="field-row">
      <NumberField label="Level" :value="sheet.level" @change="set({ level: $event }, 'level')" />
      <TypedField
        label="Archetype"
        :text="sheet.archetype"
        :read="(typed) => set({ archetype: parseOrRefuse(text('An archetype'), typed) }, 'archetype')"
      />
      <label class="field">
        <span>Size</span>
        <select v-model="size" class="input">
          <option v-for="id in SIZES" :key="id" :value="id">{{ capitalised(id) }}</option>
        </select>
      </label>
      <SpacesField :sheet @change="set" />
    </div>
    <AttributeRow look="stat" :sheet @change="set" />
    <div class="score-row">
      <ScoreField v-for="name in SCORES" :key="name" look="score" :sheet :name @change="set" />
    </div>
    <WeaponsField :sheet @change="set({ weapons: $event }, 'weapons')" />
    <ArmorField :name="sheet.armor.name" @rename="setArmor({ name: $event })">
      <NumberField
        label="Armor DEF"
        :value="sheet.armor.def || undefined"
        :derived="0"
        @change="setArmor({ def: $event })"
        @clear="setArmor({ def: 0 })"
      />
      <NumberField
        label="Penalty"
        :value="sheet.armor.penalty || undefined"
        :derived="0"
        :least="-LIMITS.score"
        data-explain="Taken from AGI and DEX."
        @change="setArmor({ penalty: -Math.abs($event) })"
        @clear="setArmor({ penalty: 0 })"
      />
      <label class="field">
        <span>Medic kit</span>
        <select v-model="kit" class="input">
          <option :value="null">None</option>
          <option v-for="die in SUPPLY_DICE" :key="die" :value="die">{{ supplyName(die) }}</option>
        </select>
      </label>
      <label class="tick" data-explain="+2 on rolls with a medic kit."
        ><input v-model="trained" type="checkbox" />Medic Training</label
      >
    </ArmorField>
    <div class="field-row">
      <TypedField
        v-for="(label, susceptibility) in SUSCEPTIBILITIES"
        :key="susceptibility"
        :label
        :text="sheet[susceptibility].join(', ')"
        :read="(typed) => set({ [susceptibility]: readDamageTypes(typed) }, 'resistances')"
      />
    </div>
    <div class="field">
      <AddingField
        label="Add wounds"
        placeholder="Such as: Minor puncture left thigh, Major sprain arm dressed"
        data-explain="Written down as they are, with nothing rolled."
        :read="readWounds"
        @add="setWounds([...state.wounds, ...$event])"
      />
      <ul v-if="state.wounds.length" class="read-back" aria-label="Has now">
        <li v-for="(wound, i) in state.wounds" :key="i" class="chip">
          {{ woundName(wound) }}
          <i class="clipped">{{ [wound.subject, wound.dressed ? 'dressed' : ''].filter(Boolean).join(', ') }}</i>
          <button :aria-label="`Remove ${woundName(wound)}`" @click="setWounds(state.wounds.toSpliced(i, 1))">
            <X />
          </button>
        </li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
.stars-sheet .field-row {
  > label.field {
    flex-grow: 1.4;
  }
  > .tick {
    flex: none;
    align-self: start;
    height: var(--control-h);
    margin-top: 20px;
  }
}
</style>
