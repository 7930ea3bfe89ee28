<script setup lang="ts">
import type { Body } from '@shared/engine/bodies'
import { faceName } from '@shared/rules/saga-machine/deck/card-face'
import { WOUND_CARD_IDS, type CardId } from '@shared/rules/saga-machine/deck/cards'
import PhraseText from '../../ui/PhraseText'
import CardGallery from './CardGallery.vue'

/** The gallery, when one card is wanted from it. */
const { among = WOUND_CARD_IDS } = defineProps<{ title: string; among?: readonly CardId[]; body?: Body }>()
const emit = defineEmits<{ choose: [CardId]; close: [] }>()
</script>

<template>
  <CardGallery :title :among :body @choose="emit('choose', $event)" @close="emit('close')">
    <template #default="{ card }">
      <button class="btn primary" @click="emit('choose', card)">
        <PhraseText class="clipped" :of="faceName({ card, body })" /><kbd>Enter</kbd>
      </button>
    </template>
    <template v-if="$slots.default" #footer><slot /></template>
  </CardGallery>
</template>
