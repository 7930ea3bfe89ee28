<script setup lang="ts">
import { ChevronsRight, LoaderCircle, Route } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { advanceDays } from '@shared/api/commands/clock'
import { editPlan } from '@shared/downtime/plan-commands'
import { pausedParty } from '@shared/engine/clock'
import { counted } from '@shared/engine/text/phrase'
import { runAction, useActions } from '../actions/actions'
import { keysOf } from '../actions/common-keys'
import { withKey } from '../actions/keys'
import { useCampaign, worldOf } from '../campaign/store'
import { send } from '../campaign/writes'
import ScreenFrame from '../frame/ScreenFrame.vue'
import DangerNotice from '../triage/DangerNotice.vue'
import PausedNotice from '../triage/PausedNotice.vue'
import EditableValue from '../ui/EditableValue.vue'
import { offerDaysLeft } from './clock/days-left'
import { suggestPlan } from './forecast/ask-worker'
import ChartLegend from './forecast/ChartLegend.vue'
import BlockEditor from './panel/BlockEditor.vue'
import BlockPalette from './panel/BlockPalette.vue'
import MedicDialog from './panel/MedicDialog.vue'
import PlaceDialog from './panel/PlaceDialog.vue'
import PlacesAndMedics from './panel/PlacesAndMedics.vue'
import PlanSettings from './panel/PlanSettings.vue'
import { usePlanning } from './planning'
import PlanTimeline from './timeline/PlanTimeline.vue'

const { records, rules } = useCampaign()
const { view, saved, plan, schedule, selected, selectedId, advanceBy, editing } = usePlanning()

const title = computed(() => plan.value.title || 'Downtime')
const nobody = computed(() => !schedule.value.party.length)
const isEmpty = computed(() => nobody.value && !pausedParty(worldOf(rules)).length)
const advanceLabel = computed(() => `Advance ${counted(advanceBy.value, 'day')}`)

const thinking = shallowRef<Promise<unknown> | null>(null)

async function suggest(): Promise<void> {
  const { revision, campaign } = records
  const edit = await suggestPlan(saved.value)
  if (!edit || campaign?.uuid !== records.campaign?.uuid) return
  // A plan for a party that has changed meanwhile would be the wrong one.
  await (revision === records.revision ? send(editPlan, edit) : suggest())
}

function planForMe() {
  selectedId.value = null
  thinking.value ??= suggest().finally(() => (thinking.value = null))
}

/** Pressed straight after Plan for me, it waits for that plan. */
async function advance() {
  await thinking.value
  await send(advanceDays, { days: advanceBy.value })
}

offerDaysLeft(advanceBy)

useActions(() => [
  {
    id: 'downtime.plan',
    label: 'Plan for me',
    group: 'Downtime',
    keys: keysOf('downtime.plan'),
    disabled: nobody.value,
    run: planForMe,
  },
  {
    id: 'downtime.advance',
    label: advanceLabel.value,
    group: 'Downtime',
    keys: keysOf('downtime.advance'),
    run: advance,
  },
  {
    id: 'downtime.day',
    label: 'Advance one day',
    group: 'Downtime',
    keys: keysOf('downtime.day'),
    run: () => send(advanceDays, { days: 1 }),
  },
  {
    id: 'downtime.deselect',
    label: 'Deselect the block',
    group: 'Downtime',
    keys: ['Escape'],
    disabled: !selected.value,
    run: () => (selectedId.value = null),
  },
])
</script>

<template>
  <ScreenFrame :title aside-label="Blocks and settings" class="downtime-screen">
    <template #title>
      <EditableValue
        :value="title"
        label="The plan’s title"
        @text="send(editPlan, { label: 'Rename the plan', set: { title: $event } })"
      />
    </template>
    <template #actions>
      <button
        class="btn"
        aria-label="Plan for me"
        :aria-busy="Boolean(thinking)"
        :disabled="nobody"
        :data-explain="
          withKey('Fills the timeline round your own blocks, to get the party fit soonest', keysOf('downtime.plan'))
        "
        @click="planForMe"
      >
        <LoaderCircle v-if="thinking" class="thinking" /><Route v-else /><span class="plan-for-me">Plan for me</span>
      </button>
      <button
        class="btn primary"
        :data-explain="`${withKey(advanceLabel, keysOf('downtime.advance'))}. Click a day above the timeline to change how many.`"
        @click="advance"
      >
        {{ advanceLabel }}<ChevronsRight />
      </button>
    </template>

    <div class="plan-notices">
      <div v-if="records.encounter" class="alert">
        <span class="clipped"
          >Time stands still while “{{ records.encounter.name }}” is running. You can plan meanwhile.</span
        >
        <button class="btn compact push" @click="runAction('go.encounter')">Back to the fight</button>
      </div>
      <PausedNotice v-else />
      <DangerNotice />
    </div>
    <div v-if="isEmpty" class="empty-state">
      <h2 class="serif">Nobody to look after</h2>
      <p>Add the party, and their recovery is planned here.</p>
      <button class="btn primary" @click="runAction('go.roster')">Open the roster</button>
    </div>
    <PlanTimeline v-else-if="view" :view />
    <p class="plan-why line soft" role="status">
      <template v-if="plan.why"
        ><Route /><span :data-explain="plan.why.length > 200 ? plan.why : undefined">{{ plan.why }}</span></template
      >
    </p>

    <PlaceDialog v-if="editing?.what === 'place'" :id="editing.id" @close="editing = null" />
    <MedicDialog v-else-if="editing" :id="editing.id" :facility="editing.what === 'facility'" @close="editing = null" />

    <template v-if="!isEmpty" #aside>
      <div v-if="view" class="plan-aside">
        <BlockPalette />
        <BlockEditor v-if="selected" :block="selected" :view />
        <PlanSettings v-else />
        <PlacesAndMedics />
        <ChartLegend :view />
      </div>
    </template>
  </ScreenFrame>
</template>

<style src="./panel/plan-form.css"></style>

<style scoped>
.plan-notices:has(.alert) {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--sp-1);
  padding: var(--sp-2) var(--sp-3);
  border-bottom: 1px solid var(--line);
  anchor-name: --banner;
}
.empty-state {
  flex: 1;
}
.plan-why:has(span) {
  padding: 6px var(--sp-5);
  border-top: 1px solid var(--line-2);
  background: var(--surface-1);
  font-size: var(--fs-xs);
  overflow-wrap: anywhere;
  span {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    overflow: hidden;
  }
}
.plan-aside {
  flex: 1;
  display: flex;
  flex-direction: column;
  overflow-y: auto;
}
.thinking {
  animation: thinking 1s linear infinite;
}
@media (max-width: 899px) {
  .plan-for-me {
    display: none;
  }
}
@keyframes thinking {
  to {
    rotate: 1turn;
  }
}
</style>
