<script setup lang="ts">
import { Car } from '@lucide/vue'
import { ref } from 'vue'
import { counted } from '@shared/engine/text/phrase'
import { spacesOf } from '@shared/rules/lucky-stars/bodies/collisions'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { useActions } from '../../actions/actions'
import { lazyDialog } from '../../actions/lazy-dialog'

const CollisionDialog = lazyDialog(() => import('./CollisionDialog.vue'))

defineProps<{ vehicle: StarsCharacter }>()
const open = ref(false)

useActions(() => [{ id: 'vehicle.collide', label: 'Collision…', group: 'Combatant', run: () => (open.value = true) }])
</script>

<template>
  <section class="panel" aria-label="Vehicle">
    <h3 class="label">
      Vehicle<i class="push">{{ counted(spacesOf(vehicle.sheet), 'space') }}</i>
    </h3>
    <button class="offer" @click="open = true">
      <Car />Collision…<span class="push soft">{{ spacesOf(vehicle.sheet) }}d6 + speed</span>
    </button>
    <CollisionDialog v-if="open" :vehicle @close="open = false" />
  </section>
</template>
