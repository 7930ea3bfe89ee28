<script setup lang="ts">
import { Check } from '@lucide/vue'
import type { Conflict } from '@shared/files/preview'

/** Each field that the GM and the file have both changed, with both values to choose from. */
const { conflicts, taken } = defineProps<{ conflicts: Conflict[]; taken: string[] }>()
const emit = defineEmits<{ take: [keys: string[]] }>()

const VERSIONS = [
  { version: 'mine', title: 'Yours', all: 'Keep all', fromFile: false },
  { version: 'theirs', title: 'The file’s', all: 'Take all', fromFile: true },
] as const

function choose(keys: string[], fromFile: boolean) {
  emit('take', [...taken.filter((key) => !keys.includes(key)), ...(fromFile ? keys : [])])
}
</script>

<template>
  <div class="import-conflicts small">
    <span />
    <p v-for="{ title, all, fromFile } in VERSIONS" :key="title" class="soft">
      {{ title }}
      <button
        v-if="conflicts.length > 1"
        class="link"
        type="button"
        @click="
          choose(
            conflicts.map(({ key }) => key),
            fromFile,
          )
        "
      >
        {{ all }}
      </button>
    </p>
    <div v-for="conflict in conflicts" :key="conflict.key" role="group" :aria-label="conflict.field">
      <span class="soft">{{ conflict.field }}</span>
      <button
        v-for="{ version, title, fromFile } in VERSIONS"
        :key="version"
        type="button"
        :aria-label="`${title}: ${conflict[version] || 'Empty'}`"
        :aria-pressed="taken.includes(conflict.key) === fromFile"
        @click="choose([conflict.key], fromFile)"
      >
        <Check /><bdi>{{ conflict[version] || 'Empty' }}</bdi>
      </button>
    </div>
  </div>
</template>

<style scoped>
.import-conflicts {
  grid-column: 1 / -1;
  display: grid;
  grid-template-columns: 104px 1fr 1fr;
  gap: var(--sp-1) var(--sp-2);
  margin: var(--sp-1) 0;
  > p {
    display: flex;
    justify-content: space-between;
    padding: 0 9px;
  }
  [role='group'] {
    grid-column: 1 / -1;
    display: grid;
    grid-template-columns: subgrid;
    > span {
      padding-top: 5px;
    }
    button {
      display: flex;
      gap: 6px;
      min-width: 0;
      max-height: 160px;
      overflow-y: auto;
      padding: 5px 9px;
      border-radius: var(--r-control);
      box-shadow: inset 0 0 0 1px var(--line);
      color: var(--text-2);
      text-align: start;
      white-space: pre-line;
    }
    svg.lucide {
      width: 13px;
      height: 13px;
      margin-top: 2px;
      color: var(--accent);
      visibility: hidden;
    }
    [aria-pressed='true'] {
      background: var(--surface-3);
      box-shadow: inset 0 0 0 1px var(--line-3);
      color: var(--text);
      svg.lucide {
        visibility: visible;
      }
    }
  }
}
</style>
