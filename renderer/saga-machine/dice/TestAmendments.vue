<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Id } from '@shared/engine/records'
import { isSuccess } from '@shared/rules/saga-machine/dice/tests'
import { useActions } from '../../actions/actions'
import { useTracker } from '../../encounter/tracker/tracker'
import AppMenu from '../../ui/AppMenu.vue'
import { amendmentsOf, titleOf, useLatestTests } from './amendments'
import './amendment-figure.css'
import AmendmentButtons from './AmendmentButtons.vue'

const tracker = useTracker()
const latest = useLatestTests()
const chosen = ref<Id | null>(null)

/** Of several tests, the one that the GM has chosen, or else the first that hit or concerns the inspected character. */
const line = computed(() => {
  const { lines } = latest.value
  if (lines.length < 2) return lines[0]
  const own = lines.filter(({ data }) => !data.spec.setsTn)
  return (
    lines.find(({ id }) => id === chosen.value) ??
    own.find(({ data }) => data.other === tracker.inspectedId && isSuccess(data)) ??
    own.find(({ data }) => [data.who, data.other].includes(tracker.inspectedId)) ??
    own[0]
  )
})
const amendments = computed(() => (line.value ? amendmentsOf(line.value) : []))
const title = computed(() => (line.value ? titleOf(line.value.data) : ''))

const choices = () =>
  latest.value.lines.map(({ id, data }) => ({
    label: titleOf(data),
    checked: id === line.value?.id,
    run: () => (chosen.value = id),
  }))

useActions(() =>
  latest.value.lines.flatMap((each) =>
    amendmentsOf(each).map((amendment) => ({
      ...amendment,
      group: 'Last roll',
      ...(each === line.value
        ? { id: `amend.${amendment.id}` }
        : { id: `amend.${amendment.id}.${each.id}`, keys: undefined }),
    })),
  ),
)
</script>

<template>
  <div v-if="line" class="test-amendments" role="group" :aria-label="`Amend ${title}`">
    <AppMenu v-if="latest.lines.length > 1" label="Which roll" :items="choices">
      <button
        class="btn ghost compact amended-roll"
        :aria-label="title"
        :data-explain="`These amend ${title}. Choose another roll.`"
      >
        <span class="clipped" :class="{ 'amendment-figure': latest.isNews && line === latest.lines[0] }">{{
          title
        }}</span><ChevronDown />
      </button>
    </AppMenu>
    <span v-else-if="!latest.isNews" class="small quiet clipped amended-roll" :data-explain="title">{{ title }}</span>
    <AmendmentButtons :amendments />
  </div>
</template>

<style scoped>
.test-amendments {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--sp-1);
  margin-left: auto;
  .amended-roll {
    max-width: 11vw;
  }
}
</style>
