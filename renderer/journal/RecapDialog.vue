<script setup lang="ts">
import { CalendarClock, ClipboardCopy, Gift, Printer } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import { readRecap } from '@shared/api/calls/journal'
import { clockText } from '@shared/engine/clock'
import type { Id } from '@shared/engine/records'
import { capitalised, counted } from '@shared/engine/text/phrase'
import { isHeading, type Recap } from '@shared/players/recap'
import { entryDetail } from '@shared/players/standing'
import { runAction } from '../actions/actions'
import { lazyDialog } from '../actions/lazy-dialog'
import { request } from '../campaign/client'
import { useCampaign } from '../campaign/store'
import { useFileDialogs } from '../files/file-dialogs'
import AppDialog from '../ui/AppDialog.vue'
import PhraseText from '../ui/PhraseText'
import { copyRecap } from './copy-recap'

const RewardsDialog = lazyDialog(() => import('./RewardsDialog.vue'))

/** With no `chapter`, it is of the latest game session. */
const { chapter } = defineProps<{ chapter: Id | null }>()
const emit = defineEmits<{ close: [] }>()
const { records } = useCampaign()
const files = useFileDialogs()

const LINES_SHOWN = 300
const recap = shallowRef<Recap>()
const problem = ref('')
const rewarding = ref(false)
const story = computed(() => recap.value?.story.slice(-LINES_SHOWN) ?? [])
const earlier = computed(() => (recap.value?.story.length ?? 0) - story.value.length)

let latest: Promise<unknown>
async function refresh() {
  const { revision } = records
  const reply = await request(readRecap, { chapter })
  if (revision !== records.revision) return latest
  recap.value = reply.ok ? reply.value : undefined
  problem.value = reply.ok ? '' : reply.error
}
watch(
  () => records.revision,
  () => (latest = refresh()),
  { immediate: true },
)

async function copy() {
  await latest
  if (recap.value) await copyRecap(recap.value)
}

function leaveFor(next: () => unknown) {
  emit('close')
  next()
}
</script>

<template>
  <AppDialog :title="recap ? `Recap of ${recap.title}` : 'Recap'" :width="980" @close="emit('close')">
    <template #subtitle><p class="soft">Only what the players may know</p></template>
    <div class="recap-parts" :aria-busy="!recap && !problem">
      <p v-if="!recap" :class="problem ? 'problem' : 'quiet'" role="status">
        {{ problem || 'Working out when everyone will be fit…' }}
      </p>
      <template v-else>
        <section class="stack" tabindex="0" aria-label="Where everyone stands">
          <h3 class="label">
            Where everyone stands<i class="push">{{ clockText(recap.clock.minute, recap.clock.firstDate) }}</i>
          </h3>
          <p v-if="!recap.standing.length" class="quiet">There is no party yet. Add it on the Roster screen.</p>
          <article v-for="one in recap.standing" :key="one.id" :aria-label="one.name">
            <header class="line">
              <h4 class="serif clipped" dir="auto">{{ one.name }}</h4>
              <span class="push small quiet">{{ one.score }}</span>
            </header>
            <p :class="{ 'tone-heal': one.isFit }">{{ one.fit }}</p>
            <dl>
              <template v-for="(entry, i) in [...one.injuries, ...one.conditions, ...one.needs]" :key="i">
                <dt dir="auto" :class="entry.tone && `tone-${entry.tone}`">
                  <span v-if="one.needs.includes(entry)" class="quiet">Needs: </span>{{ entry.title }}
                </dt>
                <dd class="soft"><PhraseText :of="capitalised(entryDetail(entry))" /></dd>
              </template>
            </dl>
          </article>
        </section>
        <section class="stack recap-story" tabindex="0" aria-label="What happened">
          <h3 class="label">What happened</h3>
          <p v-if="earlier" class="small quiet">The copy has {{ counted(earlier, 'earlier line') }} too.</p>
          <p v-if="!story.length" class="quiet">Nothing yet that the players have seen.</p>
          <ul v-else>
            <li v-for="(line, i) in story" :key="i" :class="isHeading(line) ? 'story-heading' : 'soft'" dir="auto">
              <PhraseText :of="line.text" />
            </li>
          </ul>
        </section>
      </template>
    </div>
    <RewardsDialog v-if="rewarding" @close="rewarding = false" />
    <template #footer>
      <button class="btn" @click="rewarding = true"><Gift />Give rewards</button>
      <button class="btn" @click="leaveFor(() => runAction('go.downtime'))"><CalendarClock />Plan downtime</button>
      <button
        class="btn push"
        :disabled="recap?.standing.length === 0"
        @click="leaveFor(() => files.openPrinting({ kind: 'recap', chapter }))"
      >
        <Printer />A page for each player
      </button>
      <button class="btn primary" autofocus @click="copy"><ClipboardCopy />Copy<kbd>Enter</kbd></button>
    </template>
  </AppDialog>
</template>

<style scoped>
.recap-parts {
  display: grid;
  grid-template: min(560px, 100vh - 230px) / minmax(0, 5fr) minmax(0, 3fr);
  gap: var(--sp-4);
  overflow-wrap: anywhere;
  > section {
    padding: 2px var(--sp-2) 2px 2px;
    overflow-y: auto;
  }
  > .recap-story {
    gap: var(--sp-2);
    padding-left: var(--sp-4);
    border-left: 1px solid var(--line);
  }
  h3 {
    display: flex;
  }
}
header {
  align-items: baseline;
  margin-bottom: var(--sp-1);
  padding-bottom: 2px;
  border-bottom: 1px solid var(--line-2);
  h4 {
    flex: none;
    max-width: 60%;
    font-size: var(--fs-name);
  }
  span {
    text-align: right;
  }
}
dl {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  gap: 3px var(--sp-3);
  margin-top: var(--sp-1);
}
dt,
.story-heading {
  font-weight: var(--fw-strong);
}
li {
  margin-bottom: 3px;
}
li + .story-heading {
  margin-top: var(--sp-2);
}
/* With no room side by side, the story goes under the party. */
@media (max-width: 799px) {
  .recap-parts {
    grid-template: none / minmax(0, 1fr);
    > .recap-story {
      padding-left: 2px;
      border-left: 0;
    }
  }
}
</style>
