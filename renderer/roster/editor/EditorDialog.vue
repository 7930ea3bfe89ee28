<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { Draft } from '@shared/engine/characters'
import type { Id } from '@shared/engine/records'
import { listed } from '@shared/engine/text/phrase'
import { keyWords } from '../../actions/keys'
import AppDialog from '../../ui/AppDialog.vue'
import { complain } from '../../ui/notices'
import { allReadable } from '../fields/reading'
import CharacterForm from './CharacterForm.vue'

const { id, start } = defineProps<{ id: Id | null; start?: Draft }>()
const emit = defineEmits<{ close: [] }>()

const body = useTemplateRef('body')
const form = useTemplateRef('form')
/** The names of those typed in before this one. */
const entered = ref<string[]>([])

const title = computed(() => {
  const what = form.value?.character?.kind === 'template' ? 'template' : 'character'
  return `${id === null ? 'New' : 'Edit'} ${what}`
})

const status = computed(() => {
  if (form.value?.unsaved.length || Object.keys(form.value?.unfinished ?? {}).length) return 'Not saved yet.'
  return entered.value.length
    ? `Added ${listed(entered.value, 6)}.`
    : 'Saved as you type. Tab or Enter goes to the next field.'
})

watch(form, (shown) => shown?.focus(), { flush: 'post' })

async function close() {
  if (form.value && !(await form.value.save())) return
  const fields = Object.entries(form.value?.unfinished ?? {}).flatMap(([label, field]) =>
    field?.problem ? `“${label}”` : [],
  )
  if (fields.length) complain(`${listed(fields)} could not be read. What you typed is kept there for you to put right.`)
  emit('close')
}

async function another() {
  if (id !== null) return close()
  if (!allReadable(body.value) || !(await form.value?.save())) return
  const name = form.value?.character?.name
  if (name) entered.value.push(name)
}
</script>

<template>
  <AppDialog :title :width="1000" sticky @close="close">
    <div ref="body" class="editor-body" @keydown.ctrl.enter.prevent="another" @keydown.meta.enter.prevent="another">
      <CharacterForm :id ref="form" :key="entered.length" :start @gone="emit('close')" />
    </div>
    <template #footer>
      <p class="small quiet clipped editor-status" role="status">
        {{ status }}
      </p>
      <button v-if="id === null" class="btn" @click="another">
        Add another<kbd>{{ keyWords('Mod+Enter') }}</kbd>
      </button>
      <button class="btn primary" @click="close">Done<kbd>Esc</kbd></button>
    </template>
  </AppDialog>
</template>

<style scoped>
.editor-body {
  min-height: 550px;
}
.editor-status {
  flex: 1 1 0;
}
</style>
