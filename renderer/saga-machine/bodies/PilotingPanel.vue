<script setup lang="ts">
import { Gauge } from '@lucide/vue'
import { computed, ref } from 'vue'
import { isVehicle } from '@shared/engine/bodies'
import { sameSide } from '@shared/engine/records'
import { percent } from '@shared/engine/text/phrase'
import { pilot } from '@shared/rules/saga-machine/bodies/body-commands'
import { pilotingTest } from '@shared/rules/saga-machine/bodies/piloting'
import { rankIn } from '@shared/rules/saga-machine/dice/pool'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { standing } from '@shared/rules/saga-machine/sheet/scores'
import { send } from '../../campaign/writes'
import AppMenu from '../../ui/AppMenu.vue'
import EditableValue from '../../ui/EditableValue.vue'
import PhraseText from '../../ui/PhraseText'
import { termsOf } from '../dice/quick-actions'
import { useSaga } from '../records'

const { vehicle } = defineProps<{ vehicle: SagaCharacter }>()
const records = useSaga()
const tn = ref(10)

const TRAINED_SHOWN = 3

/** Those on its side who could take the controls, the likeliest to pass first. */
const others = computed(() =>
  [...records.characters.values()]
    .filter((one) => !isVehicle(one) && standing(one) === 'up' && sameSide(one, vehicle))
    .map(testBy)
    .sort((a, b) => b.odds - a.odds),
)
const shown = computed(() => [
  testBy(vehicle),
  ...others.value.filter(({ trained }) => trained).slice(0, TRAINED_SHOWN),
])

function testBy(by: SagaCharacter) {
  return {
    ...termsOf(by, pilotingTest(vehicle, by, tn.value)),
    id: by.id,
    name: by.id === vehicle.id ? 'Its crew' : by.name,
    trained: rankIn(by, 'Vehicles') !== null,
    run: () => send(pilot, { vehicle: vehicle.id, pilot: by.id, tn: tn.value }),
  }
}

const anyone = () => others.value.map(({ name, odds, run }) => ({ label: `${name} (${percent(odds)})`, run }))
</script>

<template>
  <section class="panel" aria-label="Piloting">
    <h3 class="label">
      Piloting
      <EditableValue :value="tn" label="Piloting TN" @number="tn = $event">TN {{ tn }}</EditableValue>
      <AppMenu v-if="others.length" label="Pilot" :items="anyone"
        ><button class="link push">Someone else</button></AppMenu
      >
    </h3>
    <button v-for="test in shown" :key="test.id" class="offer" :data-explain="test.explain" @click="test.run">
      <Gauge /><bdi class="clipped">{{ test.name }}</bdi>
      <PhraseText class="push soft" :of="test.terms" />
      <b>{{ percent(test.odds) }}</b>
    </button>
  </section>
</template>
