<script setup lang="ts">
import { Check, Copy, TriangleAlert } from '@lucide/vue'
import { useClipboard } from '@vueuse/core'
import { computed } from 'vue'
import { standingText, stayHeading, type StayReport } from '@shared/downtime/outcomes'
import { reportForPlayers } from '@shared/downtime/report-for-players'
import { clockText, dateText, livingParty } from '@shared/engine/clock'
import { capitalised, counted } from '@shared/engine/text/phrase'
import { useCampaign, worldOf } from '../../campaign/store'
import { sendRequest } from '../../campaign/writes'
import DangerNotice from '../../triage/DangerNotice.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { useDowntimeView } from '../use-view'

defineProps<{ report: StayReport }>()
const emit = defineEmits<{ close: [] }>()
const { copy, copied } = useClipboard({ legacy: true })

const store = useCampaign()
const firstDate = computed(() => store.campaign.firstDate)
const view = useDowntimeView()
const chore = computed(() => view.value?.chore?.(livingParty(worldOf(store.rules))))
</script>

<template>
  <AppDialog :title="stayHeading(report)" :width="680" @close="emit('close')">
    <template #subtitle>
      <p class="soft">It is {{ clockText(report.to, firstDate) }}. {{ standingText(report.unfit) }}</p>
    </template>
    <div class="stack">
      <p v-if="report.stop" class="alert">
        <TriangleAlert class="tone-wound" />
        {{ report.stop }}
        {{ report.played < report.asked ? `Stopped with ${counted(report.asked - report.played, 'day')} to go.` : '' }}
      </p>
      <DangerNotice @resume="emit('close')" />
      <p v-if="chore" class="line soft stay-chore">
        {{ chore.text }}<button class="btn compact push" @click="sendRequest(chore.request)">{{ chore.label }}</button>
      </p>
      <p v-if="!report.days.length" class="quiet">Nothing changed for anyone.</p>
      <ol class="stay-report" tabindex="0" aria-label="Day by day">
        <li v-for="{ minute, entries } in report.days" :key="minute">
          <h3 class="label">{{ dateText(minute, firstDate) }}</h3>
          <dl>
            <template v-for="{ who, name, words } in entries" :key="who">
              <dt class="serif clipped" dir="auto">{{ name }}</dt>
              <dd class="soft">{{ capitalised(words.join(', ')) }}</dd>
            </template>
          </dl>
        </li>
      </ol>
    </div>
    <template #footer>
      <button class="btn" @click="copy(reportForPlayers(worldOf(store.rules), report))">
        <Check v-if="copied" /><Copy v-else />{{ copied ? 'Copied' : 'Copy for the players' }}
      </button>
      <button class="btn primary push" autofocus @click="emit('close')">Done</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.stay-chore {
  padding-bottom: var(--sp-3);
  border-bottom: 1px solid var(--line);
  overflow-wrap: anywhere;
}
.stay-report {
  display: grid;
  grid-template-columns: auto fit-content(190px) minmax(0, 1fr);
  column-gap: var(--sp-4);
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: baseline;
    padding-block: var(--sp-2);
    border-top: 1px solid var(--line);
  }
  li:first-child {
    padding-top: 0;
    border-top: 0;
  }
  dl {
    display: grid;
    grid-column: 2 / -1;
    grid-template-columns: subgrid;
    align-items: baseline;
    row-gap: 3px;
    overflow-wrap: anywhere;
  }
  dt {
    font-size: var(--fs-md);
  }
}
</style>
