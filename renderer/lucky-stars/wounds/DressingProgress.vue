<script setup lang="ts">
import { computed } from 'vue'
import { pausedWith } from '@shared/engine/fight/encounters'
import { reopeningWarning } from '@shared/rules/lucky-stars/combat/ap'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { dress, interruptDressing } from '@shared/rules/lucky-stars/healing/healing-commands'
import type { Dressing } from '@shared/rules/lucky-stars/sheet/state'
import { useCampaign, worldOf } from '../../campaign/store'
import { send } from '../../campaign/writes'
import { useStars } from '../records'

const { medic, dressing } = defineProps<{ medic: StarsCharacter; dressing: Dressing }>()
const { characters } = useStars()

const what = computed(() => {
  const patient = characters.get(dressing.patient)
  const type = patient?.state.wounds.find(({ id }) => id === dressing.wound)?.type ?? 'wound'
  return patient && patient.id !== medic.id ? `${patient.name}’s ${type}` : `a ${type}`
})
const paused = computed(() => pausedWith(worldOf(useCampaign().rules), medic.id))
const rest = computed(() => Math.min(medic.state.ap, dressing.needed - dressing.ap))
const putIn = (ap: number) => send(dress, { medic: medic.id, who: dressing.patient, wound: dressing.wound, ap })
</script>

<template>
  <div class="dressing-progress small">
    <p class="line">
      <b class="clipped">Dressing {{ what }}</b
      ><span class="push soft">{{ dressing.ap }} of {{ dressing.needed }} AP</span>
    </p>
    <div
      class="dressing-points"
      aria-hidden="true"
      :data-explain="`The KNO check against ${dressing.target} comes at the gap.`"
    >
      <i
        v-for="point in dressing.needed"
        :key="point"
        :class="{ on: point <= dressing.ap, half: point * 2 === dressing.needed }"
      />
    </div>
    <p v-if="dressing.jolted" class="tone-wound">Hit while at work. Does it interrupt the dressing?</p>
    <div v-if="!paused" class="line">
      <button
        v-if="rest > 1"
        class="btn compact"
        :class="{ 'tone-wound': reopeningWarning(medic, rest) }"
        @click="putIn(rest)"
      >
        Put in {{ rest }} AP
      </button>
      <button
        class="btn compact"
        :class="{ 'tone-wound': reopeningWarning(medic, 1) }"
        aria-label="Put in 1 AP"
        @click="putIn(1)"
      >
        1 AP
      </button>
      <button class="link push" @click="send(interruptDressing, { medic: medic.id })">Interrupt</button>
    </div>
  </div>
</template>

<style scoped>
.dressing-progress {
  display: grid;
  grid-template-columns: 100%;
  gap: 6px;
  padding: 8px 10px;
  border-radius: var(--r-control);
  background: var(--heal-tint);
  .push {
    flex: none;
  }
}
.dressing-points {
  display: flex;
  gap: 2px;
  i {
    flex: 1;
    height: 8px;
    border-radius: var(--r-seg);
    box-shadow: inset 0 0 0 1px var(--heal);
  }
  .on {
    background: var(--heal);
  }
  .half {
    margin-right: 6px;
  }
}
</style>
