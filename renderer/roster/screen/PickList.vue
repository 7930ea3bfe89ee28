<script setup lang="ts" generic="T extends { id: Id }">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useId, useTemplateRef, watch } from 'vue'
import type { Id } from '@shared/engine/records'

const ROW = 48
const PAGE = 10

/** A list of any length that draws only the rows in view. With `multiple`, Shift and Ctrl pick several. */
const { items, multiple } = defineProps<{ label: string; items: T[]; multiple?: boolean }>()
/** In the order picked: a range runs from the first to the last. */
const picked = defineModel<Id[]>({ required: true })
const emit = defineEmits<{ open: [] }>()

const id = useId()
const scroller = useTemplateRef<HTMLElement>('scroller')
const list = useVirtualizer(
  computed(() => ({
    count: items.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW,
    overscan: 6,
  })),
)
const rows = computed(() =>
  list.value.getVirtualItems().flatMap(({ index, start }) => {
    const item = items[index]
    return item ? { item, index, start } : []
  }),
)

const pickedSet = computed(() => new Set(picked.value))
const placeOf = (wanted?: Id) => items.findIndex((item) => item.id === wanted)
const current = computed(() => placeOf(picked.value.at(-1)))
watch(current, (place) => place >= 0 && list.value.scrollToIndex(place), { flush: 'post' })

function pick(place: number, extend: boolean) {
  const to = Math.max(0, Math.min(items.length - 1, place))
  const anchor = placeOf(picked.value[0])
  const from = multiple && extend && anchor >= 0 ? anchor : to
  const ids = items.slice(Math.min(from, to), Math.max(from, to) + 1).map((item) => item.id)
  picked.value = from <= to ? ids : ids.reverse()
}

function click(item: T, place: number, { ctrlKey, metaKey, shiftKey }: MouseEvent) {
  if (!multiple || !(ctrlKey || metaKey)) return pick(place, shiftKey)
  const others = picked.value.filter((other) => other !== item.id)
  picked.value = pickedSet.value.has(item.id) && others.length ? others : [...others, item.id]
}

function press(event: KeyboardEvent) {
  const at = current.value
  const places: Record<string, number> = {
    ArrowDown: at + 1,
    ArrowUp: at - 1,
    PageDown: at + PAGE,
    PageUp: at - PAGE,
    ...(event.target === scroller.value && { Home: 0, End: items.length }),
  }
  const place = places[event.key]
  if (place === undefined && event.key !== 'Enter') return
  event.preventDefault()
  if (place === undefined) emit('open')
  else pick(place, event.shiftKey)
}

defineExpose({ press })
</script>

<template>
  <div
    ref="scroller"
    class="pick-list"
    role="grid"
    tabindex="0"
    :aria-label="label"
    :aria-rowcount="items.length"
    :aria-multiselectable="multiple"
    :aria-activedescendant="rows.some(({ index }) => index === current) ? `${id}-${current}` : undefined"
    @keydown="press"
  >
    <div role="rowgroup" :style="{ height: `${list.getTotalSize()}px` }">
      <div
        v-for="{ item, index, start } in rows"
        :id="`${id}-${index}`"
        :key="item.id"
        role="row"
        :aria-rowindex="index + 1"
        :aria-selected="pickedSet.has(item.id)"
        :style="{ top: `${start}px`, height: `${ROW - 2}px` }"
        @click="click(item, index, $event)"
      >
        <div role="gridcell" class="line"><slot :item /></div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.pick-list {
  flex: 1 1 0;
  overflow: hidden auto;
  user-select: none;
  outline: none;
  > div {
    position: relative;
  }
  [role='row'] {
    position: absolute;
    inset-inline: 0;
    border-radius: var(--r-row);
    cursor: pointer;
    &:hover {
      background: var(--surface-2);
    }
    &[aria-selected='true'] {
      background: var(--surface-3);
      box-shadow: inset 0 0 0 1px var(--line-2);
    }
  }
  &:focus-visible [aria-selected='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  &:focus-visible:not(:has([aria-selected='true'])) {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  [role='gridcell'] {
    height: 100%;
    gap: 10px;
    padding: 0 10px 0 var(--sp-2);
  }
}
</style>
