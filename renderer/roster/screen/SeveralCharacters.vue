<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { tagCharacters } from '@shared/api/commands/characters'
import { withCommas } from '@shared/engine/records/fields'
import { listed } from '@shared/engine/text/phrase'
import type { RosterEntry } from '@shared/roster/roster-entry'
import { readTags, tagCounts } from '@shared/roster/tags'
import { enabled } from '../../actions/actions'
import { send } from '../../campaign/writes'
import AddingField from '../fields/AddingField.vue'
import { selectionActions } from './selection-actions'

const { selected } = defineProps<{ selected: RosterEntry[] }>()

const actions = computed(() => enabled(selectionActions(selected)))
const tags = computed(() => tagCounts(selected).slice(0, 40))
const setTags = (tags: string[], on: boolean) => send(tagCharacters, { who: selected.map(({ id }) => id), tags, on })
</script>

<template>
  <div class="stack several-characters">
    <h2 class="serif">{{ withCommas(selected.length) }} selected</h2>
    <p class="soft">
      {{
        listed(
          selected.map(({ name }) => name),
          12,
        )
      }}
    </p>
    <div class="line">
      <button v-for="action in actions" :key="action.id" class="btn" @click="action.run()">{{ action.label }}</button>
    </div>
    <AddingField label="Tag them all" :read="readTags" @add="setTags($event, true)" @keydown.enter.prevent />
    <ul class="read-back">
      <li v-for="{ tag, count } in tags" :key="tag" class="chip">
        <bdi class="clipped">{{ tag }}</bdi>
        <i>{{ count }}</i>
        <button :aria-label="`Take the tag ${tag} off them`" @click="setTags([tag], false)"><X /></button>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.several-characters {
  max-width: 620px;
  overflow-wrap: anywhere;
  h2 {
    font-size: var(--fs-title);
  }
  > .line {
    flex-wrap: wrap;
  }
}
</style>
