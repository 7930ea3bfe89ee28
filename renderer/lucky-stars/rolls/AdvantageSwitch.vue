<script setup lang="ts">
import { ADVANTAGE_NAMES } from '@shared/rules/lucky-stars/pool'

defineProps<{ short?: boolean }>()
const steps = defineModel<number>({ required: true })

const SHORT_NAMES = ['−die', '−3', '0', '+3', '+die']
</script>

<template>
  <div class="switch" role="group" aria-label="Advantage">
    <button
      v-for="(name, i) in ADVANTAGE_NAMES"
      :key="name"
      type="button"
      :aria-pressed="steps === i - 2"
      :data-explain="short ? name : undefined"
      @click="steps = i - 2"
    >
      {{ short ? SHORT_NAMES[i] : name }}
    </button>
  </div>
</template>
