<script setup lang="ts">
import { resumeEncounter } from '@shared/api/commands/encounter'
import type { Id } from '@shared/engine/records'
import { runAction } from '../actions/actions'
import { send } from '../campaign/writes'

const { fight } = defineProps<{ fight: { id: Id; name: string } }>()
/** The dialog that it is in should make way for the fight. */
const emit = defineEmits<{ resume: [] }>()

function resume() {
  void send(resumeEncounter, { id: fight.id })
  emit('resume')
  runAction('go.encounter')
}
</script>

<template>
  <button class="btn compact" :aria-label="`Resume ${fight.name}`" @click="resume">Resume</button>
</template>
