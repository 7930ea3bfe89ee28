<script setup lang="ts" generic="T">
import TypedField from './TypedField.vue'

/** A line that adds to a list. What `read` makes of it is emitted on Enter or on leaving, and the line is then empty. */
const { read } = defineProps<{ label: string; read: (typed: string) => T }>()
const emit = defineEmits<{ add: [T] }>()

const finish = (typed: string) => typed.trim() && emit('add', read(typed))
</script>

<template>
  <TypedField :label text="" :read :finish lines="list" />
</template>
