<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Id } from '@shared/engine/records'
import { LIMITS } from '@shared/engine/records/limits'
import { listed, signed } from '@shared/engine/text/phrase'
import { isDown } from '@shared/rules/lucky-stars/conditions/standing'
import { chanceToReach, chanceToWin, exactPercent } from '@shared/rules/lucky-stars/dice/odds'
import { checkOf, poolFor } from '@shared/rules/lucky-stars/dice/pool'
import { contest, test } from '@shared/rules/lucky-stars/dice/roll-commands'
import { poolWords } from '@shared/rules/lucky-stars/dice/roll-outcomes'
import { whyNoLuck } from '@shared/rules/lucky-stars/dice/rolls'
import { traitName, TRAITS, type Trait } from '@shared/rules/lucky-stars/names'
import { traitScore } from '@shared/rules/lucky-stars/sheet/scores'
import { trySend } from '../../campaign/writes'
import { useTracker } from '../../encounter/tracker/tracker'
import AppDialog from '../../ui/AppDialog.vue'
import NumberStepper from '../../ui/NumberStepper.vue'
import { useStars } from '../records'
import AdvantageSwitch from './AdvantageSwitch.vue'

const { who } = defineProps<{ who: Id[] }>()
const emit = defineEmits<{ close: [] }>()
const { characters } = useStars()
const tracker = useTracker()

const able = (ids: Id[]) => ids.flatMap((id) => characters.get(id) ?? []).filter((one) => !isDown(one))
const rollers = computed(() => able(who))
const only = computed(() => (rollers.value.length === 1 ? rollers.value[0] : undefined))
const rivals = computed(() => (only.value ? able(tracker.rows).filter(({ id }) => !who.includes(id)) : []))

const trait = ref<Trait>('fort')
const target = ref(8)
const modifier = ref(0)
const advantage = ref(0)
const luck = ref(false)
const rivalId = ref<Id | null>(null)
const rivalTrait = ref<Trait | null>(null)
const problem = ref('')

const rival = computed(() => rivals.value.find(({ id }) => id === rivalId.value))
const theirs = computed(() => rival.value && poolFor(checkOf(rival.value, rivalTrait.value ?? trait.value)))
const noLuck = computed(() => rollers.value.map(whyNoLuck).find(Boolean))

const chances = computed(() =>
  rollers.value.map((roller) => {
    const check = checkOf(roller, trait.value, undefined, [{ source: 'Modifier', value: modifier.value }])
    const pool = { ...poolFor(check, advantage.value), luck: luck.value }
    const odds = theirs.value ? chanceToWin(pool, theirs.value) : chanceToReach(pool, target.value)
    const against = theirs.value ? poolWords(theirs.value) : target.value
    return { roller, odds, words: `${poolWords(pool)}${luck.value ? ' + Luck d4' : ''} against ${against}` }
  }),
)

async function roll() {
  const challenger = {
    trait: trait.value,
    modifier: modifier.value,
    override: { advantage: advantage.value, luck: luck.value },
  }
  const reply = await (only.value && rival.value
    ? trySend(contest, {
        challenger: { ...challenger, who: only.value.id },
        defender: { who: rival.value.id, trait: rivalTrait.value ?? trait.value },
      })
    : trySend(test, { ...challenger, who, target: target.value }))
  if (reply.ok) emit('close')
  else problem.value = reply.error
}
</script>

<template>
  <AppDialog
    :title="`A roll for ${listed(rollers.map(({ name }) => name)) || 'nobody'}`"
    :width="640"
    @close="emit('close')"
  >
    <form id="stars-roll" class="stack stars-roll" @submit.prevent="roll">
      <div class="roll-traits" role="radiogroup" aria-label="Rolled with">
        <label v-for="id in TRAITS" :key="id">
          <input v-model="trait" type="radio" name="trait" :value="id" :autofocus="id === trait" />
          <span class="small">{{ traitName(id) }}</span>
          <b v-if="only">{{ signed(traitScore(only, id)) }}</b>
        </label>
      </div>
      <div class="line roll-terms">
        <label v-if="rivals.length" class="field">
          <span>Against</span>
          <select v-model="rivalId" class="input">
            <option :value="null">A target</option>
            <option v-for="{ id, name } in rivals" :key="id" :value="id">{{ name }}</option>
          </select>
        </label>
        <label v-if="rival" class="field">
          <span>Their roll</span>
          <select v-model="rivalTrait" class="input">
            <option :value="null">The same</option>
            <option v-for="id in TRAITS" :key="id" :value="id">{{ traitName(id) }}</option>
          </select>
        </label>
        <div v-else class="field"><span>Target</span><NumberStepper v-model="target" label="Target" /></div>
        <div class="field">
          <span>Modifier</span><NumberStepper v-model="modifier" label="Modifier" :least="-LIMITS.score" />
        </div>
        <label class="tick push" :data-explain="noLuck ?? 'Spend a point for 1d4 more.'">
          <input v-model="luck" type="checkbox" :disabled="Boolean(noLuck)" />Luck
          <span v-if="only" class="quiet">{{
            noLuck && only.state.luck ? 'Stressed' : `${only.state.luck} left`
          }}</span>
        </label>
      </div>
      <div class="field">
        <span>Advantage</span>
        <AdvantageSwitch v-model="advantage" />
      </div>
      <div class="roll-chances" aria-live="polite">
        <p v-for="{ roller, odds, words } in chances" :key="roller.id" class="line">
          <span class="serif clipped" dir="auto">{{ roller.name }}</span>
          <span class="small quiet clipped">{{ words }}</span>
          <button
            v-if="only?.sheet.weak.length && advantage > -2"
            type="button"
            class="link small"
            @click="advantage = -2"
          >
            Weak to {{ listed(only.sheet.weak) }}: one die fewer
          </button>
          <b class="push">{{ exactPercent(odds) }}</b>
        </p>
      </div>
    </form>
    <template #footer>
      <p class="problem" role="alert">{{ problem }}</p>
      <button class="btn primary push" form="stars-roll">Roll<kbd>Enter</kbd></button>
    </template>
  </AppDialog>
</template>

<style scoped>
.stars-roll {
  gap: var(--sp-4);
  .switch :deep(button) {
    flex: 1;
    justify-content: center;
  }
}
.roll-traits {
  display: flex;
  gap: var(--sp-1);
  label {
    position: relative;
    flex: 1;
    display: grid;
    justify-items: center;
    padding: 6px;
    border-radius: var(--r-control);
    background: var(--surface-2);
    color: var(--text-2);
    &:has(:checked) {
      background: var(--surface-3);
      color: var(--text);
      box-shadow: inset 0 0 0 1.5px var(--accent);
    }
    &:has(:focus-visible) {
      outline: 2px solid var(--accent);
      outline-offset: 1px;
    }
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
  }
  b {
    font-size: var(--fs-lg);
  }
}
.roll-terms {
  align-items: end;
  gap: var(--sp-4);
  select {
    max-width: 170px;
  }
  .stepper,
  .tick {
    height: var(--control-h);
  }
}
.roll-chances {
  padding-top: var(--sp-3);
  border-top: 1px solid var(--line);
  .serif {
    flex: none;
    max-width: 30%;
    font-size: var(--fs-lg);
  }
  .link {
    flex: none;
  }
  b {
    font-size: var(--fs-name);
  }
}
</style>
