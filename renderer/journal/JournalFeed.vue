<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import { computed } from 'vue'
import { dayOf } from '@shared/engine/clock'
import type { JournalLine } from '@shared/engine/journal'
import { plain } from '@shared/engine/text/phrase'
import { runAction } from '../actions/actions'
import { useCampaign } from '../campaign/store'
import FoldButton from '../ui/FoldButton.vue'
import PhraseText from '../ui/PhraseText'
import { isHinting } from './demo-hints'
import DemoHint from './DemoHint.vue'
import { useJournalDialogs } from './journal-dialogs'

const SHOWN = 4
const store = useCampaign()
const { records } = store
const dialogs = useJournalDialogs()
const open = useLocalStorage('journal panel open', false)
const hinting = computed(() => isHinting(store.campaign.encounter))
const lines = computed(() => (open.value ? records.feed.slice(-SHOWN).reverse() : []))

const explained = ({ text, detail, dice }: JournalLine) =>
  [plain(text), dice?.faces.length && `Dice: ${dice.faces.join(', ')}`, detail && plain(detail)]
    .filter(Boolean)
    .join('\n')
</script>

<template>
  <DemoHint v-if="hinting" />
  <section class="panel ruled journal-feed" :class="{ hinting, folded: !open }">
    <h2 class="label">
      <FoldButton v-model="open">Journal</FoldButton
      ><button class="link push" @click="runAction('go.journal')">Open</button>
    </h2>
    <p v-for="line in lines" :key="line.id" :data-explain="explained(line)">
      <i>{{ line.round ? `R${line.round}` : `D${dayOf(line.minute)}` }}</i><PhraseText
        class="clipped"
        :of="line.text"
      />
      <button
        v-if="dialogs.canChange(line)"
        class="link push"
        aria-label="Change this hit"
        @click="dialogs.open = { kind: 'hit', line }"
      >
        Change
      </button>
    </p>
  </section>
</template>

<style scoped>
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
  p:not(:hover, :focus-within) > button {
    width: 0;
    overflow: hidden;
  }
  p > button {
    flex: none;
  }
  &.hinting {
    height: 60px;
    p:nth-of-type(n + 2) {
      display: none;
    }
  }
  @media (max-height: 700px) {
    height: 84px;
    p:nth-of-type(n + 3) {
      display: none;
    }
  }
}
.journal-feed.panel.folded {
  height: auto;
  padding-block: 8px 3px;
  contain: content;
}
</style>
