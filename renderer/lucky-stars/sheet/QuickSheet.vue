<script setup lang="ts">
import { computed } from 'vue'
import { sheetSchema, type Sheet } from '@shared/rules/lucky-stars/sheet/sheet'
import NumberField from '../../roster/fields/NumberField.vue'
import AttributeRow from './AttributeRow.vue'
import ScoreField from './ScoreField.vue'
import WeaponsField from './WeaponsField.vue'
import BodyField from '../../roster/fields/BodyField.vue'
import SpacesField from '../bodies/SpacesField.vue'

const part = defineModel<Partial<Sheet>>({ default: () => ({}) })

const SCORES = ['def', 'vit', 'initiative'] as const

const sheet = computed(() => sheetSchema.parse(part.value))
const set = (change: Partial<Sheet>) => (part.value = { ...part.value, ...change })
</script>

<template>
  <div class="quick-sheet">
    <div class="field-row">
      <NumberField label="Level" :value="sheet.level" @change="set({ level: $event })" />
      <ScoreField v-for="name in SCORES" :key="name" look="number" :sheet :name @change="set" />
      <SpacesField :sheet @change="set" />
    </div>
    <AttributeRow look="number" :sheet @change="set" />
    <WeaponsField :sheet @change="set({ weapons: $event })" />
    <BodyField :model-value="sheet.body" @update:model-value="set({ body: $event })" />
  </div>
</template>
