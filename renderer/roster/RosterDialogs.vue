<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { useRosterDialogs } from './dialogs'
import EditorDialog from './editor/EditorDialog.vue'
import AddDialog from './line-up/AddDialog.vue'
import StartDialog from './line-up/StartDialog.vue'

const { open: dialog } = storeToRefs(useRosterDialogs())
</script>

<template>
  <StartDialog v-if="dialog?.type === 'start'" @close="dialog = null" />
  <AddDialog v-else-if="dialog?.type === 'add'" @close="dialog = null" />
  <EditorDialog
    v-else-if="dialog?.type === 'editor'"
    :id="dialog.id"
    :key="dialog.id ?? 0"
    :start="dialog.start"
    @close="dialog = null"
  />
</template>
