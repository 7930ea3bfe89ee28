<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import type { Character } from '@shared/engine/records'
import { actionsOf, enabled } from '../../actions/actions'
import { edit } from '../../campaign/writes'
import { useGameView } from '../../games'
import TreatmentOffers from '../../triage/TreatmentOffers.vue'
import AppMenu from '../../ui/AppMenu.vue'
import EditableValue from '../../ui/EditableValue.vue'
import ActionsPanel from './actions/ActionsPanel.vue'
import HazardActions from './actions/HazardActions.vue'

const { character } = defineProps<{ character: Character }>()
const view = useGameView()

const panel = useTemplateRef('panel')
const scrolled = ref(false)
watch(
  () => character.id,
  () => scrolled.value && panel.value?.scrollTo(0, 0),
  { flush: 'post' },
)
</script>

<template>
  <div ref="panel" class="inspector" @scroll.passive="scrolled = Boolean(panel?.scrollTop)">
    <header class="panel line">
      <h2 class="serif">
        <EditableValue
          class="clipped"
          dir="auto"
          :value="character.name"
          label="Name"
          @text="edit(character.id, 'name', { name: $event })"
        />
      </h2>
      <AppMenu :label="`More for ${character.name}`" :items="() => enabled(actionsOf('Combatant'))" />
      <component :is="view.Vitals" class="push" :character />
    </header>
    <component :is="view.Inspector" :character>
      <TreatmentOffers :who="character.id" />
      <template #actions><ActionsPanel :character /></template>
    </component>
    <HazardActions />
    <section v-if="character.notes || character.privateNotes" class="panel">
      <h3 class="label">Notes</h3>
      <p class="soft inspector-notes" dir="auto">
        {{ [character.notes, character.privateNotes].filter(Boolean).join('\n') }}
      </p>
    </section>
  </div>
</template>

<style scoped>
.inspector {
  position: relative;
  flex: 1;
  min-height: 0;
  padding-bottom: var(--sp-2);
  overflow: hidden auto;
  /* A shade at the foot says that there is more. The cover above it scrolls in with the end. */
  background:
    linear-gradient(transparent, var(--surface-1) 50%) bottom / 100% 36px no-repeat local,
    linear-gradient(transparent, var(--line-2)) bottom / 100% 10px no-repeat scroll;
  & :deep(.panel) {
    padding-top: 9px;
  }
  > header.panel {
    gap: 2px;
    padding-top: 10px;
    h2 {
      display: flex;
      min-width: 0;
      font-size: var(--fs-title);
      line-height: 30px;
    }
  }
}
.inspector-notes {
  white-space: pre-line;
  overflow-wrap: anywhere;
}
</style>
