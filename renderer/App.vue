<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useCampaign } from './campaign/store'
import CampaignWindow from './frame/CampaignWindow.vue'
import SafetyNet from './safety/SafetyNet.vue'
import ExplainNote from './ui/ExplainNote.vue'
import NoticeBar from './ui/NoticeBar.vue'

const StartScreen = defineAsyncComponent(() => import('./start/StartScreen.vue'))
const store = useCampaign()
</script>

<template>
  <CampaignWindow v-if="store.status === 'open'" :key="store.campaign.uuid" />
  <StartScreen v-else-if="store.status === 'closed'" />
  <SafetyNet />
  <NoticeBar />
  <ExplainNote />
</template>
