<script setup lang="ts">
import { ref, useId } from 'vue'
import type { Reply } from '@shared/api/call'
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
const problem = ref('')

async function submit() {
  const reply = await add(title.value)
  if (reply.ok) emit('close')
  else problem.value = reply.error
}
</script>

<template>
  <AppDialog title="A condition of your own" @close="emit('close')">
    <form :id="form" class="stack" @submit.prevent="submit">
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
