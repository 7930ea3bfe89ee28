<script setup lang="ts">
import { computed } from 'vue'
import type { Draft } from '@shared/engine/characters'
import { capitalised } from '@shared/engine/text/phrase'
import { STAT_NAMES, STATS } from '@shared/rules/saga-machine/names'
import { edgeScore } from '@shared/rules/saga-machine/sheet/scores'
import type { Sheet } from '@shared/rules/saga-machine/sheet/sheet'
import type { State } from '@shared/rules/saga-machine/sheet/state'
import { damageTypesAsTyped, readDamageTypes } from '@shared/rules/saga-machine/sheet/typed-damage-types'
import ArmorField from '../../roster/fields/ArmorField.vue'
import NumberField from '../../roster/fields/NumberField.vue'
import TypedField from '../../roster/fields/TypedField.vue'
import { derivedScores, overruled, type Score } from './derived-scores'
import OldHarm from './OldHarm.vue'
import SkillsField from './SkillsField.vue'
import WeaponsField from './WeaponsField.vue'
import type { Saga } from '@shared/rules/saga-machine/game'
import VehicleFields from '../bodies/VehicleFields.vue'

const { sheet, state } = defineProps<{ sheet: Sheet; state: State }>()
const emit = defineEmits<{ change: [Draft<Saga>, string] }>()

const ARMOR_NUMBERS = ['armor', 'ballistic', 'reflect', 'bulky'] as const
const DAMAGE_TYPE_LISTS = { immune: 'Immune to', resistant: 'Resistant to', vulnerable: 'Vulnerable to' } as const

const scores = computed(() => derivedScores(sheet))
const set = (change: Partial<Sheet>, what: string) => emit('change', { sheet: change }, what)
const setArmor = (change: Partial<Sheet['armor']>) => set({ armor: { ...sheet.armor, ...change } }, 'armor')

function overrule({ id, label }: Score, to?: number) {
  const overrides = overruled(sheet.overrides, id, to)
  const unspent = id === 'edge' && state.edge === edgeScore({ sheet })
  const edge = edgeScore({ sheet: { ...sheet, overrides } })
  emit('change', { sheet: { overrides }, ...(unspent && { state: { edge } }) }, label)
}
</script>

<template>
  <div class="sheet-editor">
    <VehicleFields v-if="sheet.body === 'vehicle'" look="stat" :sheet @change="set" />
    <div v-else class="stat-row">
      <NumberField
        v-for="stat in STATS"
        :key="stat"
        look="stat"
        :label="STAT_NAMES[stat]"
        :caption="stat"
        :value="sheet.stats[stat]"
        @change="set({ stats: { ...sheet.stats, [stat]: $event } }, STAT_NAMES[stat])"
      />
    </div>
    <div class="score-row">
      <NumberField
        v-for="score in scores"
        :key="score.id"
        look="score"
        :label="score.label"
        :value="sheet.overrides[score.id]"
        :derived="score.derived"
        :least="score.least"
        :data-explain="`${score.explain} Type a number to overrule it.`"
        @change="overrule(score, $event)"
        @clear="overrule(score)"
      />
      <NumberField
        look="score"
        label="Extra AP"
        :value="sheet.apAdjustment || undefined"
        :derived="0"
        :least="-10"
        :most="10"
        data-explain="Added to the AP of each round."
        @change="set({ apAdjustment: $event }, 'AP')"
        @clear="set({ apAdjustment: 0 }, 'AP')"
      />
    </div>
    <SkillsField v-if="sheet.body !== 'vehicle'" :skills="sheet.skills" @change="set({ skills: $event }, 'skills')" />
    <WeaponsField :sheet @change="set({ weapons: $event }, 'weapons')" />
    <ArmorField :name="sheet.armor.name" @rename="setArmor({ name: $event })">
      <NumberField
        v-for="value in ARMOR_NUMBERS"
        :key="value"
        :label="capitalised(value)"
        :value="sheet.armor[value] || undefined"
        :derived="0"
        @change="setArmor({ [value]: $event })"
        @clear="setArmor({ [value]: 0 })"
      />
      <label
        v-if="sheet.body !== 'vehicle'"
        class="tick small powered"
        data-explain="Powered armor gives ⊕⊕ on Str tests."
      >
        <input
          type="checkbox"
          :checked="sheet.armor.powered"
          @change="setArmor({ powered: !sheet.armor.powered || undefined })"
        />Powered
      </label>
    </ArmorField>
    <div class="field-row">
      <TypedField
        v-for="(label, list) in DAMAGE_TYPE_LISTS"
        :key="list"
        :label
        :text="damageTypesAsTyped(sheet[list])"
        :read="(typed) => set({ [list]: readDamageTypes(typed) }, 'immunities')"
      />
    </div>
    <OldHarm :state @change="emit('change', { state: $event }, 'injuries')" />
  </div>
</template>

<style scoped>
.field-row > .powered {
  flex: none;
  align-self: end;
  height: var(--control-h);
}
</style>
