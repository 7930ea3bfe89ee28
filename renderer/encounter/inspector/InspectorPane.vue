<script setup lang="ts">
import { watch } from 'vue'
import { isWriting } from '../../campaign/write-queue'
import { useTracker } from '../tracker/tracker'
import CharacterInspector from './CharacterInspector.vue'

// Apart from the screen, so that a new turn or a hit redraws the inspector and not the frame around it.
const tracker = useTracker()

// A player's phone can end the turn. What the GM is typing or choosing then is still meant for whoever had it.
watch(
  () => tracker.turn,
  (_, before) => {
    const busy = document.activeElement?.closest('.editing, [role=dialog], [role=menu]')
    if (busy && before !== null && !isWriting() && !tracker.selected.length) tracker.select([before])
  },
)
</script>

<template>
  <CharacterInspector v-if="tracker.inspected" :character="tracker.inspected" />
  <p v-else class="no-inspector panel quiet">Whoever you select is shown here.</p>
</template>

<style scoped>
.no-inspector {
  flex: 1;
}
</style>
