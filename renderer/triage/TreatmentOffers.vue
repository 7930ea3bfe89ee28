<script setup lang="ts">
import { computed } from 'vue'
import { percent, plain } from '@shared/engine/phrase'
import type { Id } from '@shared/engine/records'
import type { Treatment } from '@shared/engine/treatment'
import { useCampaign, worldOf } from '../campaign/store'
import { sendOrder } from '../campaign/writes'
import AppMenu from '../ui/AppMenu.vue'
import PhraseText from '../ui/PhraseText'
import { medicWords } from './medic-words'

const { who } = defineProps<{ who: Id }>()
const store = useCampaign()

/** In a fight, only what can be done in a fight. */
const offers = computed(() => {
  const world = worldOf(store.rules)
  const all = world.characters.find(who) ? store.rules.treatments(world, who) : []
  return store.records.encounter ? all.filter(({ blocked, elective }) => !blocked && !elective) : all
})

const explain = ({ action, need, terms, blocked, warning, options: [best] }: Treatment) =>
  [`${action}: ${plain(need)}`, terms, blocked ?? (best && medicWords(best)), warning].filter(Boolean).join('\n')
</script>

<template>
  <section v-if="offers.length" class="panel">
    <h3 class="label">Treatment</h3>
    <div v-for="offer in offers" :key="offer.key" class="treatment-offer" :data-explain="explain(offer)">
      <button
        class="offer"
        :disabled="offer.blocked !== null"
        @click="offer.options[0] && sendOrder(offer.options[0].order)"
      >
        {{ offer.action }}<PhraseText class="small soft clipped" :of="offer.need" />
        <b v-if="!offer.blocked && typeof offer.options[0]?.odds === 'number'" class="push">{{
          percent(offer.options[0].odds)
        }}</b>
      </button>
      <AppMenu
        v-if="!offer.blocked && offer.options.length > 1"
        :label="`Who does ${offer.action}`"
        :items="
          () => offer.options.map((option) => ({ label: medicWords(option), run: () => sendOrder(option.order) }))
        "
      />
      <p v-if="store.records.encounter && offer.options[0]?.medic" class="small quiet clipped">
        By <bdi>{{ store.records.characters.get(offer.options[0].medic)?.name }}</bdi>
      </p>
      <p v-if="offer.warning && !offer.blocked" class="problem">{{ offer.warning }}</p>
    </div>
  </section>
</template>

<style>
.treatment-offer {
  display: flex;
  flex-wrap: wrap;
  column-gap: 2px;
  .offer {
    flex: 1;
    width: 0;
  }
  p {
    width: 100%;
    margin-bottom: var(--sp-1);
  }
}
</style>
