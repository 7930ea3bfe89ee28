<script setup lang="ts">
import { Link2, Link2Off } from '@lucide/vue'
import { computed } from 'vue'
import type { Id } from '@shared/engine/records'
import { LIMITS } from '@shared/engine/records/limits'
import { sharedInitiative } from '@shared/rules/lucky-stars/combat/initiative'
import { groupInitiative } from '@shared/rules/lucky-stars/combat/initiative-commands'
import { send } from '../../campaign/writes'
import EditableValue from '../../ui/EditableValue.vue'
import { useStars } from '../records'

const { members } = defineProps<{ members: Id[]; tabindex: number }>()
const { characters } = useStars()

const initiative = computed(() => sharedInitiative(members.flatMap((id) => characters.get(id) ?? [])))
const change = (shared: boolean, to?: number) => send(groupInitiative, { who: members[0] ?? 0, shared, initiative: to })
</script>

<template>
  <div class="figure group-initiative" role="gridcell" @click.stop>
    <EditableValue
      v-if="initiative !== null"
      class="centred"
      :tabindex
      label="The group’s Initiative"
      :least="-LIMITS.score"
      :value="initiative"
      @number="change(true, $event)"
    />
    <button
      class="btn ghost icon compact"
      :tabindex
      :aria-label="initiative === null ? 'Share one Initiative' : 'Roll an Initiative each'"
      :data-explain="
        initiative === null
          ? 'Each acts on its own Initiative. Click to have them share one.'
          : 'They share one Initiative. Click to roll one for each.'
      "
      @click="change(initiative === null)"
    >
      <component :is="initiative === null ? Link2Off : Link2" />
    </button>
  </div>
</template>

<style scoped>
.group-initiative {
  display: grid;
  justify-items: center;
  .btn.compact {
    height: 24px;
  }
  svg.lucide {
    width: 14px;
    height: 14px;
  }
  .unfolded & {
    grid-auto-flow: column;
    justify-content: start;
  }
}
</style>
