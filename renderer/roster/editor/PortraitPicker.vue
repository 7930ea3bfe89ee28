<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import type { Character } from '@shared/engine/records'
import { Refusal } from '@shared/engine/refusal'
import type { MenuEntry } from '../../actions/actions'
import AppMenu from '../../ui/AppMenu.vue'
import { complain } from '../../ui/notices'
import PortraitImage from '../PortraitImage.vue'
import { keepPortrait } from '../portraits'

defineProps<{ character: Character }>()
const emit = defineEmits<{ change: [hash: string | null] }>()

const picker = useFileDialog({ accept: 'image/*', multiple: false, reset: true })
picker.onChange(async (files) => {
  try {
    const hash = files?.[0] && (await keepPortrait(files[0]))
    if (hash) emit('change', hash)
  } catch (problem) {
    if (!(problem instanceof Refusal)) throw problem
    complain(problem.message)
  }
})

const choices = (): MenuEntry[] => [
  { label: 'Choose another picture…', run: () => picker.open() },
  { label: 'Remove the portrait', run: () => emit('change', null) },
]
</script>

<template>
  <AppMenu v-if="character.portrait" label="Portrait" :items="choices">
    <button class="portrait-picker" aria-label="Change the portrait">
      <PortraitImage :of="character" :size="60" />
    </button>
  </AppMenu>
  <button
    v-else
    class="portrait-picker"
    aria-label="Add a portrait"
    data-explain="Add a portrait"
    @click="picker.open()"
  >
    <PortraitImage :of="character" :size="60" />
  </button>
</template>

<style scoped>
.portrait-picker {
  flex: none;
  border-radius: 12px;
  &:hover {
    box-shadow: 0 0 0 1.5px var(--line-3);
  }
}
</style>
