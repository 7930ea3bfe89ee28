<script setup lang="ts">
import { listPastFights, type PastFight } from '@shared/api/calls/roster'
import { clockText } from '@shared/engine/clock'
import { counted } from '@shared/engine/text/phrase'
import { runAction } from '../../actions/actions'
import { useLiveAnswer } from '../../campaign/live-answer'
import { useCampaign } from '../../campaign/store'
import RowWords from '../RowWords.vue'
import PickList from '../screen/PickList.vue'
import { useSelection } from '../screen/selection'
import PastFightRecord from './PastFightRecord.vue'

const store = useCampaign()
const { answer: fights } = useLiveAnswer(listPastFights, {})
const { picked, selected } = useSelection(
  () => fights.value,
  () => fights.value ?? [],
)

const when = ({ minute, round }: PastFight) =>
  `${clockText(minute, store.campaign.firstDate)} · ${counted(round, 'round')}`
</script>

<template>
  <div v-if="fights" class="shelf">
    <div v-if="!fights.length" class="empty-state">
      <h2 class="serif">No fight has ended yet</h2>
      <p>Each one is kept here, round by round, with who was in it and what happened.</p>
      <button class="btn" @click="runAction('go.encounter')">Go to Encounter</button>
    </div>
    <template v-else>
      <div class="shelf-list">
        <PickList v-slot="{ item }" v-model="picked" label="Past fights" :items="fights">
          <RowWords :name="item.name" :note="when(item)" />
        </PickList>
      </div>
      <section class="shelf-detail" aria-label="Past fight" tabindex="0">
        <PastFightRecord v-if="selected[0]" :id="selected[0].id" :key="selected[0].id" :when="when(selected[0])" />
      </section>
    </template>
  </div>
</template>
