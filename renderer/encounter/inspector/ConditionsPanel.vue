<script setup lang="ts">
import type { Id } from '@shared/engine/records'
import { useConditionMenu } from './condition-menu'

defineProps<{ who: Id }>()
const menu = useConditionMenu()
</script>

<template>
  <section class="panel">
    <h3 class="label">
      Conditions<button class="link push" aria-label="Add a condition" @click="menu.openFor(who, $event.currentTarget)">
        Add
      </button>
    </h3>
    <slot />
  </section>
</template>
