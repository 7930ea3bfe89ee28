<script setup lang="ts">
import { ref, useId } from 'vue'
import type { Reply } from '@shared/api/call'
import { useSubmit } from '../../campaign/submit'
import { useUnsent } from '../../campaign/unsent'
import AppDialog from '../../ui/AppDialog.vue'

/** The dialog for a condition of the GM's own: its name, and then the game's fields in the slot. */
const { add } = defineProps<{
  /** A name to show in the empty field. */
  example: string
  add: (own: { title: string; seen: boolean }) => Promise<Reply>
}>()
const emit = defineEmits<{ close: [] }>()

const form = useId()
const unsent = useUnsent('own condition', '')
const title = unsent.typed
const seen = ref(false)
const { problem, submit } = useSubmit(() => emit('close'), unsent)
</script>

<template>
  <AppDialog title="A condition of your own" @close="emit('close')">
    <form :id="form" class="stack" @submit.prevent="submit(() => add({ title, seen }))">
      <label class="field">
        <span>Name</span>
        <input v-model="title" class="input" :placeholder="example" dir="auto" autofocus />
      </label>
      <slot />
      <label class="tick" data-explain="Otherwise it stays off the player display and the printed sheet.">
        <input v-model="seen" type="checkbox" />The players know of it
      </label>
    </form>
    <template #footer>
      <p class="problem" role="alert">{{ problem }}</p>
      <button class="btn primary push" :form>Add condition</button>
    </template>
  </AppDialog>
</template>
