<script setup lang="ts">
import { useEventListener, useResizeObserver } from '@vueuse/core'
import { onMounted, onUpdated, useTemplateRef } from 'vue'
import { isFriendly } from '@shared/engine/records'
import type { ShownRow } from '@shared/players/crowds'
import SideMark from '../ui/SideMark.vue'
import ShownBar from './ShownBar.vue'
import ShownCrowd from './ShownCrowd.vue'
import ShownName from './ShownName.vue'

defineProps<{ characters: ShownRow[] }>()
const list = useTemplateRef('list')

/** From the roomiest to the densest. The party have whole rows, and the others stand so many abreast. */
const LAYOUTS = [
  { abreast: 1, size: 1 },
  { abreast: 1, size: 0.9 },
  { abreast: 1, size: 0.8 },
  { abreast: 2, size: 0.8 },
  { abreast: 2, size: 0.7 },
  { abreast: 3, size: 0.7 },
  { abreast: 3, size: 0.62 },
  { abreast: 4, size: 0.62 },
  { abreast: 4, size: 0.55 },
  { abreast: 4, size: 0.48 },
]

/** Takes the first layout in which everyone fits. Nobody can scroll a television, so if none does it follows the turn. */
function fit() {
  const order = list.value
  if (!order) return
  for (const { abreast, size } of LAYOUTS) {
    order.dataset.abreast = String(abreast)
    order.style.setProperty('--abreast', String(abreast))
    order.style.fontSize = `${size}em`
    if (order.scrollHeight <= order.clientHeight) return
  }
  order.querySelector('.up')?.scrollIntoView({ block: 'center' })
}
onMounted(fit)
onUpdated(fit)
useResizeObserver(list, fit)
useEventListener(document.fonts, 'loadingdone', fit)
</script>

<template>
  <ol ref="list" class="shown-order" aria-label="Turn order">
    <li
      v-for="({ name, side, place, health, state, crowd }, i) in characters"
      :key="i"
      :class="[place, { whole: state || crowd, party: state, crowd, friendly: isFriendly({ side }) }]"
      :aria-current="place === 'up' || undefined"
    >
      <ShownName :name />
      <SideMark :side />
      <template v-if="state && place !== 'out'">
        <span class="shown-vitals">
          <ShownBar :bar="state.bar" />
          <b>{{ state.score }}</b>
        </span>
        <span class="shown-troubles">
          <b v-if="state.dying" class="shown-dying">{{ state.dying }}</b>
          <bdi v-for="(injury, j) in state.injuries" :key="`i${j}`" class="tone-grave">{{ injury }}</bdi>
          <bdi v-for="(condition, j) in state.conditions" :key="j">{{ condition }}</bdi>
        </span>
      </template>
      <ShownCrowd v-else-if="crowd" :parts="crowd" />
      <span v-else class="soft shown-health">{{ health }}</span>
    </li>
  </ol>
</template>

<style scoped>
.shown-order {
  display: grid;
  grid-template-columns: repeat(var(--abreast), minmax(0, 1fr));
  grid-auto-rows: minmax(min-content, 4em);
  align-content: start;
  column-gap: 0.6em;
  overflow: hidden;
  > li {
    display: grid;
    grid-template-columns: 34% 30% minmax(0, 1fr);
    align-items: center;
    gap: 0.6em;
    position: relative;
    padding: 0.2em 0.8em 0.2em 1.7em;
    border-top: 1px solid var(--line);
  }
  .side-mark {
    --mark-size: 0.6em;
    position: absolute;
    left: 0.7em;
  }
  > .whole {
    grid-column: 1 / -1;
  }
  /* A long name may have the room that no bar needs. */
  > li:not(.party) {
    grid-template-columns: minmax(34%, max-content) minmax(20%, 1fr);
  }
  > li.crowd.whole {
    grid-template-columns: 34% minmax(0, 1fr);
  }
  &:not([data-abreast='1']) > li.crowd.whole {
    grid-template-columns: 24% minmax(0, 1fr);
  }
  &:not([data-abreast='1']) > .party {
    grid-template-columns: 24% 38% minmax(0, 1fr);
  }
  > .friendly:not(.up) {
    background: var(--surface-2);
  }
  &:not([data-abreast='1']) > li:not(.whole) {
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.4em;
    padding-right: 0.6em;
    .shown-health {
      font-size: 0.85em;
    }
  }
  .serif {
    font-size: 1.2em;
    line-height: 1.3;
  }
  bdi {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    padding-bottom: 0.08em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  b {
    min-width: 3em;
    white-space: nowrap;
  }
  > .up {
    border-color: transparent;
    border-radius: 0.35em;
    background: var(--surface-3);
    box-shadow:
      inset 0 0 0 0.1em var(--accent),
      inset 0.35em 0 var(--accent);
    .serif {
      font-weight: 650;
    }
  }
  > li:is(.acted, .out) {
    color: var(--text-3);
    .serif {
      font-weight: var(--fw-regular);
    }
  }
}
.shown-health {
  grid-column: 2 / -1;
}
/* A long score goes under its bar, and leaves the width to the injuries. */
.shown-vitals {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.1em 0.5em;
  line-height: 1.1;
}
/* Dying matters no less once its bearer has acted, so these never fade with the row. */
.shown-troubles {
  color: var(--text);
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 0.8em;
  font-size: 0.78em;
  line-height: 1.2;
}
.shown-dying {
  padding: 0.05em 0.4em;
  border-radius: 0.2em;
  background: var(--wound);
  color: var(--on-wound);
}
</style>
