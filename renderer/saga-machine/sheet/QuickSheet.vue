<script setup lang="ts">
import { computed } from 'vue'
import { sheetSchema, type Sheet } from '@shared/rules/saga-machine/sheet/sheet'
import NumberField from '../../roster/fields/NumberField.vue'
import { derivedScores, overruled } from './derived-scores'
import SkillsField from './SkillsField.vue'
import WeaponsField from './WeaponsField.vue'
import BodyField from '../../roster/fields/BodyField.vue'
import VehicleFields from '../bodies/VehicleFields.vue'

const part = defineModel<Partial<Sheet>>({ default: () => ({}) })

const sheet = computed(() => sheetSchema.parse(part.value))
const scores = computed(() => derivedScores(sheet.value).filter(({ id }) => id !== 'move' && id !== 'edge'))
const set = (change: Partial<Sheet>) => (part.value = { ...part.value, ...change })
</script>

<template>
  <div class="quick-sheet">
    <div class="field-row">
      <NumberField
        v-for="{ id, label, derived, least } in scores"
        :key="id"
        :label
        :value="sheet.overrides[id]"
        :derived
        :least
        @change="set({ overrides: overruled(sheet.overrides, id, $event) })"
        @clear="set({ overrides: overruled(sheet.overrides, id) })"
      />
      <NumberField
        label="Armor"
        :value="sheet.armor.armor || undefined"
        :derived="0"
        @change="set({ armor: { ...sheet.armor, armor: $event } })"
        @clear="set({ armor: { ...sheet.armor, armor: 0 } })"
      />
    </div>
    <WeaponsField :sheet @change="set({ weapons: $event })" />
    <SkillsField v-if="sheet.body !== 'vehicle'" :skills="sheet.skills" @change="set({ skills: $event })" />
    <BodyField :model-value="sheet.body" @update:model-value="set({ body: $event })" />
    <VehicleFields
      v-if="sheet.body === 'vehicle'"
      look="number"
      :only="['size', 'handling', 'crewRating']"
      :sheet
      @change="set"
    />
  </div>
</template>
