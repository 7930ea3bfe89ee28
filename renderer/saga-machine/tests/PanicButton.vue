<script setup lang="ts">
import { computed } from 'vue'
import { percent } from '@shared/engine/phrase'
import { serialOf } from '@shared/engine/records'
import { standing } from '@shared/rules/saga-machine/scores'
import { useActions } from '../../actions/actions'
import { useLedger } from '../../encounter/ledger'
import { useSaga } from '../records'
import { panicsOf, withWaiver } from './quick-actions'

const records = useSaga()
const ledger = useLedger()

/** A Panic that the latest news has left on offer: for whoever the inspector shows, or else for anyone it named. */
const offered = computed(() => {
  const serial = serialOf(records.feed.at(-1)?.id ?? 0)
  const named = records.feed.filter(({ id }) => serialOf(id) === serial).flatMap(({ who }) => who)
  for (const who of new Set([ledger.inspectedId ?? 0, ...named])) {
    const character = records.characters.get(who)
    const place = character?.state.panics.findIndex(({ id }) => serialOf(id) === serial) ?? -1
    const panic = character && place >= 0 && standing(character) === 'up' && panicsOf(character)[place]
    if (panic) return { ...panic, id: 'panic.latest', label: `${panic.label} for ${character.name}`, who }
  }
  return undefined
})

/** Q belongs to the inspector for as long as that has a Panic of its own to offer. */
const keys = computed(() => {
  if (offered.value && offered.value.who === ledger.inspectedId) return offered.value.keys
  return records.characters.get(ledger.inspectedId ?? 0)?.state.panics.length ? undefined : ['Q']
})

useActions(() => {
  const panic = offered.value
  return panic && panic.who !== ledger.inspectedId ? withWaiver({ ...panic, keys: keys.value }) : []
})
</script>

<template>
  <button
    v-if="offered"
    class="btn compact"
    :aria-label="offered.label"
    :data-explain="`${offered.label}: ${offered.terms}${keys ? ' (Q)' : ''}`"
    @click="offered.run"
  >
    {{ offered.odds === undefined ? 'Panic table' : 'Panic' }}
    <span v-if="offered.odds !== undefined" class="quiet amendment-figure">{{ percent(offered.odds) }}</span>
  </button>
</template>
