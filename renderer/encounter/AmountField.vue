<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'
import { useActions } from '../actions/actions'
import { digitOf } from '../actions/keys'
import { isForThePage } from '../actions/shortcuts'
import { useAim, type Missile } from './aim'
import { useAmount } from './amount'
import { useLedger } from './ledger'

/** `letters` are the tray's own shortcuts, which still work while the number has the focus. */
const { missile, letters } = defineProps<{ missile: Missile; letters: string }>()
const amount = useAmount()
const aim = useAim()
const ledger = useLedger()
const field = useTemplateRef('field')
const PASSED = 'Space Shift+Space Enter Escape ArrowUp ArrowDown Shift+ArrowUp Shift+ArrowDown Mod+Z'

function set(text: string) {
  amount.text = text
  amount.fresh = true
  if (!aim.held) aim.hold(missile, 'primed')
}

const nudge = (by: number) => set(String(Math.max(0, (amount.problem ? 0 : amount.read()) + by)))

// A number typed anywhere starts here. So does a minus or a point, so that "-3" is refused, and not taken for 3.
useEventListener('keydown', (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return
  const digit = digitOf(event)
  const inField = event.target === field.value
  const typed = inField
    ? digit === event.key
      ? null
      : digit
    : (digit ?? (!aim.held && /^[-.,]$/.test(event.key) ? event.key : null))
  if (typed === null || !(inField || isForThePage(event))) return
  event.preventDefault()
  set(inField ? amount.text + typed : typed)
  field.value?.focus()
})

watch(
  () => aim.held,
  (held, before) => {
    if (held) return
    amount.spend(before?.missile.id === missile.id && !amount.problem)
    if (document.activeElement === field.value) field.value?.closest('main')?.focus()
  },
  { flush: 'sync' },
)

useActions(() => [
  {
    id: 'aim.drop',
    label: 'Apply to the selected rows',
    group: 'Damage',
    keys: ['Enter'],
    run: () => aim.drop(aim.held?.missile ?? missile, aim.held ? aim.targets : ledger.selected),
  },
])
</script>

<template>
  <div class="amount">
    <input
      ref="field"
      :value="amount.text"
      inputmode="numeric"
      autocomplete="off"
      aria-label="Damage"
      :aria-invalid="Boolean(amount.problem)"
      :data-lets-through="`${PASSED} ${letters}`"
      @input="set(field?.value ?? '')"
      @click="field?.select()"
    />
    <button aria-label="More damage" @click="nudge(1)"><Plus /></button>
    <button aria-label="Less damage" @click="nudge(-1)"><Minus /></button>
    <p v-if="amount.problem" class="floating problem" role="alert">{{ amount.problem }}</p>
  </div>
</template>

<style>
.amount {
  position: relative;
  width: 92px;
  height: 68px;
  display: grid;
  grid-template: 1fr 1fr / minmax(0, 1fr) 26px;
  border-radius: var(--r-control);
  background: var(--well);
  box-shadow: inset 0 0 0 1px var(--line-2);
  input {
    grid-row: 1 / 3;
    width: 100%;
    border-radius: var(--r-control);
    font-size: 32px;
    font-weight: var(--fw-medium);
    text-align: center;
    outline-offset: -1px;
  }
  input[aria-invalid='true'] {
    color: var(--wound-text);
    outline-color: var(--wound);
  }
  button {
    display: grid;
    place-items: center;
    border-left: 1px solid var(--line-2);
    color: var(--text-2);
    &:hover {
      color: var(--text);
    }
  }
  button + button {
    border-top: 1px solid var(--line-2);
  }
  .problem {
    position: absolute;
    z-index: 5;
    left: 0;
    bottom: calc(100% + 4px);
    padding: 3px 10px;
    white-space: nowrap;
  }
}
</style>
