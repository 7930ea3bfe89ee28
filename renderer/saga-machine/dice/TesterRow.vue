<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { JournalLine } from '@shared/engine/journal'
import { joined, signed } from '@shared/engine/text/phrase'
import type { Odds } from '@shared/rules/saga-machine/dice/odds'
import { poolFor, type TestSpec } from '@shared/rules/saga-machine/dice/pool'
import type { Situation } from '@shared/rules/saga-machine/dice/situations'
import { bonusWords, modifierWords } from '@shared/rules/saga-machine/dice/test-outcomes'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import JournalEntry from '../../journal/JournalEntry.vue'
import PhraseText from '../../ui/PhraseText'
import AmendmentButtons from './AmendmentButtons.vue'
import { amendmentsOf } from './amendments'
import OddsBar from './OddsBar.vue'
import SituationTicks from './SituationTicks.vue'

/** One person in a test: what they bring to it, and once it is rolled, what came of it. */
const { character, spec, results } = defineProps<{
  character: SagaCharacter
  /** Null if the character rolls nothing. */
  spec: TestSpec | null
  odds?: Odds
  note?: string
  results: JournalLine[]
}>()
const ticked = defineModel<Situation['id'][]>({ required: true })
const emit = defineEmits<{ remove: [] }>()

const pool = computed(() => spec && poolFor(character, spec))
const sum = computed(() => {
  if (!spec || !pool.value) return []
  const { failsBy, dice, bonus, modifiers } = pool.value
  if (failsBy) return [`Fails without a roll: ${failsBy}`]
  return joined([`${dice}d10 ${signed(bonus)}`, bonusWords(spec, pool.value), ...modifiers.map(modifierWords)])
})
</script>

<template>
  <li class="tester-row" :aria-label="character.name">
    <div class="tester-terms">
      <p class="line">
        <b class="serif clipped" dir="auto">{{ character.name }}</b>
        <span v-if="note" class="small quiet">{{ note }}</span>
      </p>
      <template v-if="!results.length">
        <PhraseText class="small soft" :of="sum" />
        <div v-if="spec" class="tester-ticks"><SituationTicks v-model="ticked" :character /></div>
      </template>
      <JournalEntry v-for="line in results" :key="line.id" class="tester-result" :line />
    </div>
    <div v-if="results.length" class="line tester-amendments">
      <AmendmentButtons :amendments="results.flatMap((line) => amendmentsOf(line))" keyless />
    </div>
    <template v-else>
      <OddsBar v-if="odds" :odds />
      <button
        type="button"
        class="btn ghost icon compact"
        :aria-label="`Leave out ${character.name}`"
        @click="emit('remove')"
      >
        <X />
      </button>
    </template>
  </li>
</template>

<style scoped>
.tester-row {
  display: flex;
  align-items: center;
  gap: var(--sp-2);
  min-height: 62px;
  padding-block: var(--sp-2);
  border-top: 1px solid var(--line);
  .odds-bar {
    flex: 0 1 410px;
  }
}
.tester-terms {
  flex: 1 0 200px;
  min-width: 0;
  overflow-wrap: anywhere;
  > .line {
    align-items: baseline;
  }
  .serif {
    font-size: var(--fs-name);
  }
}
.tester-ticks {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--sp-3);
}
.tester-result :deep(.dice-faces) {
  margin: 3px 4px 3px 0;
  font-size: var(--fs-lg);
}
.line.tester-amendments {
  flex: none;
  gap: var(--sp-1);
}
</style>
