<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { openCampaign } from './campaign-files'
</script>

<template>
  <button class="btn" @click="openCampaign"><FolderOpen />Open a campaign file…</button>
</template>
