<script setup lang="ts">
import { computed } from 'vue'
import { groupAttacked } from '@shared/engine/fight/group-attack'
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
import { withKey } from '../../actions/keys'
import { starsKeys } from '../keys'

const records = useStars()

const BUTTONS: Partial<Record<Amendment['kind'], { text: string; shortcut: Parameters<typeof starsKeys>[0] }>> = {
  luck: { text: 'Luck', shortcut: 'amend.luck' },
  less: { text: '−', shortcut: 'amend.less' },
  more: { text: '+', shortcut: 'amend.more' },
  exposed: { text: 'Δ', shortcut: 'amend.exposed' },
  surprise: { text: 'Surprise', shortcut: 'amend.surprise' },
  wound: { text: 'Change wound', shortcut: 'amend.wound' },
}

const lines = computed(() => linesOfCommand(records))
/** A group's summary names no one roll, so each is amended in the list that the summary opens. */
const all = computed(() => {
  const isGroup = outcomesOf(groupAttacked, lines.value).length > 0
  return lines.value.flatMap(amendmentsOf).filter(({ kind }) => !isGroup || kind === 'wound')
})

/** The first of each kind that has a button gets it, and its key. The rest are in the menu. */
const isFirst = (one: Amendment) => one === all.value.find(({ kind, theirs }) => kind === one.kind && !theirs)
const first = computed(() =>
  all.value.flatMap((one) => {
    const button = BUTTONS[one.kind]
    return button && isFirst(one) ? [{ ...one, button }] : []
  }),
)
const others = computed(() => all.value.filter((one) => !BUTTONS[one.kind] || !isFirst(one)))

const jolted = computed(() =>
  outcomesOf(harmed, lines.value).flatMap(({ who }) =>
    records.characters.get(who)?.state.dressing?.jolted ? who : [],
  ),
)

useActions(() =>
  first.value.map((one) => ({
    ...one,
    id: `amend.${one.kind}`,
    group: 'Last roll',
    keys: starsKeys(one.button.shortcut),
  })),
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
  <template v-for="{ kind, label, checked, disabled, explain, step, run, button } in first" :key="kind">
    <button
      class="btn compact"
      :class="{ icon: button.text.length === 1 }"
      :disabled
      :aria-pressed="checked"
      :aria-label="label"
      :data-explain="[withKey(label, starsKeys(button.shortcut)), explain ?? []].flat().join('\n')"
      @click="run"
    >
      {{ button.text }}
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
