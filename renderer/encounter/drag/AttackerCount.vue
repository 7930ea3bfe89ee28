<script setup lang="ts">
import { useActions } from '../../actions/actions'
import { keysOf } from '../../actions/common-keys'
import ShortcutKey from '../../actions/ShortcutKey.vue'
import NumberStepper from '../../ui/NumberStepper.vue'

const { most } = defineProps<{ most: number }>()
const count = defineModel<number>({ required: true })

useActions(() =>
  [
    { id: 'attack.fewer', label: 'One attacker fewer', keys: keysOf('attack.fewer'), to: count.value - 1 },
    { id: 'attack.more', label: 'One attacker more', keys: keysOf('attack.more'), to: count.value + 1 },
  ].map(({ to, ...action }) => ({
    ...action,
    group: 'Damage',
    repeats: true,
    disabled: to < 1 || to > most,
    run: () => (count.value = to),
  })),
)
</script>

<template>
  <span class="line attacker-count">
    <ShortcutKey :keys="keysOf('attack.fewer')" /><NumberStepper
      v-model="count"
      label="attackers"
      :least="1"
      :most
    /><ShortcutKey :keys="keysOf('attack.more')" />
    <span class="soft">of {{ most }}</span>
  </span>
</template>

<style scoped>
.attacker-count {
  flex: none;
  gap: var(--sp-1);
  margin-right: var(--sp-1);
  padding-right: 10px;
  border-right: 1px solid var(--line-2);
}
</style>
