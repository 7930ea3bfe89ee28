<script setup lang="ts">
import { computed, ref } from 'vue'
import { readPastFight } from '@shared/api/calls/roster'
import { namesByKind } from '@shared/engine/fight/creature-names'
import { roundBegan } from '@shared/engine/fight/turns'
import { SIDES, type Id } from '@shared/engine/records'
import { capitalised, joined, toned } from '@shared/engine/text/phrase'
import { compareText } from '@shared/engine/text/typed-text'
import { useLiveAnswer } from '../../campaign/live-answer'
import PhraseText from '../../ui/PhraseText'
import LineSections from '../LineSections.vue'

const PAGE = 300

const { id } = defineProps<{ id: Id; when: string }>()
const count = ref(PAGE)
const { answer: record } = useLiveAnswer(readPastFight, () => ({ id, count: count.value }))

const sides = computed(() => {
  if (!record.value) return []
  const { fought = [], order, withdrawn } = record.value.encounter
  return SIDES.flatMap((side) => {
    const fates = Map.groupBy(
      fought.filter((each) => each.side === side).sort((a, b) => compareText(a.name, b.name)),
      ({ id, dead }) => (dead ? 'died' : order.includes(id) ? withdrawn[id] : 'left'),
    )
    const names = [...fates].flatMap(([fate, some]) =>
      namesByKind(some).map((name) => joined([name, fate === 'died' ? toned('wound', fate) : fate], ', who ')),
    )
    return names.length ? { side, names } : []
  })
})
// The headings say when each round began.
const story = computed(() => ({
  more: record.value?.more ?? false,
  lines: record.value?.lines.filter(({ type }) => type !== roundBegan.type) ?? [],
}))
</script>

<template>
  <article v-if="record" class="stack past-fight">
    <header>
      <h2 class="serif">
        <bdi>{{ record.encounter.name }}</bdi>
      </h2>
      <p class="quiet">{{ when }}</p>
    </header>
    <p v-if="record.encounter.notes" class="soft" dir="auto">{{ record.encounter.notes }}</p>
    <dl v-if="sides.length">
      <template v-for="{ side, names } in sides" :key="side">
        <dt class="quiet">{{ capitalised(side) }}</dt>
        <dd><PhraseText :of="joined(names)" /></dd>
      </template>
    </dl>
    <LineSections
      :some="story"
      :heading="({ round }) => (round ? `Round ${round}` : 'At the start')"
      @more="count += PAGE"
    />
  </article>
</template>

<style scoped>
.past-fight {
  max-width: 760px;
  overflow-wrap: anywhere;
  header h2 {
    font-size: var(--fs-title);
  }
  > p {
    white-space: pre-line;
  }
  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: var(--sp-1) var(--sp-4);
  }
}
</style>
