<script setup lang="ts">
import { computed } from 'vue'
import { outcomesOf } from '@shared/engine/outcome'
import { harmed } from '@shared/rules/lucky-stars/combat/damage-outcomes'
import { advantageName } from '@shared/rules/lucky-stars/dice/pool'
import { interruptDressing } from '@shared/rules/lucky-stars/healing/healing-commands'
import { useActions } from '../../actions/actions'
import { send } from '../../campaign/writes'
import AppMenu from '../../ui/AppMenu.vue'
import { useStars } from '../records'
import { amendmentsOf, type Amendment } from './amendments'
import { linesOfCommand } from '@shared/api/page-records'

const records = useStars()

const BUTTONS: Record<Amendment['kind'], { text: string; key: string }> = {
  luck: { text: 'Luck', key: 'L' },
  less: { text: '−', key: 'J' },
  more: { text: '+', key: 'K' },
  exposed: { text: 'Δ', key: 'O' },
  surprise: { text: 'Surprise', key: 'U' },
  wound: { text: 'Change wound', key: 'Shift+F' },
}

const lines = computed(() => linesOfCommand(records))
const all = computed(() => lines.value.flatMap(amendmentsOf))

/** The first of each kind has a button and a key. The rest are in the menu. */
const first = computed(() =>
  all.value.filter((one) => one === all.value.find(({ kind, theirs }) => kind === one.kind && !theirs)),
)
const others = computed(() => all.value.filter((one) => !first.value.includes(one)))

const jolted = computed(() =>
  outcomesOf(harmed, lines.value).flatMap(({ who }) =>
    records.characters.get(who)?.state.dressing?.jolted ? who : [],
  ),
)

useActions(() =>
  first.value.map((one) => ({ ...one, id: `amend.${one.kind}`, group: 'Last roll', keys: [BUTTONS[one.kind].key] })),
)
</script>

<template>
  <button
    v-for="medic in jolted"
    :key="medic"
    class="btn compact tone-wound"
    @click="send(interruptDressing, { medic })"
  >
    Interrupt dressing
  </button>
  <template v-for="{ kind, label, checked, disabled, explain, step, run } in first" :key="kind">
    <button
      class="btn compact"
      :class="{ icon: BUTTONS[kind].text.length === 1 }"
      :disabled
      :aria-pressed="checked"
      :aria-label="label"
      :data-explain="[`${label} (${BUTTONS[kind].key})`, explain ?? []].flat().join('\n')"
      @click="run"
    >
      {{ BUTTONS[kind].text }}
    </button>
    <span v-if="step !== undefined" class="small roll-step" :class="{ quiet: !step }">{{
      step ? advantageName(step) : 'Advantage'
    }}</span>
  </template>
  <AppMenu v-if="others.length" label="Amend another roll" :items="() => others" />
</template>

<style scoped>
.roll-step {
  flex: none;
  min-width: 76px;
  text-align: center;
}
</style>
