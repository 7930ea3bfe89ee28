<script setup lang="ts">
import { Info } from '@lucide/vue'
import { computed } from 'vue'
import { listed } from '@shared/engine/phrase'
import { ROLE_NAMES, type Choice, type PreviewEntry, type Role } from '@shared/files/preview'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'

/** `role` is what the GM has asked all the new ones to be. */
const { entry } = defineProps<{ entry: PreviewEntry; role: Role | null }>()
const choice = defineModel<Choice>({ required: true })

const choices = computed(() => [
  ...(entry.match?.changes.length ? [['update', 'Update'] as const] : []),
  ['add', entry.match ? 'Add a copy' : 'Add'] as const,
  ['skip', 'Skip'] as const,
])
</script>

<template>
  <li class="import-entry" :class="{ skipped: choice === 'skip' }">
    <div>
      <p class="line">
        <bdi class="serif clipped">{{ entry.name }}</bdi>
        <span class="chip">{{ ROLE_NAMES[(choice === 'add' && role) || entry.role] }}</span>
        <span class="quiet small import-summary">{{ entry.summary }}</span>
      </p>
      <p v-if="entry.match" class="small soft">
        Already here<template v-if="entry.match.name !== entry.name">
          as <bdi>{{ entry.match.name }}</bdi></template
        >{{
          entry.match.changes.length
            ? `. An update changes ${listed(entry.match.changes, 12)}, and keeps injuries.`
            : ', with nothing to update.'
        }}
      </p>
      <p v-for="note in entry.notes" :key="note" class="small soft import-note"><Info />{{ note }}</p>
    </div>
    <ChoiceSwitch v-model="choice" :choices :aria-label="entry.name" />
  </li>
</template>

<style>
.import-entry {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--sp-4);
  align-items: center;
  padding: 7px 0;
  border-bottom: 1px solid var(--line);
  overflow-wrap: anywhere;
  .serif {
    font-size: var(--fs-lg);
  }
  &.skipped .serif {
    color: var(--text-3);
  }
}
.import-summary {
  flex: none;
}
.import-note {
  display: flex;
  gap: 6px;
  margin-top: 2px;
  overflow-wrap: anywhere;
  svg.lucide {
    width: 13px;
    height: 13px;
    margin-top: 2px;
  }
}
</style>
