<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import type { Question } from '@shared/engine/dice/question'
import type { JournalLine } from '@shared/engine/journal'
import type { Character } from '@shared/engine/records'
import { plain } from '@shared/engine/text/phrase'
import { lackedBy } from '@shared/journal/differences'
import { useCampaign } from '../campaign/store'
import { answer, cancelQuestion } from '../campaign/writes'
import { useGameView } from '../games'
import AppDialog from '../ui/AppDialog.vue'
import JournalEntry from './JournalEntry.vue'

const { question } = defineProps<{ question: Question }>()
const store = useCampaign()
const view = useGameView()
const grammar = computedAsync(() => store.rules.grammar())

const factsOf = (character: Character | null) => (character && grammar.value?.hits.facts(character)) ?? []
const people = computed(() =>
  (question.review?.characters ?? [])
    .map(({ before, after }) => ({
      name: (after ?? before)?.name,
      before,
      after,
      lost: lackedBy(factsOf(after), factsOf(before), String),
      gained: lackedBy(factsOf(before), factsOf(after), String),
    }))
    .filter(({ lost, gained }) => lost.length || gained.length),
)

const wordsOf = ({ text, detail = [] }: JournalLine) => plain([...text, ...detail])
const columns = computed(() => {
  const before = question.review?.linesBefore ?? []
  return [
    { title: 'As it was', lines: lackedBy(question.lines, before, wordsOf) },
    { title: 'As it would be', lines: lackedBy(before, question.lines, wordsOf) },
  ]
})
</script>

<template>
  <AppDialog title="What would change" :width="880" sticky @close="cancelQuestion">
    <template #subtitle><p class="soft">Nothing has changed yet. One Undo takes all of it back.</p></template>
    <div class="review-changes" tabindex="0" role="group" aria-label="Changes">
      <section
        v-for="({ name, before, after, lost, gained }, i) in people"
        :key="i"
        class="line review-person"
        :aria-label="name"
      >
        <h3 class="serif clipped" dir="auto">{{ name }}</h3>
        <p>
          <del v-for="(fact, n) in lost" :key="n" class="chip quiet"
            ><span class="unseen">No longer </span>{{ fact }}</del
          >
          <ins v-for="(fact, n) in gained" :key="n" class="chip"><span class="unseen">Now </span>{{ fact }}</ins>
        </p>
        <component :is="view.Vitals" v-if="before" :character="before" />
        <ArrowRight class="quiet" role="img" aria-label="becomes" aria-hidden="false" />
        <component :is="view.Vitals" v-if="after" :character="after" />
        <span v-else class="quiet">Gone</span>
      </section>
      <p v-if="grammar && !people.length" class="soft">Nobody would end up any different.</p>

      <section v-if="question.review?.dropped.length" class="review-dropped">
        <h3 class="label">Can no longer happen</h3>
        <p v-for="({ label, reason }, i) in question.review.dropped" :key="i">
          <b>{{ label }}.</b> {{ reason }}
        </p>
      </section>

      <div class="review-lines">
        <section v-for="{ title, lines } in columns" :key="title" class="stack" :aria-label="title">
          <h3 class="label">{{ title }}</h3>
          <JournalEntry v-for="line in lines" :key="line.id" :line />
          <p v-if="!lines.length" class="quiet">Nothing.</p>
        </section>
      </div>
    </div>
    <template #footer>
      <button class="btn push" @click="cancelQuestion">Leave it as it was<kbd>Esc</kbd></button>
      <button class="btn primary" autofocus @click="answer({})">Change it<kbd>Enter</kbd></button>
    </template>
  </AppDialog>
</template>

<style scoped>
.review-changes {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--sp-3);
  outline-offset: 8px;
}
.review-person {
  h3 {
    flex: 0 0 150px;
    font-size: var(--fs-name);
  }
  > p {
    position: relative;
    flex: 1;
    min-width: 0;
    display: flex;
    flex-wrap: wrap;
    gap: var(--sp-1);
  }
  ins {
    text-decoration: none;
    box-shadow: inset 0 0 0 1px var(--line-3);
  }
}
.review-dropped {
  padding: var(--sp-3);
  border-radius: var(--r-row);
  box-shadow: inset 0 0 0 1px var(--line-3);
  overflow-wrap: anywhere;
}
.review-lines {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--sp-6);
  padding-top: var(--sp-4);
  border-top: 1px solid var(--line);
}
</style>
