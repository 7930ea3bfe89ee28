<script setup lang="ts">
import { handTurn } from '@shared/api/commands/turns'
import type { Id } from '@shared/engine/records'
import { send } from '../../campaign/writes'

defineProps<{ who: Id; name: string }>()
</script>

<template>
  <button
    class="btn icon compact on-hover"
    :aria-label="`Hand the turn to ${name}`"
    data-explain="Hand over the turn"
    @click.stop="send(handTurn, { who })"
  />
</template>
