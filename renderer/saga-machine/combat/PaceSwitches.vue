<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/engine/records'
import { capitalised } from '@shared/engine/text/phrase'
import { PACES, paceWords } from '@shared/rules/saga-machine/combat/ap'
import { setPace } from '@shared/rules/saga-machine/combat/round-commands'
import { isDown } from '@shared/rules/saga-machine/sheet/scores'
import { send } from '../../campaign/writes'
import ChoiceSwitch from '../../ui/ChoiceSwitch.vue'
import { useSaga } from '../records'

const { who } = defineProps<{ who: Id[] }>()
const records = useSaga()

// In a fixed order, since a change of pace reorders the fight and would move the switches under the pointer.
const party = computed(() =>
  who
    .toSorted((a, b) => a - b)
    .flatMap((id) => records.characters.get(id) ?? [])
    .filter((member) => member.side === 'party' && !isDown(member)),
)
const choices = computed(() =>
  PACES.map((pace) => [pace, capitalised(pace), paceWords(pace, records.campaign.settings)] as const),
)
</script>

<template>
  <div v-if="party.length" class="pace-switches" role="group" aria-label="Fast or slow turns">
    <div v-for="{ id, name, state } in party" :key="id" class="line">
      <bdi class="serif clipped">{{ name }}</bdi>
      <ChoiceSwitch
        :model-value="state.pace"
        :choices
        :aria-label="`${name}’s pace`"
        @update:model-value="send(setPace, { who: id, pace: $event })"
      />
    </div>
  </div>
</template>

<style scoped>
.pace-switches {
  display: flex;
  flex-wrap: wrap;
  gap: var(--sp-1) var(--sp-4);
  .line {
    gap: 6px;
  }
  bdi {
    max-width: 7.5em;
    font-size: var(--fs-md);
  }
  .switch {
    height: 28px;
    padding: 2px;
    font-size: var(--fs-xs);
    & :deep(button) {
      padding: 0 7px;
    }
    & :deep([aria-pressed='true']) {
      background: var(--accent);
      color: var(--on-accent);
    }
  }
}
</style>
