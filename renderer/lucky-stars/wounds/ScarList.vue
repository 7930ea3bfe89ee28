<script setup lang="ts">
import { X } from '@lucide/vue'
import { dateText } from '@shared/engine/clock'
import { capitalised } from '@shared/engine/text/phrase'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { scarName } from '@shared/rules/lucky-stars/wounds/wound-types'
import { editState, useStars } from '../records'

const { character } = defineProps<{ character: StarsCharacter }>()
const records = useStars()

const forget = (place: number) =>
  editState(character.id, 'scars', ({ scars }) => ({ scars: scars.toSpliced(place, 1) }))
</script>

<template>
  <section class="panel">
    <h3 class="label">Scars</h3>
    <div v-for="(scar, place) in character.state.scars" :key="place" class="line stars-line soft">
      <span class="clipped"
        >{{ capitalised(scarName(scar)) }}<bdi v-if="scar.subject" class="quiet">, {{ scar.subject }}</bdi></span
      >
      <span class="push small quiet">{{
        scar.minute === null ? '' : dateText(scar.minute, records.campaign.firstDate)
      }}</span>
      <button class="btn ghost icon compact" :aria-label="`Remove the scar of the ${scar.type}`" @click="forget(place)">
        <X />
      </button>
    </div>
  </section>
</template>
