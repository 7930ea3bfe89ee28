<script setup lang="ts">
import { ref } from 'vue'
import type { PhoneTurn, Ticket } from '@shared/players/phone-view'
import PhraseText from '../ui/PhraseText'
import { useJustShown } from './just-shown'
import { act, remark } from './link'

const { turn, ticket } = defineProps<{ turn: PhoneTurn; ticket: Ticket | null }>()
const justShown = useJustShown(() => ticket)
const ending = ref(false)

async function end(ended: Ticket) {
  ending.value = true
  const refusal = await act({ kind: 'endTurn', ticket: ended })
  ending.value = false
  remark.value = refusal ?? (ticket === ended ? 'Waiting for the GM.' : '')
}
</script>

<template>
  <header class="turn-banner" :class="{ yours: ticket }">
    <div aria-live="polite">
      <p class="serif clipped">
        <template v-if="ticket">Your turn</template>
        <template v-else-if="turn.up"
          ><bdi>{{ turn.up }}</bdi
          >’s turn</template
        >
        <template v-else>Nobody’s turn</template>
      </p>
      <p class="turn-next clipped">
        <PhraseText :of="`Round ${turn.round}${turn.next && turn.place !== 'next' ? ` · then ${turn.next}` : ''}`" />
      </p>
    </div>
    <button v-if="ticket" class="btn" :class="{ 'just-shown': justShown }" :disabled="ending" @click="end(ticket)">
      End my turn
    </button>
    <b v-else-if="turn.place === 'next'" class="turn-soon">You are next</b>
  </header>
</template>

<style scoped>
.turn-banner {
  flex: none;
  height: 68px;
  display: flex;
  align-items: center;
  gap: var(--sp-3);
  padding-inline: var(--sp-4);
  border-bottom: 1px solid var(--line);
  background: var(--surface-1);
  > div {
    flex: 1;
    min-width: 0;
  }
  .serif {
    font-size: 21px;
    line-height: 1.25;
  }
  .turn-next {
    font-size: var(--fs-md);
    color: var(--text-2);
  }
  .turn-soon {
    flex: none;
    padding: 5px 12px;
    border-radius: var(--r-pill);
    box-shadow: inset 0 0 0 1.5px var(--accent);
    font-size: var(--fs-md);
  }
  &.yours {
    background: var(--accent);
    color: var(--on-accent);
    .serif {
      font-weight: 650;
    }
    .turn-next {
      color: var(--on-accent-2);
    }
    .btn {
      padding-inline: var(--sp-4);
      background: var(--bg);
      color: var(--text);
      box-shadow: none;
      font-weight: var(--fw-strong);
      outline-color: var(--on-accent);
    }
  }
}
</style>
