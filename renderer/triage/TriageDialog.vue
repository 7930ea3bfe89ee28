<script setup lang="ts">
import { Clock, Dices } from '@lucide/vue'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { treatAll } from '@shared/api/commands/triage'
import { clockText, pausedParty, whyClockIsStopped } from '@shared/engine/clock'
import { triageList } from '@shared/api/triage-list'
import { runAction } from '../actions/actions'
import { useCampaign, worldOf } from '../campaign/store'
import { send } from '../campaign/writes'
import { useGameView } from '../games'
import JournalEntry from '../journal/JournalEntry.vue'
import { useLineChanges } from '../journal/line-changes'
import AppDialog from '../ui/AppDialog.vue'
import AppMenu from '../ui/AppMenu.vue'
import DangerNotice from './DangerNotice.vue'
import PausedNotice from './PausedNotice.vue'
import TriageRow from './TriageRow.vue'

const { since } = defineProps<{ since: number }>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const view = useGameView()
const { rollChanges } = useLineChanges()

const treatments = computed(() => triageList(worldOf(store.rules)))
const patients = computed(() =>
  [...Map.groupBy(treatments.value, ({ patient }) => patient)].flatMap(([id, needs]) => {
    const character = store.records.characters.get(id)
    return character ? [{ character, needs }] : []
  }),
)
const stopped = computed(() => whyClockIsStopped(worldOf(store.rules)))
const anyPaused = computed(() => pausedParty(worldOf(store.rules)).length > 0)
const canTryEach = computed(() => treatments.value.some(({ blocked, elective }) => !blocked && !elective))
const bulks = computed(() => new Set(treatments.value.flatMap(({ bulk, blocked }) => (bulk && !blocked ? [bulk] : []))))
const results = computed(() => store.records.feed.filter((one) => one.commandId > since))

const log = useTemplateRef('log')
watch(results, () => nextTick(() => log.value?.scrollTo(0, log.value.scrollHeight)))

// The button that had the focus has just been used up.
const onward = useTemplateRef('onward')
watch(canTryEach, (can) => can || onward.value?.focus(), { flush: 'post' })

function planDowntime() {
  emit('close')
  runAction('go.downtime')
}
</script>

<template>
  <AppDialog title="Triage" :width="1020" @close="emit('close')">
    <template #aside
      ><span class="line soft"
        ><Clock />{{ clockText(store.campaign.minute, store.campaign.firstDate) }}</span
      ></template
    >
    <div class="triage">
      <div class="stack">
        <DangerNotice in-triage />
        <PausedNotice @resume="emit('close')" />
        <p v-if="store.records.encounter" class="soft">{{ stopped }}</p>
        <section v-for="{ character, needs } in patients" :key="character.id" :aria-label="character.name">
          <header class="line">
            <h3 class="serif clipped" dir="auto">{{ character.name }}</h3>
            <span v-if="view.rowNote(character).urgent" class="small soft">{{ view.rowNote(character).text }}</span>
            <component :is="view.Vitals" class="push" :character />
          </header>
          <ul>
            <TriageRow
              v-for="treatment in needs"
              :key="treatment.key"
              :treatment
              :patient="character.name"
              :told-above="stopped"
            />
          </ul>
        </section>
        <div v-if="!patients.length && !anyPaused" class="empty-state">
          <h3 class="serif">Nothing more to treat</h3>
          <p>Whatever is left heals with rest and care.</p>
        </div>
      </div>
      <div ref="log" class="stack triage-log" role="log" aria-label="Results" tabindex="0">
        <h3 class="label">Results</h3>
        <div v-for="line in results" :key="line.id" class="triage-result">
          <JournalEntry :line />
          <AppMenu v-if="rollChanges(line).length" label="Amend" :items="() => rollChanges(line)">
            <button class="btn ghost icon compact" aria-label="Amend" data-explain="Amend this roll"><Dices /></button>
          </AppMenu>
        </div>
        <p v-if="!results.some(({ dice }) => dice)" class="quiet">
          Each roll is shown here. Undo takes any of them back.
        </p>
      </div>
    </div>
    <template #footer>
      <button v-for="bulk in bulks" :key="bulk" class="btn" @click="send(treatAll, { bulk })">{{ bulk }}</button>
      <button
        ref="onward"
        class="btn push"
        :class="{ primary: !canTryEach }"
        :autofocus="!canTryEach"
        @click="planDowntime"
      >
        Plan downtime
      </button>
      <button
        class="btn"
        :class="{ primary: canTryEach }"
        :disabled="!canTryEach"
        :autofocus="canTryEach"
        @click="send(treatAll, {})"
      >
        Treat everyone once
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.triage {
  display: grid;
  grid-template: min(520px, 100vh - 210px) / minmax(0, 1fr) minmax(0, 310px);
  gap: var(--sp-4);
  & > * {
    overflow-y: auto;
    padding: 2px var(--sp-1) 2px 2px;
  }
  section > header {
    padding-bottom: 2px;
    border-bottom: 1px solid var(--line-2);
    h3 {
      font-size: var(--fs-name);
    }
    & > :not(h3) {
      flex: none;
    }
    .vitals {
      font-size: var(--fs-lg);
    }
  }
  .empty-state h3 {
    font-size: var(--fs-title);
    color: var(--text);
  }
}
.triage-result {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
}
.triage > .triage-log {
  gap: var(--sp-2);
  padding-left: var(--sp-4);
  border-left: 1px solid var(--line);
}
/* With no room side by side, the results go under the list. */
@media (max-width: 899px) {
  .triage {
    grid-template: none / minmax(0, 1fr);
    > .triage-log {
      max-height: 160px;
      padding: var(--sp-3) 2px 2px;
      border-top: 1px solid var(--line);
      border-left: 0;
    }
  }
}
</style>
