<script setup lang="ts">
import { Clock } from '@lucide/vue'
import { clockText } from '@shared/engine/clock'
import { useCampaign } from '../campaign/store'

const store = useCampaign()
</script>

<template>
  <span class="line soft"><Clock />{{ clockText(store.campaign.minute, store.campaign.firstDate) }}</span>
</template>
