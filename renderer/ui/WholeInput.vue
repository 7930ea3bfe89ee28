<script setup lang="ts">
import { ref, watch } from 'vue'
import { typedWhole } from '@shared/engine/text/typed-text'

/** A form's whole number. It is NaN while the text is anything else, for the form to refuse in its own words. */
const value = defineModel<number>()
const typed = ref(String(value.value ?? ''))
watch(typed, (text) => (value.value = typedWhole(text)), { flush: 'sync' })
</script>

<template>
  <input v-model="typed" class="input" inputmode="numeric" autocomplete="off" />
</template>
