<script setup lang="ts">
import { computed } from 'vue'
import { dayOf } from '@shared/engine/clock'
import type { JournalLine } from '@shared/engine/journal'
import { plain } from '@shared/engine/phrase'
import { runAction } from '../actions/actions'
import { useCampaign } from '../campaign/store'
import PhraseText from '../ui/PhraseText'

const SHOWN = 4
const { records } = useCampaign()
const lines = computed(() => records.feed.slice(-SHOWN).reverse())

const explained = ({ text, detail, dice }: JournalLine) =>
  [plain(text), dice?.faces.length && `Dice: ${dice.faces.join(', ')}`, detail && plain(detail)]
    .filter(Boolean)
    .join('\n')
</script>

<template>
  <section class="panel ruled journal-feed">
    <h2 class="label">Journal<button class="link push" @click="runAction('go.journal')">Open</button></h2>
    <p v-for="line in lines" :key="line.id" :data-explain="explained(line)">
      <i>{{ line.round ? `R${line.round}` : `D${dayOf(line.minute)}` }}</i><PhraseText
        class="clipped"
        :of="line.text"
      />
    </p>
  </section>
</template>

<style>
.journal-feed {
  flex: none;
  height: 124px;
  contain: strict;
  p {
    display: flex;
    gap: var(--sp-2);
    font-size: var(--fs-xs);
    line-height: 20px;
    color: var(--text-2);
  }
  p:first-of-type {
    color: var(--text);
  }
  p > i {
    min-width: 17px;
    color: var(--text-3);
  }
  @media (max-height: 700px) {
    height: 84px;
    p:nth-of-type(n + 3) {
      display: none;
    }
  }
}
</style>
