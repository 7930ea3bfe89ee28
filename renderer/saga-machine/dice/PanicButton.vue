<script setup lang="ts">
import { computed } from 'vue'
import { percent } from '@shared/engine/text/phrase'
import { useActions } from '../../actions/actions'
import { withKey } from '../../actions/keys'
import { useTracker } from '../../encounter/tracker/tracker'
import { useSaga } from '../records'
import { panicsOf, withWaiver } from './quick-actions'
import { shownPanic } from './shown-panic'

const records = useSaga()
const tracker = useTracker()

const offered = computed(() => {
  const shown = shownPanic()
  const character = shown?.isNews && records.characters.get(shown.who)
  const panic = character && panicsOf(character)[shown.place]
  return panic && { ...panic, id: 'panic.latest', label: `${panic.label} for ${character.name}`, who: shown.who }
})

// The inspector offers its own character's.
useActions(() => (offered.value && offered.value.who !== tracker.inspectedId ? withWaiver(offered.value) : []))
</script>

<template>
  <button
    v-if="offered"
    class="btn compact"
    :aria-label="offered.label"
    :data-explain="withKey(`${offered.label}: ${offered.terms}`, offered.keys)"
    @click="offered.run"
  >
    {{ offered.odds === undefined ? 'Panic table' : 'Panic test' }}
    <span v-if="offered.odds !== undefined" class="quiet amendment-figure">{{ percent(offered.odds) }} to pass</span>
  </button>
</template>
