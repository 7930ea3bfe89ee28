<script setup lang="ts">
import { Info } from '@lucide/vue'
import { computed } from 'vue'
import { listed } from '@shared/engine/phrase'
import { ROLE_CHOICES, ROLE_NAMES, type Choice, type PreviewEntry, type Role } from '@shared/files/preview'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'

const { entry } = defineProps<{ entry: PreviewEntry }>()
const choice = defineModel<Choice>('choice', { required: true })
const role = defineModel<Role>('role', { required: true })

const SKIP = ['skip', 'Skip'] as const
const FOR_SOMEONE_NEW = [...ROLE_CHOICES, SKIP]
const forSomeoneKnown = computed(() => [
  ...(entry.match?.changes.length ? [['update', 'Update'] as const] : []),
  ['add', 'Add a copy'] as const,
  SKIP,
])

const addedAs = computed({
  get: (): Role | 'skip' => (choice.value === 'skip' ? 'skip' : role.value),
  set(picked) {
    choice.value = picked === 'skip' ? 'skip' : 'add'
    if (picked !== 'skip') role.value = picked
  },
})
</script>

<template>
  <li class="import-entry" :class="{ skipped: choice === 'skip' }">
    <div>
      <p class="line">
        <bdi class="serif clipped">{{ entry.name }}</bdi>
        <span class="quiet small import-summary"
          >{{ entry.match ? `${ROLE_NAMES[choice === 'add' ? role : entry.role]} · ` : '' }}{{ entry.summary }}</span
        >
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
    <ChoiceSwitch v-if="entry.match" v-model="choice" :choices="forSomeoneKnown" :aria-label="entry.name" />
    <ChoiceSwitch v-else v-model="addedAs" :choices="FOR_SOMEONE_NEW" :aria-label="entry.name" />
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
  &:last-child {
    border-bottom: 0;
  }
  .line {
    align-items: baseline;
  }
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
