<script setup lang="ts">
import { computed } from 'vue'
import { plain } from '@shared/engine/phrase'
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

const medicOf = ({ options: [best] }: Treatment) => store.records.characters.get(best?.medic ?? 0)?.name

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
        {{ offer.action }}
        <template v-if="!offer.blocked">
          <span v-if="medicOf(offer)" class="small soft clipped"
            >by <bdi>{{ medicOf(offer) }}</bdi></span
          >
          <b v-if="typeof offer.options[0]?.odds === 'number'" class="push">{{
            store.rules.percent(offer.options[0].odds)
          }}</b>
        </template>
        <PhraseText class="small soft clipped treatment-need" :of="offer.need" />
      </button>
      <AppMenu
        v-if="!offer.blocked && offer.options.length > 1"
        :label="`Who does ${offer.action}`"
        :items="
          () => offer.options.map((option) => ({ label: medicWords(option), run: () => sendOrder(option.order) }))
        "
      />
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
    flex-wrap: wrap;
    row-gap: 0;
    width: 0;
    padding-block: 4px;
    text-align: start;
  }
  .offer > .clipped:not(.treatment-need) {
    flex: 1 1 0;
  }
  .treatment-need {
    width: 100%;
  }
  .problem {
    width: 100%;
    margin-bottom: var(--sp-1);
  }
}
</style>
