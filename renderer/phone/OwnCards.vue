<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import { CARD_FACES } from '../game-cards'

defineProps<{ cards: object[]; rules: string }>()
const dialog = useTemplateRef('dialog')
const large = ref<object>()

function enlarge(face: object) {
  large.value = face
  dialog.value?.showModal()
}
</script>

<template>
  <section class="own-cards" aria-label="Cards">
    <h2 class="label">Cards</h2>
    <div>
      <button v-for="(face, i) in cards" :key="i" @click="enlarge(face)">
        <component :is="CARD_FACES[rules]" :face />
      </button>
    </div>
    <dialog ref="dialog" aria-label="Card" @click="dialog?.close()">
      <component :is="CARD_FACES[rules]" v-if="large" :face="large" />
      <button class="btn">Close</button>
    </dialog>
  </section>
</template>

<style scoped>
.own-cards {
  > div {
    --card-width: 100%;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
    gap: var(--sp-3);
    margin-top: var(--sp-2);
  }
  dialog[open] {
    --card-width: min(86vw, 54vh);
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    display: grid;
    place-content: center;
    gap: var(--sp-4);
    border: 0;
    background: var(--bg);
    color: inherit;
  }
}
</style>
