<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { startPrepared } from '@shared/api/commands/prepared'
import type { Id } from '@shared/engine/records'
import { send } from '../campaign/writes'

const PreparedList = defineAsyncComponent(() => import('./prepared/PreparedList.vue'))
</script>

<template>
  <PreparedList @start="(id: Id) => send(startPrepared, { id })" />
</template>
