<script setup lang="ts">
import { CircleHelp, Info } from '@lucide/vue'
import { computed } from 'vue'
import { listed } from '@shared/engine/text/phrase'
import { ROLE_CHOICES, ROLE_NAMES, type Choice, type PreviewEntry, type Role } from '@shared/files/preview'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'
import ImportConflicts from './ImportConflicts.vue'

const { entry } = defineProps<{ entry: PreviewEntry }>()
const choice = defineModel<Choice>('choice', { required: true })
const role = defineModel<Role>('role', { required: true })
const taken = defineModel<string[]>('taken', { required: true })

const SKIP = ['skip', 'Skip'] as const
const FOR_SOMEONE_NEW = [...ROLE_CHOICES, SKIP]
const forSomeoneKnown = computed(() => {
  const { changes = [], conflicts = [], restored, doubt } = entry.match ?? {}
  return [
    ...(changes.length || conflicts.length || restored ? [['update', 'Update'] as const] : []),
    ['add', doubt ? 'Add as new' : 'Add a copy'] as const,
    SKIP,
  ]
})

/** What an update would do, in a sentence or two. */
const effect = computed(() => {
  const { changes = [], conflicts = [], restored } = entry.match ?? {}
  const does = [
    ...(restored ? ['brings them back from the archive'] : []),
    ...(changes.length ? [`changes ${listed(changes, 12)}`] : []),
  ]
  if (does.length) return `An update ${does.join(', ')}, and keeps injuries.`
  return conflicts.length ? 'The file differs only from what you wrote.' : 'There is nothing to update.'
})

const showsConflicts = computed(() => choice.value === 'update' || (choice.value === 'skip' && !entry.match?.doubt))

/** The summary was worked out for the usual choice, with the GM's own values kept. */
const summaryHolds = computed(() => choice.value !== 'update' || !(entry.match?.doubt || taken.value.length))

function take(keys: string[]) {
  if (keys.length) choice.value = 'update'
  taken.value = keys
}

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
        <span v-if="summaryHolds" class="quiet small import-summary"
          >{{ entry.match ? `${ROLE_NAMES[choice === 'add' ? role : entry.role]} · ` : '' }}{{ entry.summary }}</span
        >
      </p>
      <p v-if="entry.match?.doubt" class="small import-note">
        <CircleHelp /><span
          >This may be someone else: the roster’s <bdi>{{ entry.match.name }}</bdi> {{ entry.match.doubt }}.
          {{ choice === 'update' ? effect : '' }}</span
        >
      </p>
      <p v-else-if="entry.match" class="small soft">
        Already here<template v-if="entry.match.name !== entry.name">
          as <bdi>{{ entry.match.name }}</bdi></template
        >. {{ effect }}
      </p>
      <p v-for="note in entry.notes" :key="note" class="small soft import-note"><Info />{{ note }}</p>
    </div>
    <ChoiceSwitch v-if="entry.match" v-model="choice" :choices="forSomeoneKnown" :aria-label="entry.name" />
    <ChoiceSwitch v-else v-model="addedAs" :choices="FOR_SOMEONE_NEW" :aria-label="entry.name" />
    <ImportConflicts
      v-if="entry.match?.conflicts.length && showsConflicts"
      :conflicts="entry.match.conflicts"
      :taken="choice === 'update' ? taken : []"
      @take="take"
    />
  </li>
</template>

<style src="./import-note.css"></style>

<style scoped>
.import-entry {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--sp-1) var(--sp-4);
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
</style>
