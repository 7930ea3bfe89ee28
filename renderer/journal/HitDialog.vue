<script setup lang="ts">
import { onMounted, shallowRef } from 'vue'
import { readCommand } from '@shared/api/calls/journal'
import type { JournalLine } from '@shared/engine/journal'
import { hitOf, type Hit, type HitRules } from '@shared/journal/hits'
import { ask } from '../campaign/client'
import { useCampaign } from '../campaign/store'
import { complain } from '../ui/notices'
import HitEditor from './HitEditor.vue'

const { line } = defineProps<{ line: JournalLine }>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const found = shallowRef<{ hit: Hit; rules: HitRules }>()

onMounted(async () => {
  const { encounter, characters } = store.records
  const who = [...(encounter?.order ?? characters.keys()), ...line.who]
  const [{ hits: rules }, command] = await Promise.all([
    store.rules.grammar(),
    ask(readCommand, { line: line.id, who }),
  ])
  const hit = command && hitOf(rules, command, line)
  if (hit) return void (found.value = { hit, rules })
  if (command)
    complain(`That came of “${command.label}”, and not of a hit. Edit it in the inspector, or undo back to it.`)
  emit('close')
})
</script>

<template>
  <HitEditor v-if="found" v-bind="found" :line @close="emit('close')" />
</template>
