<script setup lang="ts">
import { useFullscreen } from '@vueuse/core'
import { computed } from 'vue'
import { withCrowdsFolded } from '@shared/players/crowds'
import type { PlayerView } from '@shared/players/view'
import AppLogo from '../ui/AppLogo.vue'
import PhraseText from '../ui/PhraseText'
import ShownCards from './ShownCards.vue'
import ShownName from './ShownName.vue'
import ShownOrder from './ShownOrder.vue'

const { view } = defineProps<{ view: PlayerView }>()

const rows = computed(() => withCrowdsFolded(view?.characters ?? []))
const named = (place: string) => rows.value.find((row) => row.place === place)?.name
const up = computed(() => named('up'))
const next = computed(() => named('next'))
const fullscreen = useFullscreen()
</script>

<template>
  <main class="player-display" :class="{ blank: !view }" @dblclick="fullscreen.toggle">
    <template v-if="view">
      <header>
        <h1><ShownName :name="up ?? view.title" /></h1>
        <p v-if="next" class="soft display-next">then <ShownName :name="next" /></p>
        <p class="push soft display-clock">
          <b v-if="view.round">Round {{ view.round }}</b
          >{{ view.clock }}
        </p>
      </header>
      <ShownOrder :characters="rows" />
      <div class="display-side">
        <ShownCards :cards="view.cards" :rules="view.rules" />
        <ol aria-label="What has happened">
          <li v-for="(line, i) in view.news.toReversed()" :key="i"><PhraseText :of="line" /></li>
        </ol>
      </div>
    </template>
    <h1 v-else><AppLogo /></h1>
  </main>
</template>

<style scoped>
/* Everything is sized by the screen, so that a television shows it as large as a laptop does. */
.player-display {
  height: 100%;
  padding: 0.7em 1.2em;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 24%;
  gap: 0.5em 1.2em;
  overflow: hidden;
  font-size: min(3.6vh, 2.05vw);
  user-select: none;
  > header {
    grid-column: 1 / -1;
    display: flex;
    align-items: baseline;
    gap: 0.7em;
    white-space: nowrap;
    h1 {
      flex: none;
      max-width: 50%;
      font-size: 2.3em;
      line-height: 1.25;
    }
    p {
      font-size: 1.15em;
    }
  }
  &.blank {
    grid-template: 1fr / 1fr;
    place-items: center;
    color: var(--line-2);
    svg {
      width: 16vh;
    }
  }
}
.display-next {
  display: flex;
  align-items: baseline;
  gap: 0.3em;
  min-width: 0;
  .serif {
    color: var(--text);
  }
}
.display-clock {
  flex: none;
  b {
    margin-right: 0.7em;
    color: var(--text);
  }
}
.display-side {
  display: flex;
  flex-direction: column;
  gap: 0.6em;
  min-height: 0;
  ol {
    flex: 1;
    min-height: 0;
    overflow: hidden;
    mask: linear-gradient(#000 calc(100% - 2em), transparent);
    font-size: 0.8em;
    color: var(--text-2);
    overflow-wrap: anywhere;
  }
  li {
    padding: 0.35em 0;
    border-top: 1px solid var(--line);
  }
  li:first-child {
    color: var(--text);
  }
}
</style>
