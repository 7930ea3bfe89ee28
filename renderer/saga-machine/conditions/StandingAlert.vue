<script setup lang="ts">
import { computed } from 'vue'
import { clockText } from '@shared/engine/clock'
import { setUnconscious } from '@shared/rules/saga-machine/conditions/condition-commands'
import { DEATH } from '@shared/rules/saga-machine/conditions/conditions'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { countOf, health, standing, woundTotal } from '@shared/rules/saga-machine/sheet/scores'
import { runAction } from '../../actions/actions'
import { send } from '../../campaign/writes'
import SkullMarks from '../../encounter/tracker/SkullMarks.vue'
import { useSaga } from '../records'

const { character } = defineProps<{ character: SagaCharacter }>()
const records = useSaga()

const dying = computed(() => countOf(character, 'dying'))
const nextMultiple = computed(() => Math.floor(woundTotal(character) / health(character)) + 1)
const until = computed(() => character.state.unconscious?.until ?? null)
</script>

<template>
  <div class="standing-alerts">
    <p v-if="character.state.dead" class="alert">
      <b class="tone-wound">Dead{{ character.state.dead.round ? ` since round ${character.state.dead.round}` : '' }}</b>
      <button class="link push" @click="runAction('saga.dead')">Not dead after all</button>
    </p>
    <template v-else>
      <p v-if="standing(character) === 'out'" class="alert">
        <b class="tone-wound">Out</b> while its Wound Total is at Health or above
      </p>
      <p v-if="character.state.doomed" class="alert"><b class="tone-wound">Dies when this round ends</b></p>
      <p v-if="dying" class="alert">
        <SkullMarks :count="dying" :of="DEATH" /><b class="tone-wound">Dying {{ dying }} of {{ DEATH }}</b>
        <span class="push soft">{{ nextMultiple }}× Health at {{ nextMultiple * health(character) }}</span>
      </p>
      <p v-if="character.state.unconscious" class="alert">
        <b class="tone-wound">Unconscious</b>
        <span v-if="until !== null" class="soft">until {{ clockText(until, records.campaign.firstDate) }}</span>
        <button class="link push" @click="send(setUnconscious, { who: [character.id], unconscious: false })">
          Wake
        </button>
      </p>
    </template>
  </div>
</template>

<style scoped>
.standing-alerts .alert {
  margin: 9px var(--sp-4) 0;
  padding-left: 9px;
}
</style>
