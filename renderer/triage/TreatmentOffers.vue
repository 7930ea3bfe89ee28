<script setup lang="ts">
import { computed } from 'vue'
import { pausedWith } from '@shared/engine/fight/encounters'
import type { Id } from '@shared/engine/records'
import { plain } from '@shared/engine/text/phrase'
import type { Treatment } from '@shared/engine/treatment'
import { useCampaign, worldOf } from '../campaign/store'
import { sendRequest } from '../campaign/writes'
import AppMenu from '../ui/AppMenu.vue'
import PhraseText from '../ui/PhraseText'
import { medicWords } from './medic-words'
import ResumeButton from './ResumeButton.vue'

const { who } = defineProps<{ who: Id }>()
const store = useCampaign()

/** In a fight, only what can be done in a fight, and whatever is urgent with the reason why it cannot. */
const offers = computed(() => {
  const world = worldOf(store.rules)
  const all = world.characters.find(who) ? store.rules.treatments(world, who) : []
  return store.records.encounter
    ? all.filter(({ blocked, elective, urgent }) => !elective && (urgent || !blocked))
    : all
})

const paused = computed(() => pausedWith(worldOf(store.rules), who))

const medicOf = ({ options: [best] }: Treatment) => store.records.characters.get(best?.medic ?? 0)?.name

const choices = (options: Treatment['options'] = []) =>
  options.map((option) => ({ label: medicWords(option), run: () => sendRequest(option.request) }))

const explain = ({ action, need, terms, blocked, warning, options: [best] }: Treatment) =>
  [`${action}: ${plain(need)}`, terms, blocked ?? (best && medicWords(best)), warning].filter(Boolean).join('\n')
</script>

<template>
  <section v-if="paused" class="panel">
    <h3 class="label">Treatment</h3>
    <p class="line">
      <span class="small soft">None while in a paused fight</span><ResumeButton class="push" :fight="paused" />
    </p>
  </section>
  <section v-else-if="offers.length" class="panel">
    <h3 class="label">Treatment</h3>
    <div v-for="offer in offers" :key="offer.key" class="treatment-offer" :data-explain="explain(offer)">
      <button
        class="offer"
        :disabled="offer.blocked !== null"
        @click="offer.options[0] && sendRequest(offer.options[0].request)"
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
        :items="() => choices(offer.options)"
      />
      <AppMenu v-if="offer.remedy" :label="offer.remedy.action" :items="() => choices(offer.remedy?.options)">
        <button class="link small">{{ offer.remedy.action }}</button>
      </AppMenu>
      <p v-if="offer.blocked && offer.urgent" class="problem">{{ offer.blocked }}</p>
      <p v-if="offer.warning && !offer.blocked" class="problem">{{ offer.warning }}</p>
    </div>
  </section>
</template>

<style scoped>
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
  .link {
    align-self: center;
    min-height: 24px;
    margin-inline-start: var(--sp-2);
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
