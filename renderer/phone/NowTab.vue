<script setup lang="ts">
import type { PhoneView } from '@shared/players/phone-view'
import CardBack from '../deck/CardBack.vue'
import ShownBar from '../players/ShownBar.vue'
import EntryList from './EntryList.vue'
import OwnCards from './OwnCards.vue'
import PaceChoice from './PaceChoice.vue'
import ScoreGrid from './ScoreGrid.vue'

defineProps<{ view: PhoneView }>()
</script>

<template>
  <template v-if="view.character">
    <div class="stack own-vitals">
      <div class="line">
        <h1 class="serif phone-title two-lines" dir="auto">{{ view.name }}</h1>
        <p class="push">
          <b class="total">{{ view.character.score }}</b>
          <span class="small soft">{{ view.character.health }}</span>
        </p>
      </div>
      <ShownBar :bar="view.character.bar" />
      <ScoreGrid :scores="view.character.counters" />
      <PaceChoice v-if="view.turn && view.paces.length" :paces="view.paces" :acted="view.turn.acted" />
    </div>
    <EntryList title="Conditions" :entries="view.character.conditions" />
    <EntryList title="Injuries" :entries="view.character.injuries" />
    <EntryList title="Recovery plan" :entries="view.plan ?? []" />
    <EntryList title="Ammunition and supplies" :entries="view.character.ammunition" />
    <EntryList title="Items" :entries="view.character.items" />
    <OwnCards v-if="view.character.cards.length" :cards="view.character.cards" :rules="view.rules" />
    <PaceChoice v-if="!view.turn && view.paces.length" :paces="view.paces" :acted="false" />
  </template>
  <div v-else class="phone-empty card-coming">
    <CardBack />
    <h1 class="serif">
      A card is coming for <bdi>{{ view.name }}</bdi>
    </h1>
  </div>
</template>

<style scoped>
.own-vitals {
  .push {
    flex: none;
    display: grid;
    text-align: right;
  }
  .push .total {
    font-size: 19px;
    line-height: 1.15;
  }
  .shown-bar {
    height: 20px;
    margin-bottom: var(--sp-1);
  }
}
.card-coming {
  --card-width: 200px;
}
</style>
