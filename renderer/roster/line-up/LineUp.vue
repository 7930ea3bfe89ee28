<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { readCharacters } from '@shared/api/calls/characters'
import { listRoster } from '@shared/api/calls/roster'
import type { Id } from '@shared/engine/records'
import type { PreparedGroup } from '@shared/engine/records/prepared-encounter'
import { counted } from '@shared/engine/text/phrase'
import { useLiveAnswer } from '../../campaign/live-answer'
import { useCampaign } from '../../campaign/store'
import { allReadable } from '../fields/reading'
import CreatureFinder from './CreatureFinder.vue'
import GroupRow from './GroupRow.vue'
import { namedIn, withGroup } from './groups'

/** A finder beside the groups that it has found. The slot goes above them, `#empty` stands in for them, and `#forecast` follows. */
const { taken = [] } = defineProps<{
  heading: string
  taken?: Id[]
  canSubmit?: boolean
  canWait?: boolean
  autofocus?: boolean
}>()
const groups = defineModel<PreparedGroup[]>({ required: true })
const emit = defineEmits<{ entered: []; submit: [] }>()

const { answer: roster } = useLiveAnswer(listRoster, {})
const { rules } = useCampaign()
const { answer: named } = useLiveAnswer(readCharacters, () => ({ ids: namedIn(groups.value) }))
const isDead = ({ who }: PreparedGroup) => named.value?.some((one) => one.id === who && rules.isDead(one))
const heads = computed(() => groups.value.reduce((sum, { count }) => sum + count, 0))

function add(group: PreparedGroup, byEnter: boolean) {
  groups.value = withGroup(groups.value, group)
  if (byEnter) emit('entered')
}

const finder = useTemplateRef('finder')
const side = useTemplateRef('side')
defineExpose({
  focus: () => finder.value?.focus(),
  /** Takes in whatever is half chosen. False if something typed cannot be read. */
  finish: (evenUntouched = false) => Boolean(finder.value?.finish(evenUntouched)) && allReadable(side.value),
})
</script>

<template>
  <div class="line-up" :class="{ 'with-forecast': $slots.forecast }">
    <CreatureFinder
      ref="finder"
      :roster
      :taken="[...taken, ...namedIn(groups)]"
      :can-submit
      :autofocus
      @pick="add"
      @submit="emit('submit')"
    />
    <div class="line-up-side">
      <div class="line-up-columns">
        <div ref="side" class="stack line-up-groups">
          <slot />
          <section class="line-up-part">
            <h2 class="label">
              {{ heading }} <i v-if="heads" role="status">{{ counted(heads, 'creature') }}</i>
            </h2>
            <ul v-if="groups.length" class="line-up-part">
              <GroupRow
                v-for="(group, i) in groups"
                :key="group.id"
                :group
                :roster
                :can-wait
                :dead="isDead(group)"
                @change="groups = groups.with(i, { ...group, ...$event })"
                @remove="groups = groups.toSpliced(i, 1)"
              />
            </ul>
            <p v-else class="quiet"><slot name="empty" /></p>
          </section>
        </div>
        <div v-if="$slots.forecast" class="line-up-forecast"><slot name="forecast" /></div>
      </div>
    </div>
  </div>
</template>

<style src="./line-up.css"></style>

<style scoped>
.line-up {
  display: grid;
  grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: var(--sp-5);
  height: clamp(380px, 100vh - 190px, 580px);
}
.with-forecast {
  grid-template-columns: max(240px, 26%) minmax(0, 1fr);
}
.line-up-side {
  container-type: inline-size;
  padding-left: var(--sp-5);
  border-left: 1px solid var(--line);
}
.line-up-columns {
  height: 100%;
  overflow: hidden auto;
}
.line-up-groups {
  gap: var(--sp-4);
  padding: 2px;
}
.line-up-forecast {
  margin-top: var(--sp-4);
  padding: var(--sp-4) 2px 2px;
  border-top: 1px solid var(--line);
}
/* Where there is room, the forecast has a column of its own. */
@container (min-width: 640px) {
  .with-forecast .line-up-columns {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(312px, 44%, 380px);
    gap: var(--sp-3);
    & > * {
      overflow: hidden auto;
    }
  }
  .line-up-forecast {
    margin: 0;
    padding: 2px 2px 2px 14px;
    border-top: 0;
    border-left: 1px solid var(--line);
  }
}
</style>
