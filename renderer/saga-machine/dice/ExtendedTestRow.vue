<script setup lang="ts">
import { Check, Dices } from '@lucide/vue'
import { computed } from 'vue'
import { counted, percent } from '@shared/engine/text/phrase'
import { isFinished, type ExtendedTest } from '@shared/rules/saga-machine/dice/extended-tests'
import { writeNotation } from '@shared/rules/saga-machine/dice/notation'
import { passing, type Odds } from '@shared/rules/saga-machine/dice/odds'
import { continueTest, editExtendedTest } from '@shared/rules/saga-machine/dice/test-commands'
import { testOdds } from '@shared/rules/saga-machine/dice/test-odds'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import { useActions } from '../../actions/actions'
import { previewRules } from '../../campaign/store'
import { send } from '../../campaign/writes'
import AppMenu from '../../ui/AppMenu.vue'
import EditableValue from '../../ui/EditableValue.vue'
import PhraseText from '../../ui/PhraseText'
import { useSaga } from '../records'
import { oddsWords } from './odds-words'

const { extended } = defineProps<{ extended: ExtendedTest }>()
const { characters } = useSaga()

const tester = computed(() => characters.get(extended.who)?.name ?? extended.tester)
const terms = computed(() => writeNotation(extended.test))
const title = computed(() => `${extended.name || terms.value} for ${tester.value}`)
const pace = computed(
  () => `${counted(extended.tries, 'try', 'tries')}${extended.interval && ` of ${extended.interval} each`}`,
)

/** Missing when the tester or the opponent is not at the table. */
const odds = computed(() => {
  let found: Odds | undefined
  previewRules(sagaMachine, (world) => (found = testOdds(world, extended.who, extended.test, extended.opponent)))
  return found
})

const roll = () => send(continueTest, { id: extended.id })
const edit = (change: Partial<ExtendedTest> | null) => send(editExtendedTest, { id: extended.id, change })
const menu = () => [
  { label: 'Pinned above the tracker', checked: extended.pinned, run: () => edit({ pinned: !extended.pinned }) },
  { label: 'Remove', run: () => edit(null) },
]

useActions(() => [
  {
    id: `extended.${extended.id}`,
    label: `Roll ${title.value}`,
    group: 'Tests',
    disabled: isFinished(extended),
    run: roll,
  },
])
</script>

<template>
  <li class="extended-test" :aria-label="title">
    <b class="serif clipped" dir="auto">{{ tester }}</b>
    <EditableValue
      class="soft clipped"
      dir="auto"
      :value="extended.name"
      label="What it is for"
      @text="edit({ name: $event })"
    >
      <PhraseText :of="extended.name || terms" />
    </EditableValue>
    <span class="extended-track" :data-explain="pace">
      <i :style="{ width: `${Math.min(100, (100 * extended.progress) / extended.tally)}%` }" />
    </span>
    <span class="extended-count">
      <EditableValue
        class="tone-strong"
        :value="extended.progress"
        label="Progress"
        @number="edit({ progress: $event })"
      />
      <span class="quiet">/</span>
      <EditableValue class="quiet" :value="extended.tally" label="Tally" :least="1" @number="edit({ tally: $event })" />
    </span>
    <button
      v-if="isFinished(extended)"
      class="btn compact"
      :data-explain="`Finished in ${pace}. Put it away.`"
      @click="edit(null)"
    >
      <Check />Done
    </button>
    <button
      v-else
      class="btn compact"
      :aria-label="`Roll ${title}`"
      :data-explain="[`${terms}, ${pace} so far`, ...(odds ? oddsWords(odds) : [])].join('\n')"
      @click="roll"
    >
      <Dices />{{ odds ? percent(passing(odds)) : 'Roll' }}
    </button>
    <AppMenu :label="`More for ${title}`" :items="menu" />
  </li>
</template>

<style scoped>
.extended-test {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) minmax(40px, 2fr) auto 68px auto;
  align-items: center;
  gap: 6px;
  min-height: 32px;
  > .serif {
    font-size: var(--fs-lg);
  }
  > .editable {
    min-height: 24px;
  }
}
.extended-track {
  height: 10px;
  overflow: hidden;
  border-radius: var(--r-seg);
  background: var(--well);
  box-shadow: inset 0 0 0 1px var(--line-3);
  i {
    display: block;
    height: 100%;
    background: var(--accent);
    transition: width var(--t-flip) var(--ease);
  }
}
.extended-count {
  display: flex;
  align-items: center;
  .editable {
    min-width: 24px;
    min-height: 24px;
    text-align: center;
  }
}
</style>
