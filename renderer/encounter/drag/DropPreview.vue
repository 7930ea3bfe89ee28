<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/engine/records'
import { LIMITS } from '@shared/engine/records/limits'
import ChoiceSwitch from '../../ui/ChoiceSwitch.vue'
import EditableValue from '../../ui/EditableValue.vue'
import PhraseText from '../../ui/PhraseText'
import { sharesOf, useDrag, type RowPreview, type Share } from './drag'
import { useAmount } from './amount'

/** `brief` leaves out the shares, where a target has no row of its own to hold them. */
const { who, brief } = defineProps<{ who: Id; name: string; preview: RowPreview; brief?: boolean }>()
const drag = useDrag()
const amount = useAmount()

const several = computed(() => !brief && drag.targets.length > 1)
const full = computed(() => (several.value && !amount.problem ? drag.held?.payload.amount?.() : undefined))
const SHARES: [Share | null, string][] = [
  [null, 'Full'],
  ['half', 'Half'],
  ['none', 'None'],
]
</script>

<template>
  <div class="drop-preview" :class="{ several }" role="gridcell">
    <PhraseText class="drop-words clipped" :of="preview.words" />
    <div v-if="full !== undefined" class="drop-shares" @click.stop>
      <ChoiceSwitch
        :model-value="drag.shares[who] ?? null"
        :choices="SHARES"
        :aria-label="`${name}’s share`"
        @update:model-value="drag.share(who, $event)"
      />
      <EditableValue
        :value="sharesOf(full, drag.shares)[who] ?? full"
        :label="`Damage to ${name}`"
        :most="LIMITS.damage"
        @number="drag.share(who, $event)"
      />
    </div>
  </div>
</template>

<style scoped>
.drop-preview {
  position: absolute;
  z-index: 4;
  inset: -23px 8px auto;
  display: flex;
  justify-content: center;
  pointer-events: none;
  .drop-words {
    padding: 0 12px;
    line-height: 28px;
    font-size: var(--fs-md);
    color: var(--text);
    border-radius: var(--r-control);
    background: var(--surface-3);
    box-shadow:
      inset 0 0 0 1px var(--line-3),
      var(--shadow-lift);
  }
  &.several {
    inset: -4px 4px auto 160px;
    justify-content: space-between;
    align-items: start;
    .drop-words {
      line-height: 20px;
      font-size: var(--fs-xs);
      box-shadow: inset 0 0 0 1px var(--line-3);
    }
  }
  .drop-shares {
    display: flex;
    margin-top: 16px;
    padding-right: 3px;
    pointer-events: auto;
    font-size: var(--fs-xs);
    border-radius: var(--r-control);
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line-3);
    .switch {
      background: none;
      box-shadow: none;
    }
    .editable {
      margin-block: 3px;
      padding-inline: 9px;
      font-weight: var(--fw-medium);
      color: var(--text);
    }
  }
}
</style>
