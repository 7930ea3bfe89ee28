<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { useSessionStorage } from '@vueuse/core'
import { listPrepared } from '@shared/api/calls/roster'
import { prepareEncounter } from '@shared/api/commands/prepared'
import { UNTITLED } from '@shared/engine/records/prepared-encounter'
import { useActions } from '../../actions/actions'
import { useLiveAnswer } from '../../campaign/live-answer'
import { useCampaign } from '../../campaign/store'
import { send } from '../../campaign/writes'
import ScreenFrame from '../../frame/ScreenFrame.vue'
import ChoiceSwitch from '../../ui/ChoiceSwitch.vue'
import PastFights from './PastFights.vue'
import PreparedShelf from './PreparedShelf.vue'

const TABS = { prepared: 'Prepared fights', past: 'Past fights' }

const tab = useSessionStorage<string>(`fights tab ${useCampaign().campaign.uuid}`, 'prepared')
const { answer: prepared, settled } = useLiveAnswer(listPrepared, {})

function prepare() {
  tab.value = 'prepared'
  return send(prepareEncounter, { name: UNTITLED })
}

useActions(() => [{ id: 'prepared.new', label: 'Prepare a fight', group: 'Fights', run: prepare }])
</script>

<template>
  <ScreenFrame title="Fights">
    <template #actions>
      <button class="btn primary" @click="prepare"><Plus />Prepare a fight</button>
    </template>
    <div class="line shelf-bar">
      <ChoiceSwitch v-slot="{ value, label }" v-model="tab" aria-label="Fights" :choices="Object.entries(TABS)">
        {{ label }}<small v-if="value === 'prepared' && prepared?.length">{{ prepared.length }}</small>
      </ChoiceSwitch>
    </div>
    <PastFights v-if="tab === 'past'" />
    <PreparedShelf v-else-if="prepared" :fights="prepared" :settled @make="prepare" />
  </ScreenFrame>
</template>

<style src="../screen/shelf.css"></style>
