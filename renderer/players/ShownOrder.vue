<script setup lang="ts">
import { onMounted, onUpdated, useTemplateRef } from 'vue'
import type { ShownCharacter } from '@shared/players/view'

defineProps<{ characters: ShownCharacter[] }>()
const list = useTemplateRef('list')

const follow = () => list.value?.querySelector('.up')?.scrollIntoView({ block: 'center' })
onMounted(follow)
onUpdated(follow)

const part = (value: number, span: number) => `${(100 * value) / span}%`
</script>

<template>
  <ol ref="list" class="shown-order" aria-label="Turn order">
    <li
      v-for="({ name, place, health, state }, i) in characters"
      :key="i"
      :class="place"
      :aria-current="place === 'up' || undefined"
    >
      <span class="serif" dir="auto">{{ name }}</span>
      <template v-if="state && place !== 'out'">
        <span class="shown-vitals">
          <span class="shown-bar" aria-hidden="true">
            <span
              v-for="({ kind, value }, j) in state.bar.parts"
              :key="j"
              class="seg"
              :class="kind"
              :style="{ width: part(value, state.bar.span) }"
            />
            <i v-for="mark in state.bar.marks" :key="mark" :style="{ left: part(mark, state.bar.span) }" />
          </span>
          <b>{{ state.score }}</b>
        </span>
        <span class="shown-troubles">
          <bdi v-for="(injury, j) in state.injuries" :key="`i${j}`" class="tone-grave">{{ injury }}</bdi>
          <bdi v-for="(condition, j) in state.conditions" :key="j">{{ condition }}</bdi>
        </span>
      </template>
      <span v-else class="soft shown-health">{{ health }}</span>
    </li>
  </ol>
</template>

<style>
.shown-order {
  display: flex;
  flex-direction: column;
  overflow: hidden;
  > li {
    flex: 1 0 2.3em;
    min-height: fit-content;
    max-height: 4em;
    display: grid;
    grid-template-columns: 29% 32% minmax(0, 1fr);
    align-items: center;
    gap: 0.6em;
    padding: 0 0.8em;
    border-top: 1px solid var(--line);
  }
  .serif {
    font-size: 1.2em;
    line-height: 1.1;
    text-align: left;
  }
  :is(.serif, bdi) {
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
  > :is(.acted, .out) {
    color: var(--text-3);
    .serif {
      font-weight: var(--fw-regular);
    }
  }
  > .out {
    flex: 0 0 1.7em;
    .serif {
      font-size: 1em;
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
  padding-block: 0.25em;
  line-height: 1.1;
}
.shown-bar {
  flex: 1 0 55%;
  position: relative;
  display: flex;
  height: 0.8em;
  border-radius: 0.12em;
  background: var(--well);
  box-shadow: inset 0 0 0 1px var(--line-2);
  .seg {
    height: 100%;
    border-right: 2px solid var(--bg);
    font-size: inherit;
  }
  .seg.whole {
    background: var(--heal);
  }
  i {
    position: absolute;
    inset-block: -0.2em;
    width: 2px;
    margin-left: -2px;
    background: var(--line-3);
  }
}
.shown-troubles {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.8em;
  font-size: 0.78em;
  line-height: 1.2;
  padding-block: 0.25em;
}
</style>
