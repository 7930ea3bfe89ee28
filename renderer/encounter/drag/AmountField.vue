<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { nextTick, useTemplateRef, watch } from 'vue'
import { useActions } from '../../actions/actions'
import { digitOf } from '../../actions/keys'
import { isForThePage } from '../../actions/shortcuts'
import { isInDialog, useDrag, type DragPayload } from './drag'
import { useAmount } from './amount'

const { payload } = defineProps<{ payload: DragPayload }>()
const amount = useAmount()
const drag = useDrag()
const field = useTemplateRef('field')
const PASSED = 'Damage turn.next turn.endSection Escape ArrowUp ArrowDown Shift+ArrowUp Shift+ArrowDown Mod+Z'

const prime = () => drag.held || drag.hold(payload, 'primed')

function set(text: string) {
  amount.text = text
  amount.fresh = true
  prime()
}

function nudge(by: number) {
  amount.nudge(by)
  prime()
}

// A number typed anywhere starts here. So does a minus or a point, so that "-3" is refused, and not taken for 3.
useEventListener('keydown', (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return
  const typed = digitOf(event) ?? (!drag.held && /^[-.,]$/.test(event.key) ? event.key : null)
  if (typed === null || !isForThePage(event)) return
  event.preventDefault()
  set(typed)
  field.value?.focus()
})

const leave = () => field.value?.closest('main')?.focus({ preventScroll: true })

// A dialog hands the focus back as it closes, and the next digits would be added to a number that has been cancelled.
let leftForDialog = false
const noteLeaving = ({ relatedTarget }: FocusEvent) => (leftForDialog = isInDialog(relatedTarget))
function arrive() {
  if (leftForDialog && !drag.held) leave()
  leftForDialog = false
}

watch(
  () => drag.held,
  (held, before) => {
    if (held) return
    amount.spend(before?.payload.id === payload.id && !amount.problem)
    // Moving the focus lays the page out, so it waits until the page has changed.
    void nextTick(() => !drag.held && document.activeElement === field.value && leave())
  },
  { flush: 'sync' },
)

useActions(() => [
  {
    id: 'damage.apply',
    label: 'Apply to the selected rows',
    group: 'Damage',
    keys: ['Enter'],
    disabled: !drag.held,
    run: () => drag.held && drag.drop(drag.held.payload, drag.targets),
  },
])
</script>

<template>
  <div class="amount" data-repeats>
    <input
      ref="field"
      :value="amount.text"
      inputmode="numeric"
      autocomplete="off"
      aria-label="Damage"
      :aria-invalid="Boolean(amount.problem)"
      :data-lets-through="PASSED"
      @input="set(field?.value ?? '')"
      @click="field?.select()"
      @blur="noteLeaving"
      @focus="arrive"
    />
    <button aria-label="More damage" @click="nudge(1)"><Plus /></button>
    <button aria-label="Less damage" @click="nudge(-1)"><Minus /></button>
    <p v-if="amount.problem" class="floating problem" role="alert">{{ amount.problem }}</p>
  </div>
</template>

<style scoped>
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
