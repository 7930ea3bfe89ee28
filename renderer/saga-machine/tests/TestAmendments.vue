<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { computed, ref } from 'vue'
import { percent } from '@shared/engine/phrase'
import { serialOf, type Id } from '@shared/engine/records'
import { standing } from '@shared/rules/saga-machine/scores'
import { useActions } from '../../actions/actions'
import { useLedger } from '../../encounter/ledger'
import AppMenu from '../../ui/AppMenu.vue'
import { useSaga } from '../records'
import { amendmentsOf, titleOf, useLatestTests } from './amendments'
import AmendmentButtons from './AmendmentButtons.vue'
import { panicsOf } from './quick-actions'

const records = useSaga()
const ledger = useLedger()
const latest = useLatestTests()
const chosen = ref<Id | null>(null)

/** Of several tests, the one that the GM has chosen, or else the first that concerns whom she is looking at. */
const line = computed(() => {
  const { lines } = latest.value
  if (lines.length < 2) return lines[0]
  const own = lines.filter(({ data }) => !data.spec.setsTn)
  return (
    lines.find(({ id }) => id === chosen.value) ??
    own.find(({ data }) => [data.who, data.other].includes(ledger.inspectedId)) ??
    own[0]
  )
})
const amendments = computed(() => (line.value ? amendmentsOf(line.value) : []))
const title = computed(() => (line.value ? titleOf(line.value.data) : ''))

/** A Panic that the latest news has left on offer, which the inspector may have no room to show. */
const panic = computed(() => {
  const serial = serialOf(records.feed.at(-1)?.id ?? 0)
  const character = records.characters.get(ledger.inspectedId ?? 0)
  const place = character?.state.panics.findIndex(({ id }) => serialOf(id) === serial) ?? -1
  return character && place >= 0 && standing(character) === 'up' ? panicsOf(character)[place] : undefined
})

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
  <button
    v-if="panic"
    class="btn compact"
    :aria-label="panic.label"
    :data-explain="`${panic.label}: ${panic.terms}${panic.keys ? ' (Q)' : ''}`"
    @click="panic.run"
  >
    <template v-if="panic.odds === undefined">Panic table</template>
    <template v-else
      >Panic<span class="quiet amendment-figure">{{ percent(panic.odds) }}</span></template
    >
  </button>
</template>

<style>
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
@media (max-width: 1199px) {
  .latest .amendment-figure {
    display: none;
  }
}
</style>
