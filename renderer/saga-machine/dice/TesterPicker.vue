<script setup lang="ts">
import {
  ListboxContent,
  ListboxFilter,
  ListboxItem,
  ListboxRoot,
  PopoverContent,
  PopoverRoot,
  PopoverTrigger,
} from 'reka-ui'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { findCharacters } from '@shared/api/calls/roster'
import type { Id } from '@shared/engine/records'
import { LIMITS } from '@shared/engine/records/limits'
import { squeezed } from '@shared/rules/saga-machine/dice/notation-names'
import { isDown } from '@shared/rules/saga-machine/sheet/scores'
import { useLiveAnswer } from '../../campaign/live-answer'
import { useSaga } from '../records'

/** Picks from those at the table, or by name from the whole roster. The slot is its button. */
const { except, last = [] } = defineProps<{ label: string; except: Id[]; last?: Id[] }>()
const open = defineModel<boolean>('open', { default: false })
const emit = defineEmits<{ pick: [Id]; closed: [] }>()

const { characters } = useSaga()
const query = ref('')
const list = useTemplateRef('list')
const { answer: found } = useLiveAnswer(findCharacters, () => ({ query: query.value }))

const people = computed(() => {
  const here = [...characters.values()].filter(
    (one) => !isDown(one) && squeezed(one.name).includes(squeezed(query.value)),
  )
  const elsewhere = query.value ? (found.value ?? []) : []
  // A template is only ever copied, so it must not gain Stress.
  return [...here, ...elsewhere.filter(({ id, kind }) => kind !== 'template' && !characters.has(id))]
    .filter(({ id }) => !except.includes(id))
    .sort((a, b) => Number(last.includes(a.id)) - Number(last.includes(b.id)))
})

watch(open, () => (query.value = ''))
watch([people, list], () => nextTick(() => list.value?.highlightFirstItem()))

function pick(id: Id) {
  open.value = false
  emit('pick', id)
}
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child><slot /></PopoverTrigger>
    <PopoverContent
      class="floating tester-picker"
      side="top"
      align="start"
      :side-offset="4"
      :aria-label="label"
      @close-auto-focus.prevent="emit('closed')"
    >
      <ListboxRoot ref="list" highlight-on-hover>
        <ListboxFilter
          v-model="query"
          class="input"
          :maxlength="LIMITS.name"
          :aria-label="label"
          placeholder="Anyone, by name"
        />
        <ListboxContent v-if="people.length" :aria-label="label">
          <ListboxItem v-for="{ id, name } in people" :key="id" :value="id" class="menu-item" @select="pick(id)">
            <span class="clipped" dir="auto">{{ name }}</span>
          </ListboxItem>
        </ListboxContent>
        <p v-else class="small quiet">Nobody else by that name.</p>
      </ListboxRoot>
    </PopoverContent>
  </PopoverRoot>
</template>

<style scoped>
/* Reka wraps the popover, so its element does not get this component's scope. */
:global(.floating.tester-picker) {
  width: 260px;
  padding: var(--sp-1);
}
.tester-picker {
  .input {
    width: 100%;
    margin-bottom: var(--sp-1);
  }
  [role='listbox'] {
    max-height: min(260px, 40vh);
    overflow-y: auto;
  }
  p {
    padding: 6px var(--sp-2);
  }
}
</style>
