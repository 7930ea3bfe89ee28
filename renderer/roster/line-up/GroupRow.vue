<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { SIDES } from '@shared/engine/records'
import { LIMITS } from '@shared/engine/records/limits'
import type { PreparedGroup } from '@shared/engine/records/prepared-encounter'
import { capitalised } from '@shared/engine/text/phrase'
import type { RosterEntry } from '@shared/roster/roster-entry'
import { useGameView } from '../../games'
import EditableValue from '../../ui/EditableValue.vue'
import NumberStepper from '../../ui/NumberStepper.vue'

/** One line of a line-up. `canWait` offers to hold it back as a reinforcement. */
const { group, roster } = defineProps<{
  group: PreparedGroup
  roster?: RosterEntry[]
  canWait?: boolean
  dead?: boolean
}>()
const emit = defineEmits<{ change: [Partial<PreparedGroup>]; remove: [] }>()

const view = useGameView()
const from = computed(() => group.template ?? group.who)
const source = computed(() => roster?.find(({ id }) => id === from.value))
const usualName = computed(() => source.value?.name ?? (group.label || 'NPC'))
const name = computed(() => group.name || usualName.value)
const showingSheet = ref(false)

const model = <Field extends keyof PreparedGroup>(field: Field) =>
  computed({ get: () => group[field], set: (value) => emit('change', { [field]: value }) })
const [count, side, minion, concealed, reinforcement, sheet] = [
  model('count'),
  model('side'),
  model('minion'),
  model('concealed'),
  model('reinforcement'),
  model('sheet'),
]

const rename = (typed: string) => emit('change', { name: typed === usualName.value ? '' : typed.slice(0, LIMITS.name) })
</script>

<template>
  <li class="group-row" :aria-label="name">
    <div class="line">
      <template v-if="group.who === null">
        <EditableValue class="serif clipped" dir="auto" :value="name" label="Name" @text="rename" />
        <NumberStepper v-model="count" class="push" :label="name" :least="1" :most="LIMITS.combatants" />
        <select v-model="side" class="input" :aria-label="`Side of ${name}`">
          <option v-for="each in SIDES" :key="each" :value="each">{{ capitalised(each) }}</option>
        </select>
      </template>
      <template v-else>
        <bdi class="serif clipped">{{ name }}</bdi>
        <span class="push small quiet">{{ capitalised(source?.side ?? group.side) }}</span>
      </template>
      <button class="btn ghost icon compact" :aria-label="`Take out ${name}`" @click="emit('remove')"><X /></button>
    </div>
    <p v-if="roster && from !== null && !source" class="problem">
      This has been deleted from the roster. <button class="link" @click="emit('remove')">Take it out</button>
    </p>
    <p v-else-if="dead" class="problem">
      {{ canWait ? 'Dead, so left out when the fight starts.' : 'Dead.' }}
      <button class="link" @click="emit('remove')">Take it out</button>
    </p>
    <div v-else class="line small soft group-options">
      <label class="tick" data-explain="In the fight, but not on the player display.">
        <input v-model="concealed" type="checkbox" />Hidden from players
      </label>
      <label v-if="group.who === null" class="tick"><input v-model="minion" type="checkbox" />Minion</label>
      <label v-if="canWait" class="tick" data-explain="Unseen until you bring it in, from under the turn order.">
        <input v-model="reinforcement" type="checkbox" />Reinforcement
      </label>
      <button
        v-if="from === null"
        class="link push"
        :aria-expanded="showingSheet"
        @click="showingSheet = !showingSheet"
      >
        Scores
      </button>
    </div>
    <component :is="view.QuickSheet" v-if="showingSheet" v-model="sheet" />
  </li>
</template>

<style scoped>
.group-row {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  padding: 6px 4px 6px var(--sp-3);
  border-radius: var(--r-row);
  background: var(--surface-2);
  & :deep(.serif) {
    font-size: var(--fs-lg);
  }
  select.input {
    height: 24px;
    padding: 0 26px 0 6px;
    flex: none;
    font-size: var(--fs-xs);
  }
  .quick-sheet {
    padding: 0 var(--sp-2) var(--sp-1) 0;
  }
}
.group-options {
  flex-wrap: wrap;
  gap: 0 var(--sp-3);
  padding-right: var(--sp-2);
  & > * {
    min-height: 24px;
  }
}
</style>
