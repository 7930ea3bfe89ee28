<script setup lang="ts">
import { computed, watch } from 'vue'
import { isEntry, type EntryKey } from '@shared/engine/actions/library'
import { useCampaign } from '../campaign/store'

/** Whether what is being made also goes in the library. One that would replace an entry says so, and starts unticked. */
const { entry } = defineProps<{ entry: EntryKey }>()
const keep = defineModel<boolean>({ required: true })
const { records } = useCampaign()

const replaces = computed(
  () => records.library?.entries.some((one) => isEntry(one, { ...entry, name: entry.name.trim() })) ?? false,
)
watch(replaces, () => (keep.value = !replaces.value), { immediate: true })
</script>

<template>
  <label class="tick" data-explain="It is then offered by name, for anyone.">
    <input v-model="keep" type="checkbox" />{{ replaces ? 'Replace the one in the library' : 'Keep in the library' }}
  </label>
</template>
