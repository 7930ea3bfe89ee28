<script setup lang="ts">
import { ref, useId } from 'vue'
import type { Reply } from '@shared/api/call'
import { useSubmit } from '../campaign/submit'
import AppDialog from '../ui/AppDialog.vue'

/** The dialog for a condition of the GM's own: its name, and then the game's fields in the slot. */
const { add } = defineProps<{
  /** A name to show in the empty field. */
  example: string
  add: (title: string) => Promise<Reply>
}>()
const emit = defineEmits<{ close: [] }>()

const form = useId()
const title = ref('')
const { problem, submit } = useSubmit(() => emit('close'))
</script>

<template>
  <AppDialog title="A condition of your own" @close="emit('close')">
    <form :id="form" class="stack" @submit.prevent="submit(() => add(title))">
      <label class="field">
        <span>Name</span>
        <input v-model="title" class="input" :placeholder="example" dir="auto" autofocus />
      </label>
      <slot />
    </form>
    <template #footer>
      <p class="problem" role="alert">{{ problem }}</p>
      <button class="btn primary push" :form>Add condition</button>
    </template>
  </AppDialog>
</template>
